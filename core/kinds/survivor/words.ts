import { given } from '../../understand/action/words.ts';
import type { Entry } from '../../understand/sense.ts';

const FAMOUS = `vampire {survivors|survivor}, brotato, {20|twenty} minutes till dawn, halls of torment, holocure, megabonk,
  soulstone survivors, magic survival, survivor io, survivorslike, survivorlike, {survivors|survivor} like, bullet heaven,
  reverse bullet hell, auto shooter, autoshooter`;

/** What makers call a survivor game. */
export const SURVIVOR_NAMES: readonly Entry[] = [
  {
    sense: { is: 'kind', kind: 'survivor' },
    en: `${FAMOUS}, survivor {game|clone|style}, horde {survival|mode|game|shooter}`,
    vi: `${FAMOUS}, survivor`,
    abroad: '吸血鬼幸存者, 幸存者, 割草, ヴァンサバ, サバイバー',
  },
  { sense: { is: 'kind', kind: 'survivor', weight: 12 }, en: 'survivor' },
  {
    sense: { is: 'kind', kind: 'survivor', weight: 6 },
    implies: { is: 'goal', goal: 'survive' },
    en: 'survival game',
    vi: '{game|trò|trò chơi|kiểu|thể loại} sinh tồn',
  },
];

export const SURVIVOR_WORDS: readonly Entry[] = [
  given(
    `upgrade, level up, levelling up, leveling up, {get|grow|become} stronger, xp, exp, experience, {xp|exp|experience} {gem|orb|point},
      {pick|choose|get|unlock|select|collect} {a|an|new|your|my|between|from|one of three|one of 3|} {upgrade|weapon|skill|spell|perk|power|ability|boost},
      {evolve|evolving|evolved|combine|upgrade|upgrading} {my|your|the|} {weapon|}, {weapon|} evolution, elite, perk, skill, superpower,
      super power, timer, countdown, {until|till|before} {the|} {timer|time|clock} {runs out|ends|is up}, open field, arena, surrounded`,
    `nâng cấp {vũ khí|kỹ năng|}, lên {cấp|level|lv}, {chọn|học|} {kỹ|kĩ} năng, chọn {vũ khí|nâng cấp}, kinh nghiệm, tiến hóa {vũ khí|},
      mạnh {dần|} lên, tinh anh, mở rương, đếm ngược, hết giờ, đấu trường`,
  ),
  { sense: { is: 'unit', unit: 'time' }, en: 'hour', vi: 'giờ, tiếng, tiếng đồng hồ' },
  { sense: { is: 'quantity', unit: 'time', value: 1 }, en: '{a|an|a whole|a full} {hour|minute}' },
  { sense: { is: 'quantity', unit: 'time', value: 0.5 }, en: 'half {a|an} {hour|minute}', vi: 'nửa {giờ|tiếng|phút}' },
  {
    sense: { is: 'verb', frame: 'avoid' },
    implies: { is: 'goal', goal: 'survive' },
    en: '{survive|stay alive|last|hold on} {for|} as long as {you can|i can|possible}, {survive|stay alive} against, last against, withstand, last one standing',
    vi: '{sống sót|sinh tồn|cầm cự|trụ} {giữa|trước}, {ráng|cố|} {trụ|sống|cầm cự|sống sót} {được|} {càng lâu càng tốt|lâu nhất|thật lâu}, cố thủ',
    abroad: '{sobrevive|sobrevivir|sobreviver|survit|survivre} {a|à|aux|}, überlebt, überleben',
  },
];
