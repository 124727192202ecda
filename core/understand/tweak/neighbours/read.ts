import type { Language } from '../../../schema/vocabulary.ts';
import { is, type Word } from '../cue.ts';
import { around } from '../spans.ts';
import { ASIDES } from './asides.ts';
import { JOINTS } from './joints.ts';
import { WISHES } from './wishes.ts';

/** The first that fits wins, so a word is set aside only if nothing makes use of it. */
const RULES = [...JOINTS, ...WISHES, ...ASIDES];

/** Corrects the words whose meaning shows only in the clause around them. */
export function readByNeighbours(words: readonly Word[], language: Language): Word[] {
  return words.map((word, at) => {
    const spot = { word, typed: word.text.toLowerCase(), ...around(words, at), language };
    const cue = is(word, 'label') ? undefined : RULES.map((rule) => rule(spot)).find(Boolean);
    return cue ? { ...cue, start: word.start, end: word.end, text: word.text } : word;
  });
}
