import { categoryOf } from '../../nouns.ts';
import { has, is } from '../cue.ts';
import { pictureOf } from '../nouns.ts';
import { isNamedDifficulty, type Rule } from './rule.ts';

const UNIT =
  /^((years?|yrs?)([ -]olds?)?|yo|minutes?|mins?|seconds?|secs?|hours?|tuổi|tuoi|phút|phut|giây|giay|tiếng)$/i;

/** "For a five year old" and "in ten minutes" give no amount. */
const age: Rule = ({ word, typed, before, after }) =>
  !is(word, 'setting') &&
  !is(after[0], 'setting') &&
  (is(word, 'number') ? UNIT.test(after[0]?.text ?? '') : UNIT.test(typed) && is(before.at(-1), 'number')) && {
    is: 'idle',
  };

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

/** The snowman of "make it snow ⛄" only decorates. */
const decoration: Rule = ({ word, before }) =>
  is(word, 'noun') && !/[\p{L}\d]/u.test(word.text) && is(before.at(-1), 'feature', 'er', 'measure') && { is: 'idle' };

/** In "the big dog at the end is too fast", "big" only says which. */
const pointing: Rule = ({ word, before, after }) =>
  is(word, 'quality') &&
  !word.compares &&
  is(before.at(-1), 'the') &&
  is(after[0], 'noun') &&
  has(after, 'be', 'quality') && { is: 'idle' };

/** "Saw one dog" and "dress her up" begin with verbs that are also things. */
const verb: Rule = ({ word, before, after: [next], language }) =>
  language === 'en' &&
  pictureOf(word) !== undefined &&
  /^\p{L}+$/u.test(word.text) &&
  !word.member &&
  !word.phrase?.plural &&
  (before.length === 0 || is(before.at(-1), 'me', 'he', 'only')) &&
  (is(next, 'a', 'some', 'he', 'them', 'it', 'direction') ||
    next?.pointed === true ||
    (is(next, 'the') && before.length === 0) ||
    (is(next, 'number') && /^[a-z]/.test(next?.text ?? ''))) && { is: 'unknown' };

/** "Make the ball fly faster" has no insect in it. */
const flight: Rule = ({ typed, before }) =>
  /^fl(y|ies)$/.test(typed) && before.at(-1)?.topic !== undefined && { is: 'idle' };

/** "A dash button" is a dash. */
const button: Rule = ({ typed, before, after }) =>
  /^(buttons?|nút|phím)$/.test(typed) &&
  [...before, ...after].some((word) => word.feature?.ask === 'ability') &&
  !has(before, 'swap') && { is: 'idle' };

/** In "the dragon soaks up hits", "up" belongs to the verb. */
const particle: Rule = ({ typed, before }) =>
  /^(up|down)$/.test(typed) &&
  is(before.at(-1), 'unknown') &&
  has(before, 'noun', 'he', 'them') &&
  !has(before, 'wish') && { is: 'idle' };

/** "Falling off the trees" switches nothing off. */
const preposition: Rule = ({ typed, before, after: [next] }) =>
  typed === 'off' &&
  (is(next, 'them') || (is(next, 'the', 'a') && !has(before, 'swap', 'deed', 'wish'))) && { is: 'idle' };

/** "Mới" is "new" after a thing, and "only just" before a deed. */
const onlyJust: Rule = ({ typed, before }) =>
  typed === 'mới' && before.every((word) => is(word, 'me', 'he', 'idle')) && { is: 'idle' };

/** Words that ask for nothing, though they could elsewhere. */
export const ASIDES: readonly Rule[] = [
  age,
  audience,
  decoration,
  pointing,
  verb,
  flight,
  button,
  particle,
  preposition,
  onlyJust,
];
