import { type Cue, type CueEntry, cue } from '../cue.ts';

const weapon = (part: Cue['weapon']): Cue => ({
  is: 'feature',
  feature: { ask: 'ability', value: 'shoot', wanted: true },
  weapon: part,
});
export const ATTACKS: Cue = weapon('any');

/** Words for how someone attacks, where the phrasebook has only whether they do. */
export const WEAPONS: readonly CueEntry[] = [
  cue(
    weapon('rate'),
    '{fire|firing|shooting|attack|shot} rate, {firing|shooting|attack|fire|reload} speed, rate of fire, firerate',
    '{tốc độ|nhịp} {bắn|đánh|chém|tấn công|ra đòn}, tốc {bắn|đánh}',
  ),
  cue({ ...weapon('rate'), sign: 1 }, 'rapid fire, rapidfire, machine gun mode', 'bắn {liên thanh|liên tục}'),
  cue(weapon('pause'), 'cooldown, cool down, reload time', '{thời gian|} hồi chiêu, thời gian nạp đạn'),
  cue(weapon('shots'), 'bullet, shots, {my|the|each|his|her} shot, projectile, ammo, ammunition', 'đạn, viên đạn'),
  cue(weapon('range'), '{attack|shooting|weapon|} range', 'tầm {bắn|đánh|chém}'),
  cue(ATTACKS, '{my|his|her} attack', 'đòn đánh'),
  cue(weapon('damage'), 'firepower, fire power, {do|deal} {more|double|extra|} damage', 'hỏa lực'),
  cue(
    { is: 'quality', scale: 'speed', sign: 1, compares: true },
    'more {often|frequently}',
    'thường xuyên hơn, dày hơn',
  ),
  cue({ is: 'quality', scale: 'speed', sign: -1, compares: true }, 'less {often|frequently}', 'thưa hơn'),
];
