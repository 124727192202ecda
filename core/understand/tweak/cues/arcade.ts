import { type CueEntry, cue } from '../cue.ts';

export const POWER_UPS = {
  en: 'power {up|ups}, powerup, power, perk, booster',
  vi: 'power up, vật phẩm {hỗ trợ|tăng sức mạnh|đặc biệt}, bùa, sức mạnh',
};

/** What makers say about any of the short kinds. */
export const ARCADE_CUES: readonly CueEntry[] = [
  cue({ is: 'quality', scale: 'size', sign: 1 }, 'wide, broad, roomy', 'rộng'),
  cue({ is: 'quality', scale: 'size', sign: -1 }, 'narrow, thin, tight, skinny', 'hẹp, chật'),
  cue({ is: 'quality', scale: 'size', sign: 1, compares: true }, 'widen', 'mở rộng, nới rộng'),
  cue({ is: 'quality', scale: 'length', sign: 1, compares: true }, 'last longer', 'kéo dài {hơn|}'),
  cue({ is: 'quality', scale: 'length', sign: -1 }, '{wear|run} {off|out} {fast|quickly|soon}', ''),
  cue({ is: 'trouble', scale: 'length', sign: 1 }, '{wear|run} {off|out} {too|so} {fast|quickly|soon}', ''),
  cue({ is: 'quality', scale: 'power', sign: -1 }, 'soft', 'nhẹ'),
  cue({ is: 'quality', scale: 'size', sign: -1, blames: true }, '', '{bé|nhỏ} {tí|xíu|tẹo|tí tẹo}'),
  cue({ is: 'quality', scale: 'speed', sign: 1 }, 'soon, early', 'sớm'),
  cue(
    { is: 'trouble', scale: 'count', sign: 1 },
    '{hardly ever|hardly|never|rarely|barely} {get|see|find} {a|any|enough}',
    'hiếm khi {có|ra|thấy}, mãi {không|ko|mới} {có|ra}',
  ),
  cue({ is: 'quality', scale: 'speed', sign: -1 }, 'gently', 'từ từ'),
  cue({ is: 'measure', scale: 'size' }, 'size, width', 'kích thước, kích cỡ, {độ|chiều} rộng'),
  cue({ is: 'measure', scale: 'length' }, 'length, duration', '{độ|chiều} dài, thời lượng'),
  cue('given', 'combo, chain, high score, best score', 'combo, điểm cao'),
];
