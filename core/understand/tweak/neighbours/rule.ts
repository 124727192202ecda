import type { Language } from '../../../schema/vocabulary.ts';
import { type Cue, is, type Word } from '../cue.ts';

/** A word, with the rest of its clause on either side. */
interface Spot {
  word: Word;
  typed: string;
  before: readonly Word[];
  after: readonly Word[];
  language: Language;
}

/** What the word means there, or false if the rule is not about it. */
export type Rule = (spot: Spot) => Cue | false;

export function isNamedDifficulty(word: Word): boolean {
  return is(word, 'measure') && word.scale === 'difficulty' && word.value !== undefined;
}
