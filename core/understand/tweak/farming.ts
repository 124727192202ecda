import { isCreature, isNeverPest, isProduce, VERMIN } from '../../kinds/farm/read/species.ts';
import { categoryOf } from '../nouns.ts';
import { numberIn, readAmount, readDuration } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { BREAKS, has, is, SLIGHT, type Word } from './cue.ts';
import { leaningOf } from './leaning.ts';
import { pictureOf } from './nouns.ts';
import type { Amount, Part } from './request.ts';
import type { Talk } from './talk.ts';

const MONEY = /^(coins|money|xu|tiền)$/i;

/** "Plant" and "raise" are verbs before a thing. This must be known before nouns are grouped. */
export function readFarmVerbs(words: readonly Word[]): Word[] {
  return words.map((word, at) => {
    const { start, end, text } = word;
    const next = words.slice(at + 1).find((each) => !is(each, ...SLIGHT, 'number', 'direction', 'style'));
    const role = /^plant(ing)?$/i.test(text) ? 'crop' : /^rais(e|ing)$/i.test(text) ? 'animal' : undefined;
    return role && is(next, 'noun') ? { is: 'add', role, start, end, text } : word;
  });
}

/** Corrects the words that mean something else on a farm. */
export function readAsFarm(words: readonly Word[]): Word[] {
  return words.map((word, at) => {
    const [previous, next] = [words[at - 1], words.slice(at + 1).find((each) => !is(each, ...SLIGHT, 'number'))];
    const { start, end, text } = word;
    const before = words.slice(words.findLastIndex((each, index) => index < at && is(each, ...BREAKS)) + 1, at);
    const raid = before.findIndex((each) => is(each, 'deed') && each.role === 'enemy');
    // What pests are to raid, and when, is not asked for.
    if (raid > 0 && has(before.slice(0, raid), 'noun') && (is(word, 'noun') || word.feature?.ask === 'palette'))
      return { is: 'idle', start, end, text };
    // "Keep bees" asks for them, and "keep the cows" only spares them.
    if (/^keep$/i.test(text) && next && pictureOf(next) && !next.member) return { ...word, is: 'add', role: 'animal' };
    if (word.field === 'season' && is(previous, 'number', 'direction', 'add'))
      return { is: 'measure', scale: 'levels', start, end, text };
    // Whoever is played is the farmer.
    if (/^(farmer|(bác |người )?nông dân|nong dan)$/i.test(text) && word.phrase)
      return { is: 'noun', role: 'hero', start, end, text };
    return word;
  });
}

/** The part that a thing is asked to play on a farm, or undefined if it has none there. */
export function farmRoleOf(noun: Word, words: readonly Word[]): Part | undefined {
  const picture = pictureOf(noun);
  if (!picture) return noun.role;
  const verb = words.slice(0, words.indexOf(noun)).findLast((word) => is(word, 'add') && word.role)?.role;
  const said = noun.role ?? verb ?? words.find((word) => is(word, 'add', 'deed') && word.role)?.role;
  const named = words.find((word) => is(word, 'noun') && !pictureOf(word))?.role;
  if (said === 'crop' || (named === 'crop' && said !== 'enemy')) return 'crop';
  if (said === 'boss' || said === 'friend' || named === 'boss') return undefined;
  if (!isCreature(picture)) return isProduce(picture) ? 'crop' : undefined;
  if (isNeverPest(picture) || said === 'animal') return 'animal';
  if (said === 'enemy' || named === 'enemy') return 'enemy';
  if (categoryOf(picture) === 'person' && !VERMIN.has(picture)) return undefined;
  return noun.member?.role ?? (VERMIN.has(picture) || categoryOf(picture) === 'monster' ? 'enemy' : 'animal');
}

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
