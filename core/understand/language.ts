import { isEnglishWord } from './dictionary.ts';
import { foreignForms } from './forms.ts';
import { lexicon, wordsOf } from './lexicon.ts';
import type { Tongue } from './sense.ts';
import { bare, type Token } from './tokens.ts';

/** Letters that, of the languages read, only Vietnamese has. */
const VIETNAMESE_LETTER = /[ăđơưĩũ\u1ea0-\u1ef9]/;
/** The shape of a Vietnamese syllable, without its diacritics. */
export const SYLLABLE: RegExp = /^(ngh?|[cgknpt]h|tr|gi|qu|[bcdghklmnprstvx])?[aeiouy]{1,3}(ng|[cn]h|[cmnpt])?$/;

const known = new Map<Tongue, Set<string>>();

function knows(tongue: Tongue, key: string): boolean {
  const words = known.get(tongue) ?? wordsOf(lexicon(tongue === 'vi' ? 'bare-vi' : tongue));
  known.set(tongue, words);
  return words.has(key);
}

/** The language that accounts for most of the words. English wins a tie. */
export function detectTongue(tokens: readonly Token[]): Tongue {
  const words = tokens.filter((token) => token.kind === 'word').map((token) => token.key);
  const total = (weigh: (key: string) => number): number => words.reduce((sum, key) => sum + weigh(key), 0);
  if (words.every((key) => knows('en', key) || knows('en', key.replace(/s$/, '')))) return 'en';
  const en = total((key) => (knows('en', key) ? 1 : isEnglishWord(key) ? (key.length > 3 ? 1 : 0.5) : 0));
  if (en >= words.length * 0.85) return 'en';
  const vi = total(weighVietnamese);
  if (Math.max(en, vi) >= words.length * 0.75) return vi > en ? 'vi' : 'en';
  const isListedAbroad = (key: string): boolean =>
    (isEnglishWord(key) ? [{ key }] : foreignForms(key)).some((form) => lexicon('abroad').next.has(form.key));
  const abroad = total((key) => (isListedAbroad(key) ? 1 : /[^a-z]/.test(key) ? 0.5 : 0));
  if (abroad > Math.max(en, vi)) return 'abroad';
  return vi > en ? 'vi' : 'en';
}

function weighVietnamese(key: string): number {
  if (VIETNAMESE_LETTER.test(key)) return 1.5;
  if (!/[a-zà-ỹ]/.test(key)) return 0;
  const plain = bare(key);
  const isKnown = knows('vi', plain);
  if (!SYLLABLE.test(plain)) return isKnown ? 0.5 : 0;
  return isKnown ? (plain === key ? 1 : 1.25) : 0.5;
}
