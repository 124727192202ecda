import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { BREAKOUT_STYLE } from '../style.ts';

export const BREAKOUT_READER: KindReader = actionReader({
  style: BREAKOUT_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
