import { has, is, type Word } from './cue.ts';
import type { Amount } from './request.ts';

/** So many steps reach any limit. */
export const ALL_THE_WAY = 99;
const TARGET = /^(lên|len|xuống|xuong|là|la)$/i;

/** The number in a clause that says how much, leaving out what it was before and which level is meant. */
export function numberIn(words: readonly Word[]): number {
  return words.findLastIndex((word, index) => {
    if (!is(word, 'number', 'factor')) return false;
    const previous = words.slice(0, index).findLast((each) => !is(each, 'the', 'only'));
    if (is(previous, 'from', 'instead-of', 'than', 'not') || isLevelNumber(words, index)) return false;
    // "The fast one."
    return !(/^one$/i.test(word.text) && is(previous, 'quality', 'other', 'style', 'ordinal'));
  });
}

function isLevelNumber(words: readonly Word[], index: number): boolean {
  const previous = words[index - 1];
  const isSingle = /^(level|lvl|stage|màn|man|ải)$/i.test(previous?.text ?? '') && !is(words[index - 2], 'number');
  // "Redo levels 1 and 2."
  const isFirst = previous?.scale === 'levels' && is(words[index - 2], 'other') && words[index - 2]?.scale === 'levels';
  return (isSingle || isFirst) && is(words[index], 'number');
}

/** The level that a clause names, counted from 1, or -1 for the last. */
export function levelIn(words: readonly Word[]): number | undefined {
  const isLevel = (word: Word | undefined): boolean => is(word, 'measure') && word?.scale === 'levels';
  return words.find(
    (word, index) =>
      isLevelNumber(words, index) || (is(word, 'ordinal') && (isLevel(words[index + 1]) || isLevel(words[index - 1]))),
  )?.value;
}

/** How much a clause asks for. `sign` is the way that its other words point, or 0 if they do not. */
export function readAmount(words: readonly Word[], sign: number, isComplaint: boolean): Amount | undefined {
  const at = numberIn(words);
  const word = words[at];
  if (word?.value === undefined) {
    if (sign === 0) return undefined;
    return isJustOne(words)
      ? { how: 'plus', value: sign }
      : { how: 'steps', value: sign * stepsIn(words, isComplaint) };
  }
  const { value } = word;
  const [previous, next] = [words[at - 1], words[at + 1]];
  const isTarget = is(previous, 'to', 'in', 'only') || (TARGET.test(previous?.text ?? '') && !is(next, 'percent'));
  const isAs = words.slice(at + 1, at + 3).some((each) => is(each, 'as'));
  const times = (factor: number): Amount => ({ how: 'times', value: factor });
  if (is(next, 'percent')) {
    const share = value / 100;
    if (share < 0) return times(1 + share);
    return times(sign === 0 || isTarget || isAs ? share : 1 + sign * share);
  }
  const isFraction = value > 0 && value < 1;
  if (is(word, 'factor') || is(next, 'times') || is(previous, 'times') || (isFraction && !is(next, 'idle'))) {
    if (!isFraction) return times(sign < 0 && value > 0 ? 1 / value : value);
    return times(sign === 0 || isTarget || isAs || has(words, 'times') ? value : 1 + sign * value);
  }
  if (value < 0) return { how: 'plus', value };
  // "Two tiles higher" is a change, and "five tiles high" a height.
  const isChange =
    sign !== 0 &&
    !isTarget &&
    (has(words, 'direction', 'add', 'remove', 'by', 'er') ||
      (is(next, 'idle', 'quality', 'unknown') && words.some((each) => each.compares)));
  const isPair = is(previous, 'direction', 'add', 'remove', 'by') || !has(words.slice(0, at), 'quality');
  return isChange && isPair ? { how: 'plus', value: sign * value } : { how: 'exactly', value };
}

/** So many seconds, where the words name a time. `quoted` is as they were typed. */
export function readDuration(words: readonly Word[], quoted: string, sign: number): Amount | undefined {
  const [, count = words[numberIn(words)]?.value, unit] =
    /(\d+(?:\.\d+)?)?\s*(?<![a-z])(min|phút|phut|sec|giây|giay)/i.exec(quoted) ?? [];
  if (!count || !unit || has(words, 'too')) return undefined;
  const seconds = Number(count) * (/^[mp]/i.test(unit) ? 60 : 1);
  const isChange =
    (words.findLast((word) => is(word, 'quality'))?.compares && !has(words, 'to')) ||
    has(words, 'by', 'add') ||
    /^(more|less|extra)$/i.test(words[numberIn(words) + 1]?.text ?? '');
  return isChange ? { how: 'plus', value: seconds * (sign || 1) } : { how: 'exactly', value: seconds };
}

/** "Another level", "take away a life". */
function isJustOne(words: readonly Word[]): boolean {
  const at = words.findIndex((word) => is(word, 'measure') && /^(life|level|stage|heart)$/i.test(word.text));
  const lead = words.slice(0, Math.max(at, 0)).findLast((word) => !/^(extra|additional)$/i.test(word.text));
  return /^(an?|another)$/i.test(lead?.text ?? '');
}

function stepsIn(words: readonly Word[], isComplaint: boolean): number {
  if (words.some((word) => is(word, 'most') || (is(word, 'quality') && word.value))) return ALL_THE_WAY;
  if (has(words, 'bit')) return 0.5;
  if (has(words, 'not')) return 1;
  return has(words, 'much') || has(words, 'very') ? (isComplaint ? 1.5 : 2) : 1;
}
