import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

/** What makers call a snake game. The bare word is an animal, and is left to the signs. */
export const SNAKE_NAMES: readonly Entry[] = [
  {
    sense: { is: 'kind', kind: 'snake' },
    en: `{snake|snek} {game|clone|xenzia|io}, {classic|nokia|google} {snake|snek}, game of snake, slither io, slither.io, slitherio, nibbles game, worms zone`,
    vi: 'rắn săn mồi, rắn {nokia|xenzia}',
    abroad: `{juego de la|el de la} {serpiente|viborita|culebrita|culebra}, {jogo|joguinho} da {cobrinha|cobra|minhoca}, jeu du serpent, schlangenspiel,
      贪吃蛇, ヘビゲーム, スネークゲーム, змейка`,
  },
];

export const SNAKE_WORDS: readonly Entry[] = [
  given('portal, teleporter, wrap around, wraparound', 'cổng {dịch chuyển|không gian}, dịch chuyển, xuyên tường'),
  telling(
    `{get|grow|become|stretch|make him|make her|make you|make it|} {long|longer|bigger} {and longer|and bigger|}, grow, grow {a|his|her|its|your} {tail|segment}, {growing|long} tail, {on|like on|from} {my|the|an|a} {old|} nokia {phone|},
      nokia {phone|3310|}, 3310, {mustnt|must not|dont|do not|cant|without|never|not|avoid|} {bump into|crash into|run into|hit|bite|touch|eat} {itself|yourself|himself|herself|myself},
      {mustnt|must not|dont|do not|cant|without|never|not|avoid|} {bump into|crash into|run into|hit|bite|touch|eat} {its|your|his|her|my} {own|} {tail|body},
      add {a|an|another|one} {carriage|segment|wagon|car|link|section}, conga line, {follow|} {in|join|into} {a|the} {line|chain}, single file, follow {behind|along}, trail behind`,
    `càng {ăn|} {càng|} dài {ra|}, ăn càng nhiều càng dài, {thì|là|sẽ|để|} {dài|lớn|to} {ra|thêm|dần|lên}, {đừng|không được|không|tránh|} {tự|} {cắn|đâm|đụng|chạm} {trúng|vào|phải|} {đuôi|thân} {mình|nó|của mình|},
      {điện thoại|máy|} {cục gạch|nokia|1280}, nối đuôi {nhau|}, {mọc|} thêm {một|1} {toa|đốt|khúc}`,
    "se hace más {larga|largo}, crece, s'allonge, grandit, länger wird, wird länger, cresce, 变长, 越吃越长",
  ),
  verb('collect', 'chase, chase after', 'săn, săn bắt, đón'),
  { sense: { is: 'a' }, en: 'a {line|chain|conga line|string} of' },
  fittings('segment, grid, border, line, dot', 'thân, đốt, toa'),
  { sense: { is: 'thing', id: 'train' }, vi: 'đoàn tàu' },
  { sense: { is: 'thing', id: 'man' }, en: 'passenger', vi: 'hành khách, khách' },
];
