import { z } from 'zod';
import { Wish } from '../../schema/brief-base.ts';
import { Form } from '../action/brief.ts';
import { arcadeBrief } from '../arcade/brief.ts';

export const BreakoutBrief = z.strictObject({
  kind: z.literal('breakout'),
  ...arcadeBrief,
  /** The ball. */
  shot: Wish.optional(),
  form: Form.extract(['bricks', 'pong']).optional(),
});
export type BreakoutBrief = z.infer<typeof BreakoutBrief>;
