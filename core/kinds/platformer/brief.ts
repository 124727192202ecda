import { z } from 'zod';
import { briefBase, Wish, Wishes } from '../../schema/brief-base.ts';
import { Ability } from '../../schema/vocabulary.ts';

export const PlatformerBrief = z.strictObject({
  kind: z.literal('platformer'),
  ...briefBase,
  enemies: Wishes,
  pickups: Wishes,
  hazards: Wishes,
  /** Who or what waits at the end of the last level. */
  friend: Wish.optional(),
  /** True if asked for, false if refused. */
  abilities: z.partialRecord(Ability, z.boolean()).optional(),
});
export type PlatformerBrief = z.infer<typeof PlatformerBrief>;
