import type { Evidence } from '../understand/evidence.ts';
import type { Claims, Worth } from './claims.ts';
import { covers, overlaps } from './spans.ts';

/**
 * `none`: the reply is ignored. `some`: it may fill what the phrasebook passed over or guessed. `full`: it may also
 * correct what was stated but not firm.
 */
export type Trust = 'none' | 'some' | 'full';

/** One quote may fairly ground this many entries, as "on a snowy night" does. */
const MOST_USES = 3;

/** A model that gets the plain facts wrong is not believed about the hard ones. */
export function trustOf(claims: Claims, worths: readonly Worth[], { nouns }: Evidence, seen: number): Trust {
  const count = (worth: Worth): number => worths.filter((one) => one === worth).length;
  const { quoted } = claims;
  const plain = nouns.filter(({ hold, cast, end }) => hold === 'firm' && cast && end <= seen);
  const told = [...claims.cast, ...claims.values, ...claims.refused, ...claims.unsupported];
  const missed = plain.filter((noun) => !told.some((quote) => overlaps(quote, noun)));
  const overused = quoted.filter(
    (quote, index) =>
      quoted.slice(0, index).filter((other) => covers(quote, other) && covers(other, quote)).length >= MOST_USES,
  );
  const faults = claims.invented + count('contradicts') + missed.length + overused.length;
  const agreed = count('agrees');
  if (faults * 2 > agreed) return 'none';
  return claims.cast.length > 0 && faults * 4 <= agreed ? 'full' : 'some';
}
