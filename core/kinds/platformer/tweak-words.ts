import { type CueEntry, cue, type Feature } from '../../understand/tweak/cue.ts';

const feature = (asked: Feature, en: string, vi: string): CueEntry => cue({ is: 'feature', feature: asked }, en, vi);

const CANT = '{cant|cannot|can not|couldnt|can never|never|can barely|cant quite|cant even|doesnt|dont|unable to}';
const MUST =
  '{have to|want to|must|need to|has to|should have to|win by|goal is|goal is to|aim is to|goal to|goal be|goal be to|goal should be|goal should be to}';
const VI_NOT = '{không|ko|k|chẳng|hông|chưa}';

/** What makers say about a platformer that they have played. */
export const PLATFORMER_CUES: readonly CueEntry[] = [
  cue(
    { is: 'measure', scale: 'jump' },
    'jump, hop, leap, bounce, {jump|jumping} {height|power|strength}, height of the jump, spring in {his|her|my|the} {jump|step}',
    'nhảy, cú nhảy, {độ|chiều} cao {nhảy|cú nhảy|khi nhảy|}, {sức|lực} {nhảy|bật}, bật nhảy',
  ),
  cue({ is: 'quality', scale: 'jump', sign: 1 }, 'bouncy, springy, jumpy', '{nhảy|bật} {xa|cao}'),
  cue({ is: 'idle', scale: 'jump' }, 'tile, block, square', 'ô'),
  cue(
    { is: 'terrain', scale: 'jump' },
    'platform, ledge, gap, pit, hole, cliff, {high|higher|top|tall} {platform|ledge}',
    'bục, bậc, hố, vực, {bục|bậc|chỗ} cao',
  ),
  cue(
    { is: 'trouble', scale: 'jump', sign: 1 },
    `${CANT} {reach|get up|get over|get across|get onto|clear|jump up|jump over|jump across|jump onto|make the|make that|make those|make it across|make it over|make it up}, {fall|come up|land} {just|} short, out of reach, {keep|keeps|always} {falling|missing the jump},
      {barely|hardly} {get|leave} {off|} the {ground|floor}, {barely|hardly} jump`,
    `{nhảy|với|leo|lên} {mãi|hoài|} ${VI_NOT} {tới|lên|qua|đến|nổi}, ${VI_NOT} {nhảy|với|leo} {tới|lên|qua|đến}, ${VI_NOT} lên {được|nổi|tới}, {rơi|rớt|té} {xuống|} {hố|vực|} {hoài|mãi|suốt|miết}, nhảy hụt`,
  ),
  cue(
    { is: 'trouble', scale: 'jump', sign: -1 },
    'overshoot, {off|out of} the {top of the|} screen, {hit|bang|bump} {my|his|her} head, hit the ceiling',
    'nhảy {lố|quá đà}, đụng trần',
  ),
  cue({ is: 'factor', scale: 'jump', value: 2 }, 'double jump {height|power}', ''),
  feature(
    { ask: 'ability', value: 'double-jump', wanted: true },
    `{second|2 nd|extra|another|mid air|midair} jump, jump {again|a second time|two times|2 times}, jump {while|when|whilst|} {im|hes|shes|youre|} in the air, dbl jump, two jumps`,
    'nhảy {thêm|tiếp} {một|1|} {lần|cái|phát} {nữa|}, nhảy {tiếp|thêm|} {trên không|giữa không trung}, nhảy {được|} {2|hai} {lần|cái|phát|bước}',
  ),
  feature(
    { ask: 'ability', value: 'double-jump', wanted: false },
    'jump {only|just|} once, single jump',
    'nhảy {1|một} {lần|cái}',
  ),
  feature({ ask: 'ability', value: 'stomp', wanted: true }, '{jump|bounce|land} on {top of|}', ''),
  feature(
    { ask: 'ability', value: 'shoot', wanted: true },
    'fireball, laser, {shoot|fire} back, pew pew',
    'bắn súng, bắn trả, cầu lửa',
  ),
  feature({ ask: 'ability', value: 'shield', wanted: true }, 'block {with|attacks|hits}, to block', 'đỡ đòn'),
  feature({ ask: 'ability', value: 'dash', wanted: true }, '{quick|} burst of speed, {zoom|zip|rush} forward', ''),
  feature(
    { ask: 'ability', value: 'glide', wanted: true },
    '{drift|float} down {gently|slowly|}',
    '{cái|cây|có|bung|nhảy} dù, rơi từ từ',
  ),
  feature(
    { ask: 'ability', value: 'wall-jump', wanted: true },
    '{slide down|kick off|push off|cling to|stick to} {the|} wall',
    '',
  ),
  feature({ ask: 'ability', value: 'sword', wanted: true }, 'fight back, hit back', 'đánh trả'),
  cue(
    { is: 'feature', feature: { ask: 'ability', value: 'glide', wanted: true }, standIn: true },
    '{me|him|her|i|he|she|to} fly',
    'bay được',
  ),
  feature(
    { ask: 'feel', value: 'usual', wanted: true },
    '{normal|regular|usual|ordinary|earth} {gravity|physics|feel|controls}',
    '{trọng lực|điều khiển} {bình thường|như thường}',
  ),
  feature(
    { ask: 'feel', value: 'floaty', wanted: true },
    '{lower|reduce|decrease} {the|} gravity, fall {slower|more slowly}',
    '{giảm|bớt} trọng lực, rơi chậm {hơn|lại|}',
  ),
  feature(
    { ask: 'feel', value: 'heavy', wanted: true },
    '{higher|stronger|increase|raise} {the|} gravity, heavier, fall faster',
    'tăng trọng lực, nặng hơn, rơi nhanh {hơn|}',
  ),
  feature(
    { ask: 'feel', value: 'snappy', wanted: true },
    '{tighter|tighten|sharper} {up|} {the|} {controls|}',
    'nhạy hơn, điều khiển nhạy hơn',
  ),
  feature({ ask: 'idea', value: 'ice', wanted: true }, 'slippery, slipping, sliding around', 'trơn'),
  feature(
    { ask: 'goal', value: 'collect', wanted: true },
    `${MUST} {collect|get|find|gather|grab} {all|every}`,
    '{phải|mục tiêu là|nhiệm vụ là} {nhặt|ăn|lượm|thu thập} {hết|đủ}',
  ),
  feature(
    { ask: 'goal', value: 'defeat', wanted: true },
    `${MUST} {defeat|beat|kill|stomp} {all|every}`,
    '{phải|mục tiêu là|nhiệm vụ là} {diệt|tiêu diệt|giết|đánh|hạ} {hết|sạch}',
  ),
];
