import { z } from 'zod';
import { arcadeBrief } from '../arcade/brief.ts';

export const MazeBrief = z.strictObject({
  kind: z.literal('maze'),
  ...arcadeBrief,
});
export type MazeBrief = z.infer<typeof MazeBrief>;
