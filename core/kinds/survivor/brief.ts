import { z } from 'zod';
import { actionBrief } from '../action/brief.ts';

export const SurvivorBrief = z.strictObject({ kind: z.literal('survivor'), ...actionBrief });
export type SurvivorBrief = z.infer<typeof SurvivorBrief>;
