import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { MAZE_STYLE } from '../style.ts';

export const MAZE_READER: KindReader = actionReader({ style: MAZE_STYLE, words: [], has: [], signs: [], implied: [] });
