import { isDeepStrictEqual } from 'node:util';
import { type Brief, briefFrom, takes } from '../schema/brief.ts';
import { MAX_PER_ROLE, type Wish } from '../schema/brief-base.ts';
import type { Part } from '../schema/vocabulary.ts';

/** Where a Brief holds each part. One that is named as its part holds one member, and the rest hold lists. */
export const ROLE_FIELDS: Record<Part, string> = {
  hero: 'hero',
  friend: 'friend',
  boss: 'boss',
  enemy: 'enemies',
  pickup: 'pickups',
  hazard: 'hazards',
  crop: 'crops',
  animal: 'animals',
  tower: 'towers',
};

type Fields = Record<string, unknown>;

/** Each wish is replaced by what `change` gives, or dropped. A list that this empties is left to the theme. */
export function mapWishes(brief: Brief, change: (wish: Wish, field: string) => Wish | undefined): Brief {
  const isWish = (value: unknown): value is Wish => typeof value === 'object' && value !== null && 'art' in value;
  const fields = Object.entries(brief).flatMap(([field, value]): [string, unknown][] => {
    if (![value].flat().some(isWish)) return [[field, value]];
    const wishes = [value].flat().flatMap((wish) => change(wish as Wish, field) ?? []);
    return wishes.length === 0 ? [] : [[field, Array.isArray(value) ? wishes : wishes[0]]];
  });
  return Object.fromEntries(fields) as Brief;
}

/** With the wish in this field and no other. Undefined if the kind has no such field. */
export function withWish(brief: Brief, field: string, wish: Wish): Brief | undefined {
  const others: Fields = mapWishes(brief, (other) => (other.name === wish.name ? undefined : other));
  const { count, ...one } = wish;
  const listed = Array.isArray(others[field]) ? others[field] : [];
  const value = [one, [wish, ...listed].slice(0, MAX_PER_ROLE), [one, ...listed].slice(0, MAX_PER_ROLE)].find((each) =>
    takes(brief.kind, field, each),
  );
  return value && ({ ...others, [field]: value } as Brief);
}

/** `ours` with whatever `theirs` changed, where both are readings of the words that gave `base`. */
export function mergeBriefs(base: Brief, ours: Brief, theirs: Brief): Brief {
  const [before, after]: Fields[] = [base, theirs];
  const changed = Object.keys({ ...base, ...theirs }).filter(
    (field) => !isDeepStrictEqual(before?.[field], after?.[field]),
  );
  return briefFrom({ ...ours, ...Object.fromEntries(changed.map((field) => [field, after?.[field]])) });
}
