import type { Example } from '../reread/prompt.ts';
import type { Fact } from '../schema/memory.ts';
import { examplesFor } from './examples.ts';
import { Known } from './known.ts';
import { hearTellings } from './tellings.ts';

/**
 * What a model is asked about a sentence: the maker's own words without what they tell, and `shown` corrections as
 * examples. No name is spelt out for it. Undefined if there is nothing that it may read.
 */
export function sentenceForModel(
  typed: string,
  facts: readonly Fact[],
  shown: readonly Fact[],
): { text: string; whole: string; examples: (Example & { id: number })[] } | undefined {
  const { text: whole, rest, tellings } = hearTellings(typed, new Known(facts), 'liking');
  if (rest === '' || tellings.some(({ words }) => rest.includes(words))) return undefined;
  return { text: rest, whole, examples: examplesFor(rest, shown) };
}
