import { z } from 'zod';
import { Wish, Wishes } from '../../schema/brief-base.ts';
import { arcadeBrief } from '../arcade/brief.ts';

export const TowerDefenseBrief = z.strictObject({
  kind: z.literal('tower-defense'),
  ...arcadeBrief,
  /** What is built beside the road. The friend is what they defend. */
  towers: Wishes,
  /** What the towers fire. */
  shot: Wish.optional(),
  /** How many come to each map. */
  waves: z.int().min(1).max(30).optional(),
});
export type TowerDefenseBrief = z.infer<typeof TowerDefenseBrief>;
