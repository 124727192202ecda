import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { BUBBLE_STYLE } from '../style.ts';

export const BUBBLE_READER: KindReader = actionReader({
  style: BUBBLE_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
