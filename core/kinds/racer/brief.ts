import { z } from 'zod';
import { arcadeBrief } from '../arcade/brief.ts';

export const RacerBrief = z.strictObject({
  kind: z.literal('racer'),
  ...arcadeBrief,
});
export type RacerBrief = z.infer<typeof RacerBrief>;
