import { z } from 'zod';
import { Wishes } from '../../schema/brief-base.ts';
import { arcadeBrief } from '../arcade/brief.ts';

export const TowerDefenseBrief = z.strictObject({
  kind: z.literal('tower-defense'),
  ...arcadeBrief,
  /** What is built beside the road. The friend is what they defend. */
  towers: Wishes,
});
export type TowerDefenseBrief = z.infer<typeof TowerDefenseBrief>;
