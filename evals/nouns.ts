// Reports how many nouns get their own picture. Takes another list's path as its argument.
import { FLOOR, NOUNS_FILE, readNouns, tryNoun } from './nouns-score.ts';

const outcomes = readNouns(process.argv[2] ?? NOUNS_FILE).map(tryNoun);
const missed = outcomes.filter(({ own }) => !own);
const found = outcomes.length - missed.length;
const share = found / outcomes.length;

for (const { noun, picture = 'nothing' } of missed) console.log(`${noun}: shown as ${picture}`);
console.log(`${found} of ${outcomes.length} nouns (${(share * 100).toFixed(1)}%) get their own picture.`);
process.exitCode = share >= FLOOR ? 0 : 1;
