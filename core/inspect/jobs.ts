import { inspect } from './inspect.ts';
import { sayOf } from './say.ts';
import { editsForTurn } from './turn.ts';

export const INSPECTOR_JOBS = { inspect, sayOf, editsForTurn };
