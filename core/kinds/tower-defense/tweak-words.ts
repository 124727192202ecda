import { cue } from '../../understand/tweak/cue.ts';
import { ATTACKS } from '../../understand/tweak/cues/weapons.ts';
import { described, type KindTweaks, named, sortOf, topic } from '../../understand/tweak/knobs/table.ts';

const SLOWING = sortOf('tower', 'tower.job', 'slow', { example: 'snowman' });
const SNIPING = sortOf('tower', 'tower.job', 'long', { example: 'archer' });
const SPLASHING = sortOf('tower', 'tower.job', 'splash', { example: 'cannon' });
const RAPID = sortOf('tower', 'tower.job', 'rapid', { example: 'robot' });
const FLYING = sortOf('enemy', 'march.strain', 'flying', { example: 'bat', otherwise: 'plain' });
const ARMOURED = sortOf('enemy', 'march.strain', 'armoured', { example: 'turtle', otherwise: 'plain' });
const SWARMING = sortOf('enemy', 'march.strain', 'swarming', { example: 'ant', otherwise: 'plain' });
const WEAPON = { rate: '-tower.everyTicks', length: 'tower.reachTiles', power: 'tower.damage' } as const;
const TOWER = '{tower|turret}';
const VI_TOWER = '{tháp|trụ}';

/** What makers say about a tower defense that they have played. */
export const TOWER_DEFENSE_TWEAKS: KindTweaks = {
  topics: {
    gold: { any: 'defence.startCoins' },
    income: { any: 'defence.incomePercent' },
    waves: {
      count: 'defence.waves',
      length: 'defence.waves',
      speed: '-defence.breakSeconds',
      health: 'defence.threatPercent',
      power: 'defence.threatPercent',
      size: 'defence.threatPercent',
    },
    pause: { speed: '-defence.breakSeconds', any: 'defence.breakSeconds' },
    refund: { any: 'defence.refundPercent' },
  },
  roles: {
    game: { price: 'tower.price' },
    hero: WEAPON,
    tower: {
      height: 'tower.reachTiles',
      ...WEAPON,
      speed: '-tower.everyTicks',
      health: 'tower.damage',
      price: 'tower.price',
      count: 'sorts',
    },
    friend: { health: 'hero.health.points', power: 'hero.health.points' },
    hazard: { price: 'clutter.price' },
  },
  cues: [
    topic(
      'gold',
      'money, cash, budget, {starting|start|initial} {gold|money|coins|cash}',
      'tiền, {vàng|tiền|xu} {ban đầu|khởi đầu|lúc đầu|đầu trận}, vốn',
    ),
    topic('gold', 'gold', 'vàng', { is: 'style', art: { tint: 'gold' } }),
    topic('gold', 'coins', 'xu', { is: 'noun', role: 'pickup' }),
    topic(
      'gold',
      '{cant|cannot|never} afford {to|} {build|buy|} {anything|}, {run|ran|running} out of {gold|money|coins|cash}, broke',
      '{không|ko|chẳng} đủ {tiền|vàng|xu} {xây|mua|}, {hết|thiếu} {tiền|vàng|xu}',
      { is: 'trouble', scale: 'count', sign: 1 },
    ),
    topic(
      'income',
      'income, reward, bounty, earn {gold|money|coins|}, {gold|money|coins} {per|for each|for every|from each|from} kill, drop {gold|money}',
      'thu nhập, tiền thưởng, {rơi|rớt} {vàng|tiền}, {giết|hạ|diệt} {quái|địch} được',
    ),
    topic(
      'income',
      '{earn|drop|pay|give} more {gold|money|coins}, {earn|pay} more',
      '{rơi|rớt|kiếm} {được|} {nhiều|thêm} {vàng|tiền|xu} {hơn|}',
      { is: 'quality', scale: 'count', sign: 1, compares: true },
    ),
    topic('waves', 'wave', 'đợt, đợt {quái|địch|tấn công|quân}, wave'),
    topic(
      'pause',
      '{time|break|pause|gap|rest} between {the|} waves, break, time to {build|prepare}, {build|prep} time',
      '{thời gian|} nghỉ {giữa các đợt|giữa hai đợt|}, thời gian {giữa các đợt|chuẩn bị|xây}',
    ),
    topic('refund', 'refund, {sell|selling} price', 'tiền {hoàn|bán tháp}, hoàn tiền'),
    named(SLOWING, `{slowing|slow|freeze|freezing|frost|ice} ${TOWER}`, `${VI_TOWER} {làm chậm|băng|đóng băng}`),
    named(SNIPING, `sniper ${TOWER}, long range ${TOWER}, sniper`, `${VI_TOWER} {bắn tỉa|tầm xa|bắn cung}`),
    named(SPLASHING, `{splash|splash damage|bomb|aoe|area|mortar} ${TOWER}`, `${VI_TOWER} {bom|nổ|bắn lan|nổ lan}`),
    named(RAPID, `{rapid|rapid fire|machine gun} ${TOWER}`, `${VI_TOWER} {liên thanh|súng máy}`),
    described(
      SLOWING,
      'slowing, freeze {them|enemies|the enemies|}, {that|which} slow {them|enemies|things|the enemies|} {down|}',
      '{làm chậm|đóng băng} {địch|quái|kẻ địch|quân địch}, đóng băng',
    ),
    described(SPLASHING, '{do|deal|} {splash|area} damage, splash', '{bắn|nổ|sát thương} lan'),
    described(FLYING, 'fly, flying, airborne', '{biết|} bay'),
    described(ARMOURED, 'armoured, armored, armour, armor', '{mặc|bọc|có|} giáp'),
    described(SWARMING, 'swarming, {come|} in swarms', '{đi|} {thành|theo} bầy'),
    cue({ is: 'noun', role: 'tower' }, 'tower, turret, defender, defence, defense', 'tháp, trụ, tháp canh'),
    cue({ is: 'noun', role: 'enemy' }, 'invader, creep, attacker', 'quân địch, quân xâm lược'),
    cue({ is: 'noun', role: 'friend' }, '{the|my|our} base', 'căn cứ, nhà chính'),
    cue({ is: 'quality', scale: 'price', sign: -1 }, 'cheap, affordable', 'rẻ'),
    cue({ is: 'quality', scale: 'price', sign: 1 }, 'expensive, pricey, costly', 'đắt, mắc, tốn tiền'),
    cue({ is: 'measure', scale: 'price' }, 'price, cost', 'giá, giá tiền, chi phí'),
    cue({ ...ATTACKS, weapon: 'damage' }, 'damage', 'sát thương'),
    cue({ is: 'measure', scale: 'levels' }, 'maps', ''),
    cue({ is: 'quality', scale: 'power', sign: 1, compares: true }, 'hit harder', ''),
    cue('terrain', 'road, path, route', 'đường, con đường'),
    cue('given', 'upgrade, sell, {fast forward|double speed} {button|}, wave preview', 'nâng cấp, bán, tua nhanh'),
    cue(
      'idle',
      'start with, {at|in} the {start|beginning}, to {start|begin} with, build, reach',
      'xây, lúc đầu, ban đầu',
    ),
  ],
};
