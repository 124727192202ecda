import { isLively } from './nouns.ts';
import type { Tongue } from './sense.ts';
import { isPartOfBody } from './small-talk.ts';
import { ADJECTIVES, is, type Term, thingOf } from './term.ts';

export const COAT: RegExp = /^(fur|feathers?|scales?|skin|lông|bộ lông|da|vảy)$/i;
const REACH = 3;

/** The colour of a coat is its wearer's. That of a beard or a tail is only description, and not the game's palette. */
export function readAppearance(terms: readonly Term[], tongue: Tongue): Term[] {
  const read = [...terms];
  const describe = (index: number): void => {
    const term = read[index];
    if (term) read[index] = { ...term, sense: { is: 'quality' }, implies: undefined };
  };
  if (tongue === 'abroad') return read;
  for (const [index, term] of terms.entries()) {
    const isCoat = COAT.test(term.text);
    if (!isCoat && !isPartOfBody(term.text, tongue)) continue;
    const step = tongue === 'vi' ? 1 : -1;
    const isTinted = isCoat && is(terms[index + step], 'modifier');
    if (isTinted || (tongue === 'vi' && is(read[index - 1], 'thing', ...ADJECTIVES) && !is(term, 'verb')))
      describe(index);
    for (let at = index + step; !isCoat && Math.abs(at - index) <= REACH; at += step) {
      const word = terms[at];
      const isLikeness = tongue === 'en' && is(word, 'thing') && !isLively(thingOf(word)) && !is(term, 'thing');
      if (!is(word, ...ADJECTIVES) && !(tongue === 'en' && is(word, 'unknown')) && !isLikeness) break;
      describe(at);
    }
  }
  return read;
}
