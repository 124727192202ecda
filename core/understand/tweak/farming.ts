import { isCreature, isNeverPest, isProduce, VERMIN } from '../../kinds/farm/read/species.ts';
import type { Part } from '../../schema/vocabulary.ts';
import { categoryOf } from '../nouns.ts';
import { has, is, SLIGHT, type Word } from './cue.ts';
import { pictureOf } from './nouns.ts';
import { around } from './spans.ts';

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
    const { before } = around(words, at);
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
