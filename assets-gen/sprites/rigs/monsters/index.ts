import type { Thing } from '../../types.ts';
import { OOZES } from './oozes.ts';

export const MONSTERS: Thing[] = [...OOZES];
