import { z } from 'zod';
import type { Ability } from '../vocabulary.ts';

type Ranged = z.ZodDefault<z.ZodNumber>;

/** What a summary says of whoever has a component. */
export interface Traits {
  /** Its `speed` is how fast they get about. */
  moves?: boolean;
  /** It gives a hero this ability. With `shoot`, an enemy shoots. */
  grants?: Ability;
}

export const TRAITS: WeakMap<z.ZodType, Traits> = new WeakMap();

/**
 * A parameter named `shot` or `member` holds the id of a cast member that the component brings into play.
 * A `count` beside a `member` says how many of them.
 */
export function component<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  traits: Traits = {},
): z.ZodObject<Shape, z.core.$strict> {
  const schema = z.strictObject(shape).describe(description);
  TRAITS.set(schema, traits);
  return schema;
}

export function speed(standard: number): Ranged {
  return z.number().min(5).max(400).default(standard).describe('Pixels a second');
}

export function tiles(standard: number, least: number, most: number, description: string): Ranged {
  return z.number().min(least).max(most).default(standard).describe(description);
}

export function whole(standard: number, least: number, most: number, description: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(least).max(most).default(standard).describe(description);
}
