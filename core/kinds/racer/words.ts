import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

const RACER = { is: 'kind', kind: 'racer' } as const;

/** What makers call a racing game. */
export const RACER_NAMES: readonly Entry[] = [
  {
    sense: RACER,
    en: `{racing|race|racer|driving|karting|kart|rally} game, {kart|arcade|top down|street|drag} {racer|racing}, mario kart, mariokart, need for speed, forza, gran turismo,
      micro machines, road fighter, crash team racing, f zero, trackmania, grand prix, formula {1|one}, nascar, motogp, go karting`,
    vi: 'mario kart, công thức {1|một}, zing speed, zingspeed',
    abroad: `{juego|jogo} de {carreras|corrida}, jeu de course, rennspiel, autorennen, wettrennen, レースゲーム, マリオカート, 赛车游戏, 跑跑卡丁车, гонки, balapan`,
  },
  {
    sense: { ...RACER, weight: 12, isWish: true },
    en: 'racing, racer',
    vi: 'đua, {cuộc|giải|trường|chạy|thi} đua',
    abroad: 'carrera, carreras, course, rennen, corrida, corsa, gara, レース, 赛车, 赛跑, 竞速, 레이싱',
  },
  { sense: { is: 'verb', frame: 'move' }, implies: { ...RACER, weight: 8 }, en: 'race, rase' },
  { sense: { is: 'verb', frame: 'avoid' }, en: 'overtake' },
];

export const RACER_WORDS: readonly Entry[] = [
  given(
    `lap, {boost|speed} pad, ramp, {oil|} slick, oil {spill|patch|}, {hairpin|sharp|tight|} {bend|turn|curve}, drift, drifting, checkered flag, chequered flag, podium,
      {oncoming|other|} traffic, other {car|racer|driver|vehicle|kart}, rival {car|racer|driver}, time trial, timer, {against|beat} the clock, championship, tournament`,
    `vòng, vòng đua, khúc cua, ôm cua, vào cua, drift, vũng dầu, {các|những|mấy} {chiếc|} xe khác, xe khác, xe ngược chiều, xe cộ, giao thông, dòng xe, tay đua khác, tính giờ`,
    'vuelta, vueltas, volta, voltas, runde, runden',
  ),
  {
    sense: { is: 'ability', ability: 'dash' },
    en: 'nitro, turbo, boost, booster, speed boost',
    vi: 'nitro, tăng tốc, bứt tốc',
  },
  {
    sense: { is: 'unit', unit: 'levels' },
    en: 'race, track, course, circuit',
    vi: '{đường|chặng|cuộc} đua',
    abroad: 'pistas, circuitos, circuits, strecken',
  },
  telling(
    `{to|} {get to|reach|cross} the finish {line|} first, {come|finish|be|get there|arrive} first, {in|for|} first place, {to|} win the {race|cup|trophy}, {to see|} {who is|whos} {the|} fastest, first {one|} to the {finish|bottom|end} {line|} {win|},
      {really|very|super} fast, {as|} fast as {you can|possible}, simulator, sim, f1, rally, floor it, vroom, each other`,
    `{để|} về {đích đầu tiên|nhất|đích trước|đích trước tiên}, giành {cúp|giải|hạng nhất|chức vô địch}, thật nhanh, f1, với nhau, giữa, {xem|} ai nhanh {hơn|nhất}`,
  ),
  verb(
    'hold',
    'steer, pedal, at the wheel of, behind the wheel of',
    'đạp, chèo, cầm lái',
    'conduce, maneja, conduit, fährt, dirige, pilota',
  ),
  verb(
    'move',
    'speed, speed {down|along|through}, zoom',
    'phóng, lạng lách, tranh tài, thi {chạy|bơi|bay}, chạy thi, thi tài',
  ),
  verb(
    'avoid',
    'pass, outrace, {weave|swerve} {through|around|between|in and out of}, swerve, compete {with|against}',
    'vượt, vượt {mặt|hết}, {đua|thi|thi đấu} {với|cùng}',
  ),
  fittings(
    '{race|racing|} track, racetrack, raceway, speedway, circuit, highway, motorway, freeway, lane',
    'đường {đua|cao tốc|trường}, xa lộ, quốc lộ, làn {đường|}, vạch đích',
    'pista, carretera, estrada, autobahn, autoroute',
  ),
  { sense: { is: 'thing', id: 'traffic-cone' }, en: 'cone' },
  { sense: { is: 'thing', id: 'go-kart' }, en: 'kart' },
  { sense: { is: 'thing', id: 'banana' }, en: 'banana {peel|skin}', vi: 'vỏ chuối' },
];
