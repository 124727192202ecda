import { isLively } from '../../nouns.ts';
import { has, is } from '../cue.ts';
import { pictureOf } from '../nouns.ts';
import { isNamedDifficulty, type Rule } from './rule.ts';

/** "The slimes can go", but not "they can go faster". */
const dismissal: Rule = ({ typed, before, after }) =>
  typed === 'go' &&
  has(before, 'wish') &&
  has(before, 'noun', 'them', 'feature') &&
  !has(before, 'quality') &&
  after.every((word) => is(word, 'idle', 'too', 'also')) && { is: 'off' };

/** "Hết tuyết đi": no more snow. */
const ending: Rule = ({ typed, before, after: [next] }) =>
  /^(hết|het)$/.test(typed) && before.every((word) => is(word, 'wish')) && is(next, 'feature') && { is: 'remove' };

/** "Let me play a robot." */
const playing: Rule = ({ typed, before, after }) => {
  const next = after.find((word) => !is(word, 'a', 'the'));
  const isRole = next !== undefined && isLively(pictureOf(next)) && !next.phrase?.plural;
  return /^(play|chơi|choi)$/.test(typed) && has(before, 'wish', 'praise') && isRole && { is: 'become' };
};

/** "Be a bunny." */
const being: Rule = ({ typed, before, after: [next] }) =>
  typed === 'be' && before.length === 0 && is(next, 'a', 'the') && { is: 'become' };

/** "Tiny" is a build when it is said of someone, and a size when it is said of the jump or a basket. */
const sizeOfJump: Rule = ({ word, before, after }) => {
  const others = [...before, ...after];
  const isOfJump =
    is(word, 'style') && others.some((other) => other.topic ?? (is(other, 'measure') && other.scale === 'jump'));
  const build = word.art?.build;
  return isOfJump && build !== undefined && { is: 'quality', scale: 'size', sign: build === 'tiny' ? -1 : 1 };
};

/** "The dog at the end" is the boss. */
const finalFoe: Rule = ({ word, before, after }) =>
  word.member?.role === 'enemy' &&
  is(after[0], 'finale') &&
  has(before, 'the') &&
  !word.phrase?.plural && { is: 'noun', role: 'boss' };

/** An enemy that is "not scary at all" is too easy. */
const unafraid: Rule = ({ word, before }) =>
  is(word, 'dislike') &&
  /scary|sợ/i.test(word.text) &&
  is(before.at(-1), 'not') &&
  before.some(({ member }) => member?.role === 'enemy') &&
  !has(before, 'wish') && { is: 'trouble', scale: 'difficulty', sign: 1 };

/** "Demanding" names a difficulty, and "too demanding" complains of one. */
const excess: Rule = ({ word, before, after }) =>
  isNamedDifficulty(word) &&
  (is(before.at(-1), 'too', 'direction') || is(after[0], 'too', 'er')) && {
    is: 'quality',
    scale: 'difficulty',
    sign: (word.value ?? 0) > 2 ? 1 : -1,
  };

/** "Another layout" is a different one, whereas "another level" is one more. */
const otherTerrain: Rule = ({ typed, after: [next] }) =>
  typed === 'another' && is(next, 'terrain') && !next?.scale && { is: 'other' };

/** "Mau" is "quick", but after a number it is "máu" without its mark. */
const bareHealth: Rule = ({ typed, before }) =>
  typed === 'mau' && is(before.at(-1), 'number') && { is: 'measure', scale: 'health' };

/** Whatever the ghosts "keep" doing to "me" is a trouble. */
const pestering: Rule = ({ typed, before, after: [verb, object] }) =>
  /^keeps?$/.test(typed) &&
  has(before, 'noun', 'them') &&
  is(verb, 'unknown') &&
  /ing$/i.test(verb?.text ?? '') &&
  is(object, 'me') && { is: 'trouble', scale: 'difficulty', sign: -1 };

/** Words that ask for something other than they seem to. */
export const WISHES: readonly Rule[] = [
  dismissal,
  ending,
  playing,
  being,
  sizeOfJump,
  finalFoe,
  unafraid,
  excess,
  otherTerrain,
  bareHealth,
  pestering,
];
