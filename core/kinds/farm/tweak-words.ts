import { type Lexicon, lexiconOf } from '../../understand/lexicon.ts';
import { type CueEntry, cue } from '../../understand/tweak/cue.ts';
import { FARM_WORDS } from './words.ts';

/** The farm's own nouns. Its verbs are cues. */
export const FARM_NOUNS: Lexicon = lexiconOf(
  FARM_WORDS.filter(({ sense }) => ['thing', 'part', 'lack'].includes(sense.is)),
);

/** What makers say about a farm that they have played. */
export const FARM_CUES: readonly CueEntry[] = [
  cue({ is: 'add', role: 'crop' }, 'grow, sow, cultivate, to plant', 'trồng, gieo, cấy, ươm'),
  cue({ is: 'add', role: 'animal' }, 'rear, breed, adopt, as {a|} pet, {a|} pet', 'nuôi, chăn'),
  cue(
    { is: 'deed', role: 'enemy' },
    'raid, wreck, ruin, destroy, trample, peck, steal, attack, nibble, eat, dig up, sneak in, shoo, shoo away, chase {off|away}, as {a|} pest',
    'phá, phá {hoại|phách|vườn|ruộng}, ăn {trộm|vụng|}, trộm, cắn, rình',
  ),
  cue(
    { is: 'trouble', scale: 'count', sign: 0, role: 'enemy' },
    'in peace, peaceful, {nothing|without anything|dont want anything} {eating|stealing|raiding|attacking}',
    '{không|ko|đừng} {muốn|có|cho|để|} {con gì|con nào|ai} {phá|ăn trộm}, yên bình, bình yên',
  ),
  cue(
    { is: 'setting', setting: 'day' },
    'days, {the|each|a|every} day, day length, length of {the|a} day',
    'ngày, {mỗi|một} ngày',
  ),
  cue(
    { is: 'setting', setting: 'day', sign: 1 },
    'more time, {not enough|run out of} time, {gets|get} dark too {soon|early|fast|quickly}',
    'thêm thời gian, {không|ko} đủ thời gian, {mau|nhanh} tối quá',
  ),
  cue(
    { is: 'setting', setting: 'rain' },
    'rain, make it rain, rainy, rainy day, rainfall, shower',
    'mưa, trời mưa, ngày mưa',
  ),
  cue({ is: 'setting', setting: 'rain', sign: 1 }, 'rainier, wetter', ''),
  cue({ is: 'setting', setting: 'rain', sign: -1 }, 'drier, dryer', 'khô ráo'),
  cue(
    { is: 'setting', setting: 'goal' },
    '{money|coin|} {goal|target}, {need|have} to earn',
    'mục tiêu, chỉ tiêu, tiền {cần|phải} kiếm',
  ),
  cue(
    { is: 'setting', setting: 'day', sign: 1 },
    '{night|evening|dark} {comes|falls} {too|so|before}, {cant|never} {finish|get} everything',
    'đã tối, {không|ko} kịp {tưới|làm}, {tưới|làm} {không|ko} kịp, trời {mau|nhanh} tối',
  ),
  cue(
    { is: 'setting', setting: 'rain', sign: 1 },
    '{never|hardly|hardly ever|rarely|barely} rain, too dry, drought',
    'hạn hán, khô quá',
  ),
  cue(
    { is: 'setting', setting: 'goal', sign: -1 },
    '{cant|cannot|never} {earn|make enough|reach the goal|reach the target}',
    'kiếm {mãi|hoài|} {không|ko} {nổi|đủ}, {không|ko} kiếm {nổi|đủ}',
  ),
  cue('add', 'sell, harvest', 'bán, thu hoạch'),
  cue('remove', '{chase|drive|send|scare} {them|it} {off|away}', 'đuổi {hết|sạch|đi}'),
  cue(
    'beyond',
    '{grow|ripen} {faster|quicker|slower|too slowly|too slow|so slowly}, price, cheaper',
    '{lớn|chín|mọc} {nhanh|chậm|lâu}, {mau|lâu|nhanh} {lớn|chín}, giá, rẻ hơn',
  ),
  cue({ is: 'measure', scale: 'levels' }, 'seasons', 'vụ, số mùa, mùa vụ'),
  cue('terrain', 'land, farm layout', 'đất, mảnh đất, khu đất'),
  cue('story', 'at home, in {our|my} family', 'nhà {mình|tôi|em} {không|ko}'),
  cue('remove', 'take {it|them} {out|away}', ''),
  cue('game', 'farm', 'nông trại, trang trại'),
  cue('idle', 'field, garden, barn, often, watering', 'tưới, trôi qua, vườn, ruộng, chuồng'),
];
