import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { RACER_STYLE } from '../style.ts';

export const RACER_READER: KindReader = actionReader({
  style: RACER_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
