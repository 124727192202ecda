import { has, is, type Word } from './cue.ts';
import type { Scene } from './scene.ts';
import { around } from './spans.ts';

const SHIP = /^(ship|spaceship|plane|tàu|tau|phi thuyền|phi thuyen)$/i;
const TIME = /^(minutes?|mins?|seconds?|secs?|phút|phut|giây|giay)$/i;

/** Corrects the words that mean something else in an action game. */
export function readAsAction(words: readonly Word[], { kind, cast }: Scene): Word[] {
  return words.flatMap((word, at): Word | Word[] => {
    const { start, end, text } = word;
    const { before, after } = around(words, at);
    const clause = [...before, word, ...after];
    // Waves and rooms can be more or fewer, but they are not what is counted.
    if (word.loosely && is(words[at - 1], 'number')) return { is: 'beyond', start, end, text };
    // "Đợt dơi" are bats.
    if (word.loosely && is(word, 'noun') && is(words[at + 1], 'noun')) return { is: 'idle', start, end, text };
    // Whoever flies a shooter is "the ship".
    const isShip =
      kind === 'shooter' &&
      !word.member &&
      SHIP.test(text) &&
      !has(clause, 'add', 'become', 'instead') &&
      (is(words[at - 1], 'the', 'me') || before.length === 0);
    if (isShip && is(word, 'noun')) return { is: 'noun', role: 'hero', start, end, text };
    // A runner with no hazards has only its enemies in the way.
    const isEnemy =
      kind === 'runner' && word.role === 'hazard' && !word.phrase && !cast.some(({ role }) => role === 'hazard');
    if (isEnemy && is(word, 'noun') && !has(clause, 'add')) return { ...word, role: 'enemy' };
    const isOfCrowd = clause.some((each) => each.loosely && is(each, 'noun'));
    if (isOfCrowd && is(word, 'quality') && (word.scale === 'size' || word.scale === 'length'))
      return { ...word, scale: 'count' };
    if (kind === 'survivor' && isDuration(words, at, clause))
      return { is: 'setting', setting: 'run', start, end, text };
    const run: Word = { is: 'setting', setting: 'run', start: end, end, text: '' };
    return kind === 'survivor' && isOfRun(word, clause) ? [word, run] : word;
  });
}

/** A survivor game that is too long or too short has one run, and that is what should change. */
function isOfRun(word: Word, clause: readonly Word[]): boolean {
  if (has(clause, 'noun', 'measure', 'setting') || clause.some(({ feature }) => feature?.ask === 'ability'))
    return false;
  return is(word, 'quality') ? word.scale === 'length' : is(word, 'trouble') && word.scale === 'levels';
}

/** "Make it 10 minutes", but not "I die after 2 minutes" or "we only have 10 minutes". */
function isDuration(words: readonly Word[], at: number, clause: readonly Word[]): boolean {
  const isTold =
    has(clause, 'dies', 'trouble', 'story', 'noun', 'measure') ||
    clause.some(({ text }) => /^(in|after|within|every|sau|mỗi|have|got)$/i.test(text));
  const figure = words.slice(Math.max(0, at - 2), at).findLast((word) => !is(word, 'direction'));
  return TIME.test(words[at]?.text ?? '') && is(figure, 'number') && !isTold;
}
