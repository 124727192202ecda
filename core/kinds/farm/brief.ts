import { z } from 'zod';
import { briefBase, MAX_PER_ROLE, Wish, Wishes } from '../../schema/brief-base.ts';
import { Ability } from '../../schema/vocabulary.ts';

export const Land = z.enum(['island', 'meadow', 'riverside']);
export type Land = z.infer<typeof Land>;

/** Its `levels` are seasons, each with a goal. */
export const FarmBrief = z.strictObject({
  kind: z.literal('farm'),
  ...briefBase,
  crops: z
    .array(Wish.omit({ count: true }))
    .max(MAX_PER_ROLE)
    .optional(),
  animals: Wishes,
  /** Pests. Unsaid, there are none. */
  enemies: Wishes,
  /** `true` asks for pests without naming them. */
  pests: z.boolean().optional(),
  land: Land.optional(),
  /** What the first season must earn. */
  coins: z.int().min(50).max(20_000).optional(),
  /** Of these a farmer can have only the sword. */
  abilities: z.partialRecord(Ability, z.boolean()).optional(),
});
export type FarmBrief = z.infer<typeof FarmBrief>;
