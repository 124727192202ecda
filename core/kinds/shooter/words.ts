import { given } from '../../understand/action/words.ts';
import type { Entry } from '../../understand/sense.ts';

const FAMOUS = `galaga, galaxian, space invaders, chicken invaders, r type, gradius, 1942, 1943, raiden, xevious, touhou,
  ikaruga, star fox, starfox, sky force, tyrian, darius, dodonpachi, parodius, twinbee, fantasy zone, thunder force,
  life force, space impact, river raid, jamestown, resogun, aero fighters, strikers 1945, galaxy attack, shmup, danmaku,
  shoot {em|them} up, shootemup, bullet hell, spaceshooter`;
/** Whoever says only "shooter" may yet want to jump about, or to be seen from above. */
const ANY_SHOOTER = { is: 'kind', kind: 'shooter', weight: 6 } as const;

/** What makers call a scrolling shooter. */
export const SHOOTER_NAMES: readonly Entry[] = [
  {
    sense: { is: 'kind', kind: 'shooter' },
    en: `${FAMOUS}, {scrolling|side scrolling|sidescrolling|sideways|vertical|horizontal|upward|flying|arcade|fixed|rail} shooter,
      {asteroids|invaders} {arcade|} {game|clone}, {like|classic} asteroids, asteroids but, defender style, vertical scroller, {air|aerial} combat`,
    vi: `${FAMOUS}, {game|trò} không chiến, {game|trò|trò chơi|kiểu} bắn {máy bay|phi thuyền|tàu vũ trụ}, {game|trò|kiểu} bắn ruồi`,
    abroad: 'シューティング, matamarcianos, marcianitos, 飞机大战, 雷电, 弾幕, 弹幕, インベーダー',
  },
  {
    sense: ANY_SHOOTER,
    en: 'shooter, shooting game, shooty game, pew pew',
    vi: '{game|trò|trò chơi|kiểu|thể loại} bắn súng, shooter',
    abroad: '{juego|jogo} de {disparos|naves|nave|tiro}, jeu de tir, ballerspiel, 射击游戏',
  },
  { sense: { is: 'verb', frame: 'fight' }, implies: ANY_SHOOTER, vi: '{game|trò|trò chơi|kiểu} bắn' },
];

export const SHOOTER_WORDS: readonly Entry[] = [
  given(
    `upgrade, {more|bigger|better|extra} {gun|weapon}, screen {moves|scrolls} {by itself|}, {weapon|gun} upgrade, upgrade {my|your|the|his|her} {weapon|gun|ship}, {spread|triple|double|homing} {shot|gun|fire},
      homing {missile|rocket|bullet|}, chain, formation, {bullet|} pattern, parallax, {auto|} {scroll|scrolling}, autoscroll,
      scrolls {by|past|along}, vertical, vertically, horizontal, horizontally, sideways, upward, upwards, {up|down} the screen,
      left to right, {space|air|sky} {battle|war|combat}, boss {fight|battle|} {at the end of|on|in|after|for|} {every|each} {level|stage},
      shoot back, on {a|her|his} {broom|broomstick}`,
    `nâng cấp {súng|đạn|vũ khí|}, đạn {chùm|đuổi|tỏa}, đội hình, {màn hình|} {tự cuộn|cuộn tự động|cuộn}, {màn hình|chiều|cuộn|kiểu} {dọc|ngang},
      từ dưới lên, trái sang phải, mỗi màn {có|} {một|1|} {con|} {trùm|boss}, bắn trả, cưỡi chổi`,
  ),
  { sense: { is: 'verb', frame: 'move' }, en: 'scroll, {can|able to} fly', vi: 'bay {ngang|dọc|lên|lượn}' },
  { sense: { is: 'verb', frame: 'avoid' }, en: '{get|fly|weave|steer|navigate} through' },
  { sense: { is: 'place', place: 'beach' }, en: '{over|above} the {ocean|sea}', vi: 'trên {mặt|} biển' },
  { sense: { is: 'thing', id: 'asteroid' }, en: 'asteroid {field|belt|storm}', vi: '{bãi|vành đai|mưa} thiên thạch' },
  { sense: { is: 'thing', id: 'comet' }, en: 'meteor {shower|storm|field}' },
  { sense: { is: 'thing', id: 'spaceship' }, en: 'starship' },
  { sense: { is: 'thing', id: 'sea-mine' }, en: 'mine', vi: 'mìn, thủy lôi' },
  { sense: { is: 'thing', id: 'star-fighter' }, en: 'xwing, x wing' },
  { sense: { is: 'thing', id: 'alien-ship' }, en: 'tie fighter' },
  {
    sense: { is: 'thing', id: 'fighter-jet' },
    en: 'jet, warplane, fighter {pilot|plane|}',
    vi: 'chiến cơ, máy bay chiến đấu',
  },
];
