import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { SNAKE_STYLE } from '../style.ts';

export const SNAKE_READER: KindReader = actionReader({
  style: SNAKE_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
