import { actionReader } from '../../../understand/action/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { TOWER_DEFENSE_STYLE } from '../style.ts';

export const TOWER_DEFENSE_READER: KindReader = actionReader({
  style: TOWER_DEFENSE_STYLE,
  words: [],
  has: [],
  signs: [],
  implied: [],
});
