import { z } from 'zod';
import { actionBrief, Form } from '../action/brief.ts';

export const ShooterBrief = z.strictObject({
  kind: z.literal('shooter'),
  ...actionBrief,
  form: Form.extract(['sideways', 'upward']).optional(),
});
export type ShooterBrief = z.infer<typeof ShooterBrief>;
