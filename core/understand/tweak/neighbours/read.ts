import type { Language } from '../../../schema/vocabulary.ts';
import { BREAKS, is, type Word } from '../cue.ts';
import { ASIDES } from './asides.ts';
import { JOINTS } from './joints.ts';
import { WISHES } from './wishes.ts';

/** The first that fits wins, so a word is set aside only if nothing makes use of it. */
const RULES = [...JOINTS, ...WISHES, ...ASIDES];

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
