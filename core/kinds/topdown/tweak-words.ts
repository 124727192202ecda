import { form } from '../../understand/action/tweak-words.ts';
import { type CueEntry, cue } from '../../understand/tweak/cue.ts';

/** What makers say about a top-down adventure that they have played. */
export const TOPDOWN_CUES: readonly CueEntry[] = [
  form(
    'arena',
    'wave {mode|based}, {fight|in} waves, {skip|remove|no|lose|ditch} {the|} rooms',
    '{đánh|} theo {từng|} đợt, bỏ {các|} phòng',
  ),
  cue({ is: 'measure', scale: 'levels', loosely: true }, 'rooms', 'phòng, căn phòng'),
  cue({ is: 'measure', scale: 'levels' }, 'floors, dungeons, areas', 'tầng'),
  cue('terrain', 'dungeon {layout|map}, floor plan, {the|this} dungeon', 'sơ đồ'),
  cue(
    { is: 'feature', feature: { ask: 'ability', value: 'dash', wanted: true } },
    'roll, {a|} dodge {move|button}',
    'lăn né, lộn',
  ),
  cue(
    'given',
    'minimap, mini map, {breakable|} pots, mouse {aim|aiming}, aim with the mouse',
    'bản đồ nhỏ, minimap, ngắm bằng chuột',
  ),
];
