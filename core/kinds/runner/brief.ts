import { z } from 'zod';
import { Form } from '../action/brief.ts';
import { arcadeBrief } from '../arcade/brief.ts';

export const RunnerBrief = z.strictObject({
  kind: z.literal('runner'),
  ...arcadeBrief,
  form: Form.extract(['run', 'flap']).optional(),
});
export type RunnerBrief = z.infer<typeof RunnerBrief>;
