import type { Entry } from '../../understand/sense.ts';

const PLATFORMER = { is: 'kind', kind: 'platformer' } as const;
const STOMP = { is: 'ability', ability: 'stomp' } as const;
const SHOOT = { is: 'ability', ability: 'shoot' } as const;

/** Something that makers ask of a platformer and this one lacks. The first phrase names it in the note. */
function lack(en: string, vi: string, abroad?: string): Entry {
  const first = (phrases: string): string => phrases.split(',')[0] ?? phrases;
  return { sense: { is: 'lack', feature: { en: first(en), vi: first(vi) } }, en, vi, abroad };
}

const famous = (standIn: string, names: string): Entry => ({
  sense: { is: 'famous', standIn },
  implies: PLATFORMER,
  en: names,
  vi: names,
  abroad: names,
});

export const PLATFORMER_WORDS: readonly Entry[] = [
  {
    sense: PLATFORMER,
    en: `platformer, platforming, precision platformer, {platform|jumping|jump} game, side {scroller|scrolling|on}, sidescroller,
      jump {and|n} run, parkour, obby, celeste, hollow knight, rayman, meat boy, donkey kong, crash bandicoot`,
    vi: 'platformer, platform, đi cảnh, vượt màn, qua màn, vượt ải, nhảy bục, màn hình ngang, cuộn cảnh',
    abroad:
      'plataforma, plataformas, plateforme, plateformes, plate forme, jump {and|n} run, платформер, 平台, 横スクロール',
  },
  {
    sense: PLATFORMER,
    implies: SHOOT,
    en: 'run {and|n} gun, mega man, megaman, metroid, contra, cuphead',
    vi: 'contra, rockman',
  },
  famous('boy', 'mario, super mario, mario bros, super mario bros, luigi'),
  famous('hedgehog', 'sonic, sonic the hedgehog'),
  famous('slime', 'kirby'),
  { sense: { is: 'verb', frame: 'move' }, en: 'jump, hop, leap, leapt, bounce', vi: 'nhảy, nhảy nhót, nhảy cao, bật' },
  {
    sense: { is: 'verb', frame: 'move' },
    implies: { is: 'ability', ability: 'double-jump' },
    en: 'double jump, doublejump, jump twice, air jump, jump in {mid air|midair}',
    vi: 'nhảy {đôi|kép|hai lần|2 lần}, double jump',
    abroad: 'doble salto, salto doble, double saut, doppelsprung, pulo duplo, 二段跳',
  },
  {
    sense: { is: 'verb', frame: 'fight' },
    implies: STOMP,
    en: '{stomp|squish|squash|trample} {on|}',
    vi: '{giẫm|dẫm|đạp|dậm|giậm} {lên|lên đầu|đầu|bẹp|}, nhảy lên đầu',
  },
  {
    sense: { is: 'verb', frame: 'fight' },
    implies: SHOOT,
    en: `{shoot|shot|blast|zap} {at|down|}, fire at, firing, throw, spit, {breathe|shoot|spit|throw} {fire|fireballs|lasers}, cast spells`,
    vi: 'bắn, ném, phóng, {phun|bắn|khạc} lửa, bắn {phép|đạn|laser}',
    abroad: 'dispara, tire sur, schießt, atira',
  },
  { sense: SHOOT, en: 'gun, blaster, laser gun, laser eyes, pistol, weapon', vi: 'súng, vũ khí' },
  lack('dash, air dash, sprint', 'lướt, dash, lướt nhanh'),
  lack('wall jump, walljump, wall {climb|slide}, climb walls', 'nhảy tường, bám tường, leo tường, bám tường nhảy'),
  lack('triple jump', 'nhảy ba lần'),
  lack('gliding, glide, glider, parachute', 'lượn, bay lượn, dù lượn'),
  lack('jetpack, jet pack, {can|able to} fly', 'bay tự do, {biết|có thể} bay'),
  lack('sword, katana, lightsaber, cutlass, slash, melee', 'kiếm, gươm, chém, đao', 'espada, épée, schwert'),
  lack('shield, armour, armor', 'khiên, áo giáp', 'escudo, bouclier'),
  lack('bomb, grenade, {throw|drop} bombs', 'bom, {ném|đặt|thả} bom'),
  lack('grappling hook, grapple', 'móc câu, đu dây'),
  lack(
    'growing, {grow|get|make him|make her|make you|make it} {big|bigger|longer|stronger|faster}',
    'lớn lên, to ra, dài ra',
  ),
  lack('shape-shifting, transform, turn into, shapeshift', 'biến hình, biến thành'),
  lack('teleporting, teleport, portal', 'dịch chuyển'),
  lack('invisibility, invisible', 'tàng hình'),
  lack(
    'power-up, powerup, upgrade, superpower, super power, level up, skill tree',
    'nâng cấp, lên cấp, kỹ năng, siêu năng lực',
  ),
  lack('3D, first person, vr', '3D, góc nhìn thứ nhất', '3d'),
  lack(
    'multiplayer, online, co op, coop, split screen, pvp, leaderboard',
    'chơi nhiều người, online, trực tuyến, chơi chung, chơi đôi',
  ),
  lack(
    'timer, time limit, countdown, against the clock, speedrun, time runs out',
    'đếm giờ, tính giờ, đếm ngược, giới hạn thời gian',
  ),
  lack('dialogue, dialog, cutscene, voice acting, npc', 'hội thoại, lồng tiếng'),
  lack('shop or crafting, crafting, inventory, buy, trade', 'chế tạo, mua đồ, túi đồ'),
  lack('rain, rainy, raining, storm, stormy, thunderstorm, fog, foggy', 'mưa, trời mưa, bão, sương mù'),
  lack(
    'choice of jump feel, floaty, snappy, slippery, {low|zero|moon} gravity, {high|higher|super|heavy} jump, jump {higher|really high|super high}, super speed',
    'tùy chỉnh cảm giác nhảy, trọng lực thấp, không trọng lực, trơn trượt, nhảy cao hơn',
  ),
];
