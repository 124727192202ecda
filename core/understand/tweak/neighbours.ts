import type { Language } from '../../schema/vocabulary.ts';
import { categoryOf, isLively } from '../nouns.ts';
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

/** "Saw one dog" and "dress her up" begin with verbs that are also things. */
const verb: Rule = ({ word, before, after: [next], language }) =>
  language === 'en' &&
  pictureOf(word) !== undefined &&
  /^\p{L}+$/u.test(word.text) &&
  !word.member &&
  !word.phrase?.plural &&
  (before.length === 0 || is(before.at(-1), 'me', 'he', 'only')) &&
  (is(next, 'a', 'some', 'he', 'them', 'it', 'direction') ||
    (is(next, 'number') && /^[a-z]/.test(next?.text ?? ''))) && { is: 'unknown' };

/** "I prefer donuts to fish", "thích táo hơn cà rốt". */
const preference: Rule = ({ word, typed, before, after }) =>
  is(before.at(-1), 'noun', 'feature') &&
  is(
    after.find((next) => !is(next, 'a', 'the')),
    'noun',
    'feature',
  ) &&
  (/(^| )h[ơo]n$/.test(typed)
    ? has(before, 'praise') || is(word, 'idle')
    : /^(to|over)$/.test(typed) && before.some(({ text }) => /prefer/i.test(text))) && { is: 'instead-of' };

/** In "the big dog at the end is too fast", "big" only says which. */
const pointing: Rule = ({ word, before, after }) =>
  is(word, 'quality') &&
  !word.compares &&
  is(before.at(-1), 'the') &&
  is(after[0], 'noun') &&
  has(after, 'be', 'quality') && { is: 'idle' };

/** "The dog at the end" is the boss. */
const finalFoe: Rule = ({ word, before, after }) =>
  word.member?.role === 'enemy' &&
  is(after[0], 'finale') &&
  has(before, 'the') &&
  !word.phrase?.plural && { is: 'noun', role: 'boss' };

/** "Với" joins two of the cast, unless one is traded for the other. */
const joining: Rule = ({ typed, before, after: [next] }) =>
  /^(với|voi|vs)$/.test(typed) &&
  before.at(-1)?.member !== undefined &&
  next?.member !== undefined &&
  !has(before, 'swap') && { is: 'and' };

/** "Đổi nhảy đôi lấy lượn" trades one for the other. */
const trading: Rule = ({ typed, before }) => /^(lấy|lay)$/.test(typed) && has(before, 'swap') && { is: 'with' };

/** "Hết tuyết đi": no more snow. */
const ending: Rule = ({ typed, before, after: [next] }) =>
  /^(hết|het)$/.test(typed) && before.every((word) => is(word, 'wish')) && is(next, 'feature') && { is: 'remove' };

/** "Falling off the trees" switches nothing off. */
const preposition: Rule = ({ typed, before, after: [next] }) =>
  typed === 'off' && is(next, 'the', 'a') && !has(before, 'swap', 'deed', 'wish') && { is: 'idle' };

/** "A dash button" is a dash. */
const button: Rule = ({ typed, before, after }) =>
  /^(buttons?|nút|phím)$/.test(typed) &&
  [...before, ...after].some((word) => word.feature?.ask === 'ability') &&
  !has(before, 'swap') && { is: 'idle' };

/** "Be a bunny." */
const being: Rule = ({ typed, before, after: [next] }) =>
  typed === 'be' && before.length === 0 && is(next, 'a', 'the') && { is: 'become' };

/** In "the dragon soaks up hits", "up" belongs to the verb. */
const particle: Rule = ({ typed, before }) =>
  /^(up|down)$/.test(typed) &&
  is(before.at(-1), 'unknown') &&
  has(before, 'noun', 'he', 'them') &&
  !has(before, 'wish') && { is: 'idle' };

/** "Knock 20% off." */
const discount: Rule = ({ typed, before }) =>
  typed === 'off' && is(before.at(-1), 'percent', 'factor') && { is: 'direction', sign: -1 };

/** "Make the bats something cuter, like bunnies" gives an example, and not a likeness. */
const example: Rule = ({ word, before, after }) =>
  is(word, 'like') &&
  has(after, 'noun') &&
  before.some(({ text }) => /^(some(thing|one|body)|(gì|nào) đó)/i.test(text)) && { is: 'swap' };

/** "Rather hard" is a bit hard. */
const rather: Rule = ({ typed, after: [next] }) => typed === 'rather' && is(next, 'quality', 'too') && { is: 'bit' };

/** An enemy that is "not scary at all" is too easy. */
const unafraid: Rule = ({ word, before }) =>
  is(word, 'dislike') &&
  /scary|sợ/i.test(word.text) &&
  is(before.at(-1), 'not') &&
  before.some(({ member }) => member?.role === 'enemy') &&
  !has(before, 'wish') && { is: 'trouble', scale: 'difficulty', sign: 1 };

/** "For my mother" and "for a beginner" say who plays. */
const audience: Rule = ({ word, before }) => {
  const at = before.findLastIndex((other) => !is(other, 'a', 'the'));
  const isFor =
    at > 0 &&
    /^(for|cho)$/i.test(before[at]?.text ?? '') &&
    has(before, 'quality', 'feature', 'measure') &&
    !has(before, 'swap');
  const isPerson = (categoryOf(pictureOf(word)) === 'person' && !word.member && !word.role) || isNamedDifficulty(word);
  return isFor && isPerson && { is: 'me' };
};

/** "Demanding" names a difficulty, and "too demanding" complains of one. */
const excess: Rule = ({ word, before, after }) =>
  isNamedDifficulty(word) &&
  (is(before.at(-1), 'too', 'direction') || is(after[0], 'too', 'er')) && {
    is: 'quality',
    scale: 'difficulty',
    sign: (word.value ?? 0) > 2 ? 1 : -1,
  };

function isNamedDifficulty(word: Word): boolean {
  return is(word, 'measure') && word.scale === 'difficulty' && word.value !== undefined;
}

/** "Mới" is "new" after a thing, and "only just" before a deed. */
const onlyJust: Rule = ({ typed, before }) =>
  typed === 'mới' && before.every((word) => is(word, 'me', 'he', 'idle')) && { is: 'idle' };

/** "Nên" is "should" after a subject, and "so" after a whole clause. */
const ought: Rule = ({ typed, before }) =>
  typed === 'nên' &&
  before.length > 0 &&
  before.every((word) => is(word, 'noun', 'the', 'game', 'he', 'them', 'measure')) && { is: 'wish' };

const RULES = [
  audience,
  excess,
  onlyJust,
  ought,
  rather,
  unafraid,
  particle,
  discount,
  example,
  age,
  misspeltToo,
  dismissal,
  playing,
  whereas,
  towards,
  sizeOfJump,
  verb,
  preference,
  pointing,
  finalFoe,
  joining,
  trading,
  ending,
  preposition,
  button,
  being,
];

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
