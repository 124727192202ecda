import { type CueEntry, cue, type Feature } from '../cue.ts';

const feature = (asked: Feature, en: string, vi: string): CueEntry => cue({ is: 'feature', feature: asked }, en, vi);

/** Ways to ask for a look that only make sense of a game that has another. */
export const LOOKS: readonly CueEntry[] = [
  feature(
    { ask: 'palette', value: 'natural', wanted: true },
    'day, daytime, day time, daylight, morning, sunny, sunshine, noon, {normal|regular|ordinary|usual|original|default|real|proper|full} {colour|color|palette}, in {colour|color}, {colour|color} back, lights on, sun {come|comes|} up',
    'ban ngày, {bật|mở} đèn, buổi {sáng|trưa}, trời {sáng|nắng}, màu {bình thường|thường|gốc|mặc định|tự nhiên}',
  ),
  feature({ ask: 'palette', value: 'candy', wanted: true }, 'colourful, colorful', 'sặc sỡ, rực rỡ, nhiều màu'),
  feature({ ask: 'palette', value: 'spooky', wanted: true }, 'spookier, creepier, scarier', 'đáng sợ hơn'),
  feature({ ask: 'palette', value: 'night', wanted: true }, 'nite, moon {is|} out, stars out', 'về đêm'),
  feature(
    { ask: 'palette', value: 'retro', wanted: true },
    'old {fashioned|arcade|console|nintendo}, arcade, 80 s',
    'ngày xưa, hoài cổ',
  ),
  feature(
    { ask: 'palette', value: 'mono', wanted: true },
    'b & w, old {movie|film|tv|telly|photo}, no {colour|color}',
    'không màu',
  ),
  feature(
    { ask: 'season', value: 'winter', wanted: true },
    'snowed, snowfall, cold, colder, wintery',
    'lạnh, trời lạnh',
  ),
  feature({ ask: 'season', value: 'winter', wanted: false }, 'thaw {it|} {out|}', 'tuyết tan'),
  feature({ ask: 'place', value: 'underwater', wanted: true }, '', '{xuống|} dưới biển'),
  feature({ ask: 'season', value: 'summer', wanted: true }, 'summery, warm, warmer', 'ấm hơn, ấm áp'),
  feature(
    { ask: 'palette', value: 'sunset', wanted: true },
    'sun {is|be|} {setting|going down}, evening {sky|light|sun}',
    'mặt trời lặn',
  ),
  feature(
    { ask: 'palette', value: 'pastel', wanted: true },
    '{soft|softer|gentle|gentler|baby} {colour|color}',
    'màu {dịu|nhẹ|nhạt}',
  ),
  feature({ ask: 'place', value: 'forest', wanted: true }, 'somewhere with {lots of|} trees', ''),
  feature({ ask: 'place', value: 'sweets', wanted: true }, '{world|land} {made|} of {candy|sweets|chocolate|cake}', ''),
  feature({ ask: 'place', value: 'sky', wanted: true }, '', '{lên|trên} mây'),
  feature(
    { ask: 'season', value: 'spring', wanted: true },
    'blossom, cherry blossom, in bloom, flowers blooming',
    'hoa nở',
  ),
  feature(
    { ask: 'season', value: 'autumn', wanted: true },
    '{make it|to|be|its} fall, {falling|orange|autumn} leaves, leaves {falling|turn}',
    'lá {vàng|} {rơi|rụng}, lá vàng, sang thu',
  ),
];
