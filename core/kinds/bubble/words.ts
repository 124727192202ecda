import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

const BUBBLE = { is: 'kind', kind: 'bubble' } as const;

/** What makers call a bubble shooter. */
export const BUBBLE_NAMES: readonly Entry[] = [
  {
    sense: BUBBLE,
    en: `bubble {shooter|shooting|shoot|popper|popping|pop|game|blast|blaster|witch|match|matching|puzzle|buster}, bubbleshooter, marble shooter,
      puzzle {bobble|bubble}, bust a move, snood, frozen bubble, panda pop, dynomite`,
    vi: '{game|trò|trò chơi|kiểu} bắn {trứng|bóng|bong bóng|bi|bóng màu}, bắn trứng khủng long, bắn bóng màu',
    abroad: `{dispara|disparar|lanza|explotar|reventar|juego de} burbujas, {estourar|estoura|atirar|jogo de} bolhas, {tir|jeu} de bulles, éclater des bulles,
      泡泡龙, 泡泡射击, パズルボブル, バブルシューター`,
  },
  { sense: { ...BUBBLE, weight: 12, isWish: true }, en: 'bubble bobble', vi: 'bắn {bóng|bong bóng}' },
];

export const BUBBLE_WORDS: readonly Entry[] = [
  given(
    `{aiming|aim|guide|dotted} {line|guide}, {special|rainbow} {bubble|ball}, chain reaction, cluster, launcher, {lowering|dropping|descending} ceiling`,
    'đường ngắm, bóng {đặc biệt|cầu vồng}',
  ),
  telling(
    `{match|matching|pop|group of|groups of|sets of|in|} {three|3|threes} {or more|} {of the same|of a kind|in a row|alike|matching|the same} {colour|color|kind|type|},
      {three|3} or more, in threes, {of|} {the|} same {colour|color|kind|type}, {by|matching|match|match the} {colour|color}, {do|doing} the {aiming|shooting},
      bounce off {the|} wall, ceiling {come down|drop|lower|}, clear the {board|screen}, {into|in|make} {group|set|cluster} {of|}, {they|them} {pop|burst|touch|disappear|vanish|fall|drop|drop off|stick|explode}, {make|} {set|group} of {three|3}, upwards, same touch, puzzle, saga, colourful, colorful`,
    `trùng màu, lên trên, {ba|3} {quả|viên|trái|cái|con|} {trở lên|} {cùng màu|giống nhau|cùng loại}, cùng {màu|loại}, giống nhau, {thì|là|sẽ|cho} {nổ|vỡ|rơi|rớt|rụng|biến mất} {xuống|}, {nhiều|đủ} màu,
      {nảy|dội} {vào|} tường, trần {hạ|tụt} {xuống|dần}, dynomite`,
    'del mismo color, da mesma cor, de même couleur, gleicher farbe, 同色, 同じ色',
  ),
  verb(
    'collect',
    `match, match {three|3}, burst, clear, aim, shoot, fire, launch, throw, spit, swap, blow, blast, {shoot|aim|fire} at`,
    'bắn, ngắm, ngắm bắn, ném, thổi, ghép, làm {nổ|vỡ}, bắn {vỡ|nổ|rơi}, phá',
    'dispara, lanza, explota, revienta, estoura, atira, éclate, tire, schießt, 射, 消除',
  ),
  fittings(
    '{coloured|colored|colour|color|} {bubble|ball|orb}, board, grid, {little|} cannon, shooter',
    '{quả|trái|} {bong bóng|bóng|bóng màu}',
    'burbuja, bolha, bulle, blase, 泡泡, バブル',
  ),
];
