import type { Language } from '../../schema/vocabulary.ts';
import { isLively } from '../nouns.ts';
import { BREAKS, type Cue, has, is, type Word } from './cue.ts';
import { pictureOf } from './nouns.ts';

/** A word, with the rest of its clause on either side. */
interface Spot {
  word: Word;
  typed: string;
  before: readonly Word[];
  after: readonly Word[];
  language: Language;
}

type Rule = (spot: Spot) => Cue | false;

const UNIT =
  /^((years?|yrs?)([ -]olds?)?|yo|minutes?|mins?|seconds?|secs?|hours?|tuổi|tuoi|phút|phut|giây|giay|tiếng)$/i;

/** "For a five year old" and "in ten minutes" give no amount. */
const age: Rule = ({ word, typed, before, after }) =>
  (is(word, 'number') ? UNIT.test(after[0]?.text ?? '') : UNIT.test(typed) && is(before.at(-1), 'number')) && {
    is: 'idle',
  };

/** "Its to hard" and "2 fast", but not "set it to hard". */
const misspeltToo: Rule = ({ typed, before, after: [next], language }) =>
  language === 'en' &&
  /^(to|2)$/.test(typed) &&
  is(next, 'quality') &&
  !next?.compares &&
  !has(before, 'swap', 'wish', 'from', 'add', 'direction') && { is: 'too' };

/** "The slimes can go", but not "they can go faster". */
const dismissal: Rule = ({ typed, before, after }) =>
  typed === 'go' &&
  has(before, 'wish') &&
  has(before, 'noun', 'them', 'feature') &&
  !has(before, 'quality') &&
  after.every((word) => is(word, 'idle', 'too', 'also')) && { is: 'off' };

/** "Let me play a robot." */
const playing: Rule = ({ typed, before, after }) => {
  const next = after.find((word) => !is(word, 'a', 'the'));
  const isRole = next !== undefined && isLively(pictureOf(next)) && !next.phrase?.plural;
  return /^(play|chơi|choi)$/.test(typed) && has(before, 'wish', 'praise') && isRole && { is: 'become' };
};

/** "Còn" is "down to" before a number, and "whereas" before another subject. */
const whereas: Rule = ({ typed, before, after: [next] }) =>
  typed === 'còn' &&
  is(next, 'noun', 'the', 'measure', 'feature', 'field', 'label') &&
  !is(before.at(-1), 'not', 'only') && { is: 'link' };

/** One goes down to the sea and up to the sky, and neither is less or more of it. */
const towards: Rule = ({ typed, after: [next] }) =>
  /^(xuống|xuong|lên|len|down|up)$/.test(typed) && next?.feature?.ask === 'place' && { is: 'to' };

/** "Tiny" is a build when it is said of someone, and a size when it is said of the jump. */
const sizeOfJump: Rule = ({ word, before, after }) => {
  const others = [...before, ...after];
  const isOfJump = is(word, 'style') && others.some((other) => is(other, 'measure') && other.scale === 'jump');
  const build = word.art?.build;
  return isOfJump && build !== undefined && { is: 'quality', scale: 'size', sign: build === 'tiny' ? -1 : 1 };
};

/** "Take his sword away": the hero's own sword is a move, and not something to pick up. */
const weapon: Rule = ({ word, before }) => {
  const sense = word.phrase?.head.candidates.find((candidate) => candidate.sense.is === 'ability')?.sense;
  const isOwned = /^(his|her|my)$/i.test(before.at(-1)?.text ?? '') && !word.member;
  return (
    isOwned &&
    sense?.is === 'ability' && { is: 'feature', feature: { ask: 'ability', value: sense.ability, wanted: true } }
  );
};

const RULES = [age, misspeltToo, dismissal, playing, whereas, towards, sizeOfJump, weapon];

/** Corrects the words whose meaning shows only in the clause around them. */
export function readByNeighbours(words: readonly Word[], language: Language): Word[] {
  return words.map((word, at) => {
    const from = words.findLastIndex((other, index) => index < at && is(other, ...BREAKS)) + 1;
    const to = words.findIndex((other, index) => index > at && is(other, ...BREAKS));
    const [before, after] = [words.slice(from, at), words.slice(at + 1, to < 0 ? undefined : to)];
    const spot = { word, typed: word.text.toLowerCase(), before, after, language };
    const cue = is(word, 'label') ? undefined : RULES.map((rule) => rule(spot)).find(Boolean);
    return cue ? { ...cue, start: word.start, end: word.end, text: word.text } : word;
  });
}
