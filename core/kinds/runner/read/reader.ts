import { arcadeReader } from '../../../understand/arcade/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import {
  DODGES,
  either,
  evenRefused,
  FIGHTS,
  not,
  phrases,
  SHOOTS,
  several,
  sign,
  uses,
} from '../../../understand/signs.ts';
import { JUMPS } from '../../platformer/read/reader.ts';
import { RUNNER_STYLE } from '../style.ts';
import { RUNNER_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const RUNS_ON = evenRefused(
  phrases(
    `{run|go|move|gallop|roll|sprint} {forward|along|} {by|on} {itself|herself|himself|its own|her own|his own}, auto run, autorun, automatically run,
      {never|cant|doesnt|wont|without} stop running, {run|gallop|sprint} {and run|forever|endlessly|automatically|nonstop|non stop|without stopping}, keep running, always running,
      run and never stop`,
    'tự {động|} chạy, {chạy|phi} {mãi|hoài|miết|liên tục|không ngừng|không dừng|không nghỉ}',
    '{corre|correr|corriendo} sin parar, {court|courir} sans {fin|arrêt}, {corre|correr|correndo} sem parar, {rennt|läuft} {endlos|immer weiter}, 不停地跑, 一直跑, 走り続ける',
  ),
);
const OFFLINE = evenRefused(
  phrases(
    '{wifi|internet} {is|go|} {down|off|out}, no {internet|wifi}, chrome, offline',
    '{mất|rớt} {mạng internet|wifi}, {khi|lúc} {mất|rớt} mạng, chrome',
  ),
);
const DINOSAUR = phrases('dino, dinosaur, t rex, cactus, cacti, that game', 'khủng long, xương rồng');
const FAR = phrases(
  'as far as {you|i|he|she|it|possible}, how far, distance',
  'càng xa càng tốt, xa nhất, được bao xa',
);
const FASTER = phrases(
  'faster and faster, {get|go|keep getting} faster, speed up, {quicker|faster} {all the time|and quicker|the longer|over time}',
  'càng nhanh, nhanh dần, tốc độ tăng',
);
const RUNS = phrases('run, gallop, sprint, skate, roll, ski, surf, slide, dash', 'chạy, trượt, phi');
const ONE_BUTTON = phrases(
  '{one|1|single} {button|tap|touch}, {tap|click|press} to jump, {just|only} {press|tap} jump',
  '{một|1} {nút|chạm}, {chỉ việc|chỉ cần} {bấm|nhấn|chạm}, {bấm|chạm|nhấn} để nhảy',
);
const SLIDES = phrases(
  '{jump|jumping} {and|or} {slide|duck}, {slide|duck} under, {three|3} lanes',
  'nhảy {và|hoặc|với} {trượt|cúi}',
);
const ENDLESS = evenRefused(
  phrases(
    'forever, endlessly, never {stop|end}, endless {road|track|desert|street}, {until|till} {you|he|she|it|i} {crash|trip|hit}',
    'vô tận, không bao giờ dừng, không {có|} điểm dừng',
  ),
);
const OBSTACLES = phrases('obstacle, hurdle', 'chướng ngại, vật cản');
const TAPS_TO_FLY = phrases(
  '{tap|click|press|tapping|space|hold} to {flap|keep|fly|stay|rise|swim|go up|float}, {each|every} {tap|click} {make|flap}, {tap|click} {the screen|} so',
  '{chạm|bấm|nhấn|nhấp} {màn hình|} {để|cho} {nó|chim|} {bay|vỗ cánh|đập cánh|bơi|nổi}',
);
const FLIES = phrases(
  'flap, fly, flutter, swim, in the air',
  'bay, vỗ cánh, đập cánh',
  'vuela, volar, vole, voa, voar, fliegt',
);
const GAPS = phrases(
  '{through|between|dodge|avoid|past} {the|} {green|narrow|little|} {gap|pipe|pillar|column|opening}',
  '{qua|giữa|né|tránh} {các|những|mấy|} {cái|} {ống|khe|cột}',
  'tubos, tuberías, tuyaux, canos, röhren',
);
const FLAPPY = uses(/^(flapp|jetpack joyride|tiny wings|フラッピー)|fl[iy]er$/);

export const RUNNER_READER: KindReader = arcadeReader({
  style: RUNNER_STYLE,
  words: RUNNER_WORDS,
  has: ['jumping', 'glide', 'leaps', 'floaty', 'water'],
  recast,
  signs: [
    sign(10, RUNS_ON),
    sign(10, OFFLINE, DINOSAUR),
    sign(10, TAPS_TO_FLY),
    sign(8, phrases('tap, click, press, spacebar', 'chạm, bấm, nhấn, nhấp'), phrases('flap', 'vỗ cánh, đập cánh')),
    sign(5, FLIES, GAPS, not(SHOOTS)),
    sign(4, FAR, either(RUNS, FLIES, JUMPS, DODGES), not(FIGHTS)),
    sign(4, FASTER, RUNS),
    sign(4, either(FAR, FASTER), JUMPS, RUNS),
    sign(8, ONE_BUTTON, either(RUNS, FLIES, JUMPS)),
    sign(2, ONE_BUTTON),
    sign(
      4,
      phrases('tap, by clicking', '{chạm|nhấp} {màn hình|để}'),
      either(FLIES, RUNS, phrases('{from|without} {touching|hitting|falling}, drift, afloat', 'không {bị|} rơi')),
    ),
    sign(7, either(RUNS, JUMPS), several(2, FAR, FASTER, ONE_BUTTON, SLIDES, ENDLESS, OBSTACLES)),
    sign(8, either(RUNS, JUMPS), ENDLESS, not(FIGHTS)),
    sign(5, phrases('bird', 'chim'), phrases('pipe', 'ống')),
    sign(4, SLIDES, RUNS),
    sign(4, SLIDES, RUNS, JUMPS),
  ],
  implied: [
    { clues: [either(FLAPPY, TAPS_TO_FLY, phrases('pipe', 'ống'))], form: 'flap' },
    { clues: [FLIES, not(either(RUNS, JUMPS))], form: 'flap' },
    { clues: [either(RUNS, JUMPS)], form: 'run' },
    { clues: [uses(/^flappy ?bird$/)], hero: 'bird' },
    {
      clues: [either(OFFLINE, uses(/ (dino|dinosaur|t rex)$|^dino run$|^the dino|^khủng long (chrome|google|mất)/))],
      hero: 't-rex',
      hazard: 'cactus',
      place: 'desert',
    },
    { clues: [uses(/^(temple run|神庙逃亡)$/)], hero: 'explorer', place: 'jungle' },
    { clues: [uses(/^(subway surf|canabalt)/)], place: 'city' },
  ],
});
