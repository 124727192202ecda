import distance from 'damerau-levenshtein';
import pluralize from 'pluralize';
import { foldForSearch } from '../library/search.ts';
import type { Belief } from '../schema/memory.ts';
import { isEnglishWord } from '../understand/dictionary.ts';

const SHORTEST_MISSPELT = 5;

/** Diacritics are kept, since Bông and Bống are two names. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** What a belief is about. Two beliefs of one slot cannot both hold. */
export function slotOf(belief: Belief): string {
  switch (belief.type) {
    case 'character':
      return `character/${nameKey(belief.name)}`;
    case 'link':
      return `link/${belief.relation}/${nameKey(belief.of ?? '')}`;
    case 'taste':
      return belief.field === 'without' ? `taste/without/${belief.value}` : `taste/${belief.field}`;
    case 'correction':
      return `correction/${belief.field}/${nameKey(belief.word)}`;
  }
}

/** The same word but for case, number, spacing, diacritics left off, or one slip in a word that no dictionary has. */
export function isNearDuplicate(one: string, other: string): boolean {
  const [a, b] = [stemOf(one), stemOf(other)];
  if (a === b) return true;
  const [bareA, bareB] = [foldForSearch(a), foldForSearch(b)];
  if (bareA !== a && bareB !== b) return false;
  if (bareA === bareB) return true;
  if (Math.min(a.length, b.length) < SHORTEST_MISSPELT || Math.abs(a.length - b.length) > 1) return false;
  return distance(bareA, bareB).steps === 1 && !isEnglishWord(a) && !isEnglishWord(b);
}

function stemOf(word: string): string {
  return pluralize.singular(nameKey(word)).replace(/[ -]/g, '');
}
