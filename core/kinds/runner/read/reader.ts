import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { RUNNER_STYLE } from '../style.ts';

export const RUNNER_READER: KindReader = actionReader({
  style: RUNNER_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
