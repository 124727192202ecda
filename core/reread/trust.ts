import type { Evidence } from '../understand/evidence.ts';
import type { Claims, Worth } from './claims.ts';
import { covers, overlaps } from './spans.ts';

/**
 * `none`: the reply is ignored. `some`: it may fill what the phrasebook passed over or guessed. `full`: it may also
 * correct what was stated but not firm.
 */
export type Trust = 'none' | 'some' | 'full';

/** One quote may fairly ground this many entries, as "on a snowy night" does. */
const MOST_USES = 4;

/** A model that gets the plain facts wrong is not believed about the hard ones. */
export function trustOf(claims: Claims, worths: readonly Worth[], { nouns }: Evidence, seen: number): Trust {
  const count = (...kinds: Worth[]): number => worths.filter((worth) => kinds.includes(worth)).length;
  const { quoted } = claims;
  const told = [...claims.cast, ...claims.values, ...claims.refused, ...claims.unsupported];
  const plain = nouns.filter(({ isSure, cast, end }) => isSure && cast && end <= seen);
  const untold = plain.filter((noun) => !told.some((quote) => overlaps(quote, noun)));
  const overused = quoted.filter(
    (quote, index) =>
      quoted.slice(0, index).filter((other) => covers(quote, other) && covers(other, quote)).length >= MOST_USES,
  );
  const faults =
    claims.invented + count('contradicts') + untold.filter(({ hold }) => hold === 'firm').length + overused.length;
  const credit = count('agrees') + count('adds', 'corrects') / 2;
  if (faults * 2 > credit || (claims.cast.length === 0 && credit < untold.length / 2)) return 'none';
  return credit > 0 && faults * 4 <= credit ? 'full' : 'some';
}
