import { numberIn, readAmount, readDuration } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { has, is, type Word } from './cue.ts';
import { leaningOf } from './leaning.ts';
import type { Amount } from './request.ts';
import type { Talk } from './talk.ts';

const MONEY = /^(coins|money|xu|tiền)$/i;

/** Hears a clause about the length of a day or a run, the rain or the money goal. Returns whether it was one. */
export function hearSetting(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const sum = words.find((each, at) => MONEY.test(each.text) && (is(words[at - 1], 'number') || has(words, 'too')));
  const word = words.findLast((each) => is(each, 'setting')) ?? (sum && { ...sum, setting: 'goal' as const });
  const of = word?.setting;
  if (!of || (isTime(of) && has(words, 'noun'))) return false;
  const amount = amountOf(word, words, talk);
  if (amount) talk.hear(clause, { ask: 'setting', of, amount });
  return amount !== undefined;
}

function isTime(setting: Word['setting']): boolean {
  return setting === 'day' || setting === 'run';
}

function amountOf({ setting, sign: own }: Word, words: readonly Word[], talk: Talk): Amount | undefined {
  const quality = words.findLast((word) => is(word, 'quality'));
  const direction = words.findLast((word) => is(word, 'direction', 'trouble'))?.sign;
  // A fast day is a short one.
  const turn = quality?.scale === 'speed' ? -1 : 1;
  const leaning = quality && (leaningOf(quality, words, talk)?.sign ?? 0) * turn;
  const isExcess = has(words, 'too', 'dislike') || words.some(({ text }) => /^(always|hoài|suốt|mãi)$/i.test(text));
  const sign = own ?? leaning ?? direction ?? (has(words, 'enough') ? 1 : isExcess ? -1 : 0);
  const figure = words[numberIn(words)]?.value;
  if (setting === 'rain' && figure === undefined && sign === 0)
    return has(words, 'remove', 'not', 'off') || /^dung$/i.test(words[0]?.text ?? '')
      ? { how: 'exactly', value: 0 }
      : { how: 'steps', value: 1 };
  if (setting === 'rain' && figure !== undefined && sign === 0 && has(words, 'percent'))
    return { how: 'exactly', value: figure };
  const duration = isTime(setting) && readDuration(words, talk.quote(words), sign);
  if (duration) return duration;
  // In "800 is too much", the figure only tells how it is.
  return readAmount(has(words, 'too') ? words.filter((word) => !is(word, 'number')) : words, sign, false);
}
