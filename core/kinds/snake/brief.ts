import { z } from 'zod';
import { arcadeBrief } from '../arcade/brief.ts';

export const SnakeBrief = z.strictObject({
  kind: z.literal('snake'),
  ...arcadeBrief,
  /** Even food that is not alive runs about. */
  foodMoves: z.boolean().optional(),
});
export type SnakeBrief = z.infer<typeof SnakeBrief>;
