import type { Entry } from '../sense.ts';

/** Something that every game of a kind has, so that asking for it needs no note. */
export const given = (en: string, vi: string, abroad?: string): Entry => ({ sense: { is: 'given' }, en, vi, abroad });

/** Meanings that hold in all three action kinds, and in the arcade kinds too. */
export const ACTION_WORDS: readonly Entry[] = [
  given(
    `auto {fire|firing|aim|attack|attacking|shoot|shooting}, autofire, {automatic|auto} weapon, rapid fire, waves, wave after wave,
      {fire|fires|shoot|attack|aim} {automatically|by itself|by themselves|on its own|on their own}, automatically,
      explosions, combo, {wasd|arrow keys|joystick}`,
    `tự {động|} {đánh|bắn|tấn công|ngắm}, {vũ khí|súng} tự {động|bắn|đánh|động bắn}, tự động, {từng|nhiều|theo} đợt, cháy nổ, combo`,
  ),
  {
    sense: { is: 'many' },
    en: `{tidal wave|wave after wave|wave upon wave|endless wave|more and more|fleet|armada|squadron|formation|onslaught|invasion|sea|tide|flood} of,
      more and more, infinite`,
    abroad: '{horda|hordas|oleadas|horde|hordes|vagues} {de|d}, horden von',
    vi: '{cả|một} biển, {hàng|cả} {trăm|ngàn|nghìn|vạn}, {từng|nhiều|các} đợt, hạm đội, đội quân, cả {bầy|đàn|lũ|đám}',
  },
  {
    sense: { is: 'verb', frame: 'fight' },
    en: `hold back, mow down, hack, burn, obliterate, annihilate, wipe, dogfight, clear out, {shoot|blast|fight} back,
      {shoot|blast} {his|her|their|your|its|my} way through`,
    vi: 'càn quét, dọn sạch, chống chọi, chống chọi với, chống trả, chống đỡ, không chiến, không chiến với',
  },
  {
    sense: { is: 'verb', frame: 'attack' },
    en: 'pour in, flood in, rush in, surround, keep coming, come down, march down, swarm {you|me|him|her|in|around}',
    vi: 'vây quanh, {ùa|ập|lao} {tới|đến|ra}, ùn ùn kéo {tới|đến}',
  },
  { sense: { is: 'ability', ability: 'shoot' }, en: 'lasers' },
  { sense: { is: 'verb', frame: 'be' }, en: 'r' },
  { sense: { is: 'finale' }, vi: 'cuối {mỗi|} màn' },
  {
    sense: { is: 'filler' },
    en: 'clone, likes game, from {every|all} {side|direction}, all around, in {huge|big|} {crowd|droves|number}',
    vi: '{từ|} {bốn|tứ|mọi} {phía|hướng}, ngày càng {đông|nhiều}, càng lúc càng đông, đông nghịt, một mình, {điện tử|máy|} {4|bốn} nút, {ngoài|ở} {tiệm|quán} {net|nét}',
  },
];
