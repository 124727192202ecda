import { z } from 'zod';
import { Wish } from '../../schema/brief-base.ts';
import { arcadeBrief } from '../arcade/brief.ts';

export const CatchBrief = z.strictObject({
  kind: z.literal('catch'),
  ...arcadeBrief,
  /** What the hero catches things in. */
  holder: Wish.optional(),
});
export type CatchBrief = z.infer<typeof CatchBrief>;
