import { z } from 'zod';
import { arcadeBrief } from '../arcade/brief.ts';

export const RacerBrief = z.strictObject({
  kind: z.literal('racer'),
  ...arcadeBrief,
  laps: z.int().min(1).max(9).optional(),
});
export type RacerBrief = z.infer<typeof RacerBrief>;
