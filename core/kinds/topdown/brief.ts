import { z } from 'zod';
import { actionBrief, Form } from '../action/brief.ts';

export const TopdownBrief = z.strictObject({
  kind: z.literal('topdown'),
  ...actionBrief,
  form: Form.extract(['rooms', 'arena']).optional(),
});
export type TopdownBrief = z.infer<typeof TopdownBrief>;
