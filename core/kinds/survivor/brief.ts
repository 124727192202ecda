import { z } from 'zod';
import { actionBrief } from '../action/brief.ts';

export const SurvivorBrief = z.strictObject({
  kind: z.literal('survivor'),
  ...actionBrief,
  /** How long the run lasts. */
  seconds: z.int().min(20).max(1200).optional(),
});
export type SurvivorBrief = z.infer<typeof SurvivorBrief>;
