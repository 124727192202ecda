import { arcadeReader } from '../../../understand/arcade/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import {
  type Clue,
  either,
  evenRefused,
  GATHERS,
  heroIs,
  not,
  phrases,
  sign,
  uses,
} from '../../../understand/signs.ts';
import { is, thingOf } from '../../../understand/term.ts';
import { JUMPS } from '../../platformer/read/reader.ts';
import { SNAKE_STYLE } from '../style.ts';
import { SNAKE_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const LENGTHENS = phrases(
  `{get|grow|become|make it|make him|make her|make you} {a bit|a little|} longer, longer and longer, longer {every|each} time, longer with {every|each}, stretch longer, {get|grow} long, grow a {segment|tail}, {tail|body|line|train} {grow|get}, growing tail, add a {carriage|segment|wagon}, conga line, {follow|trail} {along|} in a {line|chain|row}, {line|chain|train} behind {him|her|you|it|me}, {add|join} {to|} {the|your|its|his|her} {tail|chain}`,
  'càng {ăn|} {càng|} dài, dài {ra|thêm|dần}, nối đuôi, thêm {một|1} {toa|đốt|khúc}, đuôi càng dài, nối {thành hàng|vào đuôi}',
  "más larga, más largo, s'allonge, länger wird, wird länger, mais {comprida|longa}, 变长, 越吃越长, 長くなる",
);
const OWN_TAIL = evenRefused(
  phrases(
    '{into|bite|hit|touch|avoid|eat} {its|your|his|her|my} own {tail|body}, {into|bite|hit} {its|your} tail, {into|bite|hit} {itself|yourself}, cross {itself|yourself}',
    '{trúng|vào|phải|cắn|đụng} {đuôi|thân} {mình|của mình|nó}, {tự cắn|cắn trúng|cắn vào|cắn phải|đâm vào} đuôi',
    'propia cola, própria cauda, sa queue, eigenen schwanz',
  ),
);
const NOKIA = phrases('nokia, 3310', 'nokia, {điện thoại|máy} cục gạch', 'nokia');
const SNAKES = phrases(
  'snake, snek, worm',
  'rắn',
  'viborita, culebrita, cobrinha, serpiente, serpent, schlange, snake',
);
const IS_SNAKE = heroIs(/^(snake|cobra)$/);
const EATS = uses(/^(eat|gobble|munch|swallow|ăn|come|mange|frisst|吃)$/);

/** With no article it is the game: "snake with portals", "like snake", "snake but it's a dog". */
const IS_NAMED: Clue = ({ terms, words }) =>
  terms.some((term, at) => {
    if (!/^(snake|snek)$/.test(term.phrase) || term.plural || term.negated || term.possessive) return false;
    const [previous, next] = [terms[at - 1], terms[at + 1]];
    const opens =
      previous === undefined ||
      is(previous, 'like', 'game', 'palette', 'difficulty', 'stop') ||
      /^(play|make|want|of)$/.test(previous.phrase);
    return (
      words.tongue !== 'en' || (opens && (!is(next, 'verb', 'thing', 'part', 'kind') || thingOf(next) === 'snake'))
    );
  });

export const SNAKE_READER: KindReader = arcadeReader({
  style: SNAKE_STYLE,
  words: SNAKE_WORDS,
  has: [],
  recast,
  signs: [
    sign(6, LENGTHENS),
    sign(6, OWN_TAIL),
    sign(6, NOKIA, SNAKES),
    sign(6, IS_NAMED),
    sign(4, phrases('', '{game|trò|trò chơi} {con|} rắn', 'viborita, cobrinha, culebrita')),
    sign(2, IS_SNAKE, EATS, not(JUMPS)),
    sign(
      3,
      either(IS_SNAKE, heroIs(/^(worm|caterpillar)$/)),
      GATHERS,
      phrases('grow, get bigger', 'lớn {lên|dần}, to ra', 'crece, cresce, grandit'),
    ),
  ],
  implied: [],
});
