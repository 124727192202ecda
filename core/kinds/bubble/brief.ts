import { z } from 'zod';
import { arcadeBrief } from '../arcade/brief.ts';

export const BubbleBrief = z.strictObject({
  kind: z.literal('bubble'),
  ...arcadeBrief,
});
export type BubbleBrief = z.infer<typeof BubbleBrief>;
