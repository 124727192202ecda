import type { Reading } from '../reading.ts';
import { is, quote, type Term } from '../term.ts';

/** A number of something that only one kind has, such as waves or laps. */
export interface Count {
  field: string;
  unit: RegExp;
  most: number;
}

/** Reads "10 waves", and returns the terms without the number. */
export function readCount(
  terms: readonly Term[],
  count: Count | undefined,
  { text, notebook }: Reading,
): { asked: object; terms: readonly Term[] } {
  const at = terms.findIndex(
    (term, index) => is(term, 'number') && !term.negated && count?.unit.test(terms[index + 1]?.phrase ?? ''),
  );
  const [number, unit] = [terms[at], terms[at + 1]];
  // Một is also "a", and "một đợt chuột" counts nothing.
  if (!count || number?.sense.is !== 'number' || number.phrase === 'một') return { asked: {}, terms };
  return {
    asked: { [count.field]: notebook.clamp(quote(text, number, unit), number.sense.value, count.most) },
    terms: terms.with(at, { ...number, sense: { is: 'filler' } }),
  };
}
