import type { Ability } from '../../schema/vocabulary.ts';
import type { Entry, Frame } from '../sense.ts';

const WEAPONS = { is: 'ability', ability: 'shoot', kin: ['sword', 'bomb'] } as const;

const deed = (ability: Ability, frame: Frame, en: string, vi: string, abroad?: string): Entry => ({
  sense: { is: 'verb', frame },
  implies: { is: 'ability', ability },
  en,
  vi,
  abroad,
});
const gear = (ability: Ability, en: string, vi: string, abroad?: string): Entry => ({
  sense: { is: 'ability', ability },
  en,
  vi,
  abroad,
});

/** What a hero can do, as a verb or as the gear that it takes. */
export const ABILITY_WORDS: readonly Entry[] = [
  deed(
    'double-jump',
    'move',
    `double jump, doublejump, jump twice, air jump, jump in {mid air|midair},
      jump again in {the air|mid air|midair}, {second|extra|mid air|midair} jump, two jumps, 2 jumps, dbl jump,
      jump {2|two} times`,
    `nhảy {đôi|kép|hai lần|2 lần}, double jump, nhảy {hai|2} {bước|cái|nhịp|phát}, nhảy {thêm|tiếp} trên không,
      nhảy đúp`,
    `doble salto, salto doble, double saut, doppelsprung, pulo duplo, 二段跳, saltos dobles, duplo pulo,
      salto duplo, 二段ジャンプ, 2段ジャンプ`,
  ),
  deed(
    'wall-jump',
    'move',
    `wall {jump|climb|slide|kick}, walljump, {climb|scale} {up|} {the|} wall,
      {jump|bounce|kick|run} {off|off of|up|between} {the|} wall, {cling|stick} to {the|} wall, wall {cling|run},
      wall to wall`,
    '{nhảy|bám|leo|trèo|đạp|bật} tường, bám tường nhảy, nhảy {bám|bật} tường, wall jump',
  ),
  deed(
    'dash',
    'move',
    'dash, air dash, sprint, dodge roll, speed {burst|boost}, burst of speed',
    'lướt, lướt {nhanh|tới}, dash, lao {nhanh|tới|vút}, phóng nhanh',
  ),
  deed('glide', 'move', 'glide, hover, paraglide, float down', 'lượn, bay lượn'),
  gear('glide', 'glider, hang glider, parachute, wing, wingsuit', 'dù lượn, nhảy dù, có cánh, đôi cánh'),
  {
    sense: { is: 'ability', ability: 'glide', standIn: true },
    en: 'jetpack, jet pack, {can|able to} fly',
    vi: 'bay tự do, {biết|có thể} bay',
  },
  {
    sense: { is: 'verb', frame: 'move' },
    implies: { is: 'ability', ability: 'glide', faint: true },
    en: 'fly, flew',
    vi: 'bay',
  },
  deed(
    'stomp',
    'fight',
    `{stomp|squish|squash|trample} {on|}, {jump|bounce|land} on {their heads|the heads of|top of them},
      {hop|jump|bounce|land} on {top of|their head|its head|his head}, ground pound, butt {stomp|slam},
      {bop|bonk} {them|} on the head`,
    '{giẫm|dẫm|đạp|dậm|giậm} {lên|lên đầu|đầu|bẹp|}, nhảy lên đầu',
  ),
  deed(
    'shoot',
    'fight',
    `{shoot|shot|blast|zap} {at|down|}, fire at, firing, fires, throw, spit,
      {breathe|shoot|spit|throw|fire|cast} {fire|fireballs|lasers|arrows|spells}, hurl, fling, lob, toss, pelt, snipe,
      gun down, cast {magic|a spell}, {shoot|fire} {laser|beam|bullet|magic|lightning}, laser beam, pew`,
    `bắn, ném, phóng, {phun|bắn|khạc} lửa, bắn {phép|đạn|laser|cung|tên}, bắn {hạ|ra|súng|súng vào|tia laser|tia}, nã, chưởng,
      tung chưởng, phun, đấu súng`,
    `dispara, tire sur, schießt, atira, disparar, disparando, lanza, tirer sur, lance, schießen, atirar,
      atirando, 射击, 撃つ`,
  ),
  gear(
    'shoot',
    `gun, blaster, {laser|ray} gun, laser eyes, pistol, bow and arrow, slingshot, wand, magic wand, rifle, shotgun,
      revolver, machine gun, bazooka, six shooter, crossbow, magic staff, laser, shootout, gunfight`,
    'súng, khẩu súng, cung tên, đũa phép',
  ),
  { sense: WEAPONS, en: 'weapon', vi: 'vũ khí' },
  { sense: { ...WEAPONS, refuses: true }, en: 'unarmed, bare handed, barehanded', vi: 'tay không' },
  deed(
    'sword',
    'fight',
    'slash, slice up, stab, sword fight, swordfight, {swing|swung} {a|his|her|their|your} sword',
    'chém, {vung|múa|đấu|đánh} kiếm',
  ),
  gear(
    'sword',
    `sword, katana, lightsaber, cutlass, sabre, saber, dagger, melee, rapier, broadsword, scimitar, machete,
      excalibur`,
    '{thanh|cây|} {kiếm|gươm}, thanh đao',
    'espada, épée, schwert, 剣, 剑',
  ),
  deed('shield', 'avoid', 'parry, deflect, block {attacks|shots|hits|bullets}', 'đỡ {đòn|đạn}'),
  gear('shield', 'shield, force field', '{cái|chiếc|tấm|} khiên, lá chắn', 'escudo, bouclier'),
  deed(
    'bomb',
    'fight',
    '{throw|drop|plant|place|lob|toss|lay} {a|} {bomb|grenade|dynamite}, blow up, blow {things|stuff|them} up',
    '{ném|đặt|thả|quăng} {bom|lựu đạn|mìn}, cho nổ',
  ),
  gear('bomb', 'bomb, grenade, dynamite, explosives', 'bom, lựu đạn, thuốc nổ'),
];
