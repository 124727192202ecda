import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

const RUNNER = { is: 'kind', kind: 'runner' } as const;

/** What makers call a runner, on foot or on the wing. */
export const RUNNER_NAMES: readonly Entry[] = [
  {
    sense: RUNNER,
    en: `{endless|infinite|auto|automatic|side scrolling|one button} {runner|running|run|flyer|flier}, autorunner, {runner|running|flapping} game, temple run,
      subway {surfers|surfer|surf}, geometry dash, jetpack joyride, canabalt, sonic dash, minion rush, tiny wings, cookie run, robot unicorn attack,
      flappy, flappy bird, flappybird, {chrome|google|offline|no internet|no wifi} {dino|dinosaur|t rex}, dino run, the {dino|dinosaur} game`,
    vi: `flappy, flappy bird, temple run, subway surfers, chạy {vô tận|bất tận|vô hạn}, {game|trò|trò chơi} chạy {bộ|vượt chướng ngại vật|né chướng ngại vật}, khủng long {chrome|google|mất mạng|mất mạng internet}`,
    abroad: `corrida infinita, {carrera|corredor} {infinita|infinito|sin fin}, course {infinie|sans fin}, endlosläufer, 跑酷, 神庙逃亡, ランゲーム, フラッピーバード`,
  },
  { sense: { ...RUNNER, weight: 8, isWish: true }, en: 'runner' },
];

export const RUNNER_WORDS: readonly Entry[] = [
  given(
    `endless {mode|level|play|}, {infinite|never ending} {level|stage}, {level|it|game} {go on forever|never end}, best distance`,
    'vô tận, bất tận, {chế độ|màn} vô tận',
  ),
  telling(
    `{by|on} {itself|herself|himself|its own|her own|his own}, never {stop|end} {running|}, {cant|cannot|doesnt|wont|without} stop {running|}, endlessly, non stop,
      {see|} how far {you|i|he|she|it|} {can|} {get|go|run|}, as far as {you can|i can|he can|she can|it can|possible}, {that game|} chrome {show|}, google, browser,
      {when|} {the|my|your|} {wifi|internet} {is|go|} {down|off|out}, {when|} {there is|theres|you have|} no {internet|wifi}, offline, press jump, by tapping,
      {tap|click|press} to {keep|stay}, {stay|keep it|keep him|keep her|} in the air, {stay|} {airborne|aloft|afloat}, {its|his|her|their|your} wing, or duck, and duck, to duck`,
    `tự {động|} chạy, không {dừng|ngừng|nghỉ} {lại|}, càng xa càng tốt, xa nhất {có thể|}, {khi|lúc|} {mất|rớt} {mạng|mạng internet|wifi}, chrome, google,
      {chạm|bấm|nhấn|nhấp} để, {bấm|nhấn} nhảy, trên không`,
    'sin parar, sans fin, sem parar, sans arrêt',
  ),
  verb('move', 'sprint, dash, hover, swim, {can|able to} fly', 'vỗ cánh, đập cánh, cúi, cúi {xuống|người}, lướt, bơi'),
  verb(
    'avoid',
    'hurdle, {slide|duck|roll} under, {squeeze|fly|flap|weave|swim} between',
    '{trượt|chui|cúi|bay|luồn} {qua|dưới}, nhảy né, gặp',
  ),
  fittings(
    '{green|} pipe, hurdles, opening, lane, stalactite',
    'ống, ống {nước|cống}, cột, khe {hở|hẹp}, khoảng trống',
    'tubo, tubería, tuyau, cano, röhre',
  ),
];
