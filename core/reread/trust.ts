import type { Evidence } from '../understand/evidence.ts';
import { overlaps } from '../understand/tokens.ts';
import type { Claims, Worth } from './claims.ts';
import { covers } from './spans.ts';

/**
 * `none`: the reply is ignored. `some`: it may fill what the phrasebook passed over or guessed. `full`: it may also
 * correct what was stated but not firm, and its silence counts.
 */
export type Trust = 'none' | 'some' | 'full';

/** One quote may fairly ground this many entries, as "on a snowy night" does. */
const MOST_USES = 4;

/** A model that gets the plain facts wrong is not believed about the hard ones. */
export function trustOf(claims: Claims, worths: readonly Worth[], evidence: Evidence, seen: number): Trust {
  const count = (...kinds: Worth[]): number => worths.filter((worth) => kinds.includes(worth)).length;
  const credit = count('agrees') + count('adds', 'corrects') / 2;
  const faults = claims.invented + count('contradicts') + oversights(claims, evidence, seen) + repeats(claims);
  // A good reader slips now and then, or only seems to because the phrasebook is wrong, so one slip is free.
  const blame = faults + Math.max(0, count('idle') + muddles(claims) - 1) / 2;
  if (credit === 0 || blame * 2 > credit) return 'none';
  return blame * 4 <= credit ? 'full' : 'some';
}

/** What no careful reader leaves out: the player, and whoever the sentence casts outright. */
function oversights({ cast, values, refused, unsupported }: Claims, { nouns }: Evidence, seen: number): number {
  const told = [...cast, ...values, ...refused, ...unsupported];
  const shown = nouns.filter((noun) => noun.cast && noun.end <= seen);
  const lacksHero =
    shown.some((noun) => noun.cast?.field === 'hero') && !cast.some(({ field }) => field.part === 'hero');
  const untold = shown.filter((noun) => noun.hold === 'firm' && !told.some((quote) => overlaps(quote, noun)));
  return Number(lacksHero) + untold.length;
}

function repeats({ quoted }: Claims): number {
  return quoted.filter(
    (quote, index) =>
      quoted.slice(0, index).filter((other) => covers(quote, other) && covers(other, quote)).length >= MOST_USES,
  ).length;
}

/** Quotes that cut across each other, and words that are both put to use and said to have none. */
function muddles({ cast, values, refused, unsupported, aside, quoted }: Claims): number {
  const used = [...cast, ...values, ...refused];
  const crossing = quoted.filter((quote, index) =>
    quoted.slice(0, index).some((other) => overlaps(quote, other) && !covers(quote, other) && !covers(other, quote)),
  );
  const twoFaced = [...unsupported, ...aside].filter((quote) => used.some((other) => overlaps(quote, other)));
  return crossing.length + twoFaced.length;
}
