import { z } from 'zod';
import { arcadeBrief } from '../arcade/brief.ts';

export const SnakeBrief = z.strictObject({
  kind: z.literal('snake'),
  ...arcadeBrief,
});
export type SnakeBrief = z.infer<typeof SnakeBrief>;
