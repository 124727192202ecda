import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { CATCH_STYLE } from '../style.ts';

export const CATCH_READER: KindReader = actionReader({
  style: CATCH_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
