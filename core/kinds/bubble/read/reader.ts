import { arcadeReader } from '../../../understand/arcade/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { either, phrases, SHOOTS, several, sign, uses } from '../../../understand/signs.ts';
import { BUBBLE_STYLE } from '../style.ts';
import { BUBBLE_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const BUBBLES = phrases('bubble', 'bong bóng', 'burbujas, bolhas, bulles, blasen, 泡泡, バブル');
const BALLS = phrases('ball, orb, marble', 'bóng, bi, trứng', 'bolas, bolitas, boules, kugeln');
const ALIKE = phrases(
  '{three|3} {of|or more|in a row|alike|the same|together|identical}, in threes, {set|group|cluster} of {three|3}, identical, {colour|color} match, same {colour|color|kind}, matching, match, by {colour|color}',
  '{cùng|trùng|chung} {màu|loại}, giống màu, giống nhau, {ba|3} {quả|viên|trái}',
  'mismo color, mesma cor, même couleur, gleicher farbe, 同色, 同じ色',
);
const POPS = phrases(
  'pop, burst, explode, disappear, vanish, {drop|fall} off, they stick',
  'nổ, vỡ, biến mất, rụng, rớt, dính',
  'explotan, explota, revienta, estoura, estouram, éclate, platzen, 消',
);
const CLUSTERS = phrases(
  'group of, cluster, clear the {board|screen}, ceiling, {off|against} the wall',
  'chùm, cụm, trần, dọn sạch',
);
const AIMS = either(SHOOTS, phrases('aim, launch, fire, blow, flick, cannon, launcher', 'ngắm, bắn'));

export const BUBBLE_READER: KindReader = arcadeReader({
  style: BUBBLE_STYLE,
  words: BUBBLE_WORDS,
  has: ['shoot', 'water'],
  recast,
  signs: [
    sign(6, ALIKE, either(AIMS, BUBBLES), either(POPS, BUBBLES, BALLS)),
    sign(3, ALIKE, POPS),
    sign(5, AIMS, ALIKE),
    sign(4, several(3, ALIKE, AIMS, either(BUBBLES, BALLS), POPS, CLUSTERS)),
    sign(3, BUBBLES, POPS),
    sign(3, BUBBLES, AIMS, ({ mentions }) => !mentions.some(({ slot }) => slot === 'enemy' || slot === 'threat')),
    sign(3, BUBBLES, POPS, AIMS),
    sign(3, either(BUBBLES, BALLS), AIMS, phrases('ceiling, coloured, colored', 'trần, {nhiều|đủ} màu')),
    sign(4, phrases('', 'bắn trứng'), ({ hero }) => hero === undefined),
    // "Bắn bong bóng vào cua" fires them at somebody.
    sign(-12, phrases('', 'bắn {bóng|bong bóng} {vào|nhốt|diệt}')),
  ],
  implied: [
    { clues: [uses(/^bắn trứng khủng long$|dynomite/)], hero: 't-rex', pickup: 'egg' },
    { clues: [uses(/bắn trứng$/)], pickup: 'egg' },
    { clues: [uses(/^panda pop$/)], hero: 'panda' },
    { clues: [uses(/^bubble witch$/)], hero: 'witch' },
  ],
});
