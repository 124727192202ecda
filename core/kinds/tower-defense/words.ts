import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

const TOWER_DEFENSE = { is: 'kind', kind: 'tower-defense' } as const;

/** What makers call a tower defence game. */
export const TOWER_DEFENSE_NAMES: readonly Entry[] = [
  {
    sense: TOWER_DEFENSE,
    en: `{tower|towers|castle|base|lane} {defense|defence|defender}, tower def, towerdefense, towerdefence, td, {defense|defence|tower} game,
      plants {vs|v|versus} zombies, pvz, kingdom rush, bloons, btd, fieldrunners, arknights, dungeon defenders, defense grid, gemcraft`,
    vi: `thủ {thành|tháp|trụ}, {phòng thủ|phòng ngự} tháp, tháp phòng thủ, {game|trò|trò chơi} {phòng thủ|xây tháp|xây trụ|giữ thành}, td, pvz, kingdom rush, plants vs zombies,
      hoa quả nổi giận, {cây|hoa quả|thực vật} {bắn|đại chiến} {zombie|thây ma}`,
    abroad: `defensa de {torres|torre}, defesa de {torres|torre}, défense de {tour|tours}, turmverteidigung, plantas {contra|vs} {zombis|zombies|zumbis},
      塔防, 植物大战僵尸, 保卫萝卜, タワーディフェンス`,
  },
];

export const TOWER_DEFENSE_WORDS: readonly Entry[] = [
  given(
    `gold, money, cash, range, splash damage, {upgrade|sell} {them|towers|it}, upgradable, upgradeable, level up, fast forward, double speed,
      {winding|twisty|forking|branching} {path|road}, {armoured|armored|fast|flying} ones`,
    'vàng, tiền, {nâng cấp|bán} {tháp|trụ}, nâng cấp, lên cấp, tầm bắn, tua nhanh, đường {ngoằn ngoèo|quanh co}',
  ),
  telling(
    `{spend|earn|save up|manage} {their|your|my|the|} {gold|money|coins}, think about, along it, in bigger and bigger group, strategically, slow {them|it} down,
      {along|beside|by|down|next to|on} {the|a} {way|path|road|route|lane|track}, thing, at the end of {it|the path|the road}, tower {types|kinds}`,
    `{dọc|ven|bên|hai bên|cạnh} {theo|} {con|} {đường|đường đi|lối đi}, kiếm {tiền|vàng}, làm chậm, lọt {qua|vào}, cuối {con|} đường`,
    'am weg, durchkommen, {en|por} el camino, {no|pelo} caminho, le long du chemin',
  ),
  {
    sense: { is: 'part', part: 'tower' },
    en: 'tower, turret, defender, defence, defense, sentry, unit',
    vi: 'tháp, trụ, tháp canh, ụ súng, chòi canh, quân ta, phe ta',
    abroad: 'torre, torres, torreta, tour, tours, tourelle, turm, türme, 塔, 炮塔, タワー',
  },
  { sense: { is: 'part', part: 'enemy' }, en: 'invader, creep, raider, intruder', vi: 'quân xâm lược, kẻ xâm nhập' },
  verb(
    'hold',
    'place, put, put down, build, plant, station, deploy, position, set up, post, hire, buy, pay for, spend {them|it|gold|coins|money} on, recruit, line up, grow, summon, stick, arrange, plop, {choose|decide|pick} where, upgrade, sell, line {the|a} {garden|} {path|road} with',
    'đặt, xây, xây dựng, dựng, bố trí, trồng, xếp, cắm, mua, thuê, triệu hồi, dàn',
    'bauen, baut, baue, construir, construye, construire, construis, colocar, coloca, poner, pon, placer, place, 建, 建造, 放, 放置, 置く, 建てる',
  ),
  verb(
    'rescue',
    'guard, watch over, shield',
    'canh, canh giữ, giữ, canh gác, gác, trấn giữ, phòng thủ, thủ, che chở',
    `defiende, defienden, defender, protege, protegen, proteger, defende, defendem, protegem, défend, défendent, défendre, protège, protègent, protéger,
      verteidigt, verteidigen, beschützt, beschützen, 保护, 保卫, 守护, 守る, 守って`,
  ),
  verb(
    'fight',
    '{defend|defending|protect|guard} {against|from}, block, halt, freeze, pop, sink, splat, catch, slow down, keep {out|off|away|back}',
    '{không|đừng} {cho|để}, mổ, ngăn, ngăn chặn, chặn đứng, đẩy lùi, ngăn cản, cản trở, phòng thủ trước',
    'aufhalten, stoppen, detener, parar, frenar, arrêter, deter, 挡住, 阻止',
  ),
  // What is kept out is not refused, as it would be after a verb that implies nothing.
  { ...verb('fight', 'keep', ''), implies: { is: 'ability', ability: 'shoot' } },
  verb(
    'attack',
    '{want|try|trying|coming|come} to {eat|steal|get|take|reach|destroy}, get {through|in|past} {to|}, storm, raid, swarm, {is|are} after',
    '{tới|đến|đòi|muốn|định} {ăn|cướp|phá|trộm}',
  ),
  fittings('base, lane, wave, gate, headquarters, hq, village', 'căn cứ, thành, cổng, cổng thành, làng, ngôi làng'),
  { sense: { is: 'thing', id: 'cannon' }, vi: 'pháo, súng thần công', abroad: 'kanonentürme, kanonenturm' },
  { sense: { is: 'thing', id: 'dog' }, en: 'guard dog' },
  { sense: { is: 'thing', id: 'orc' }, abroad: 'orco, ork, orque' },
  { sense: { is: 'thing', id: 'balloon' }, en: 'bloon' },
];
