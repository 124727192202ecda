import { arcadeReader } from '../../../understand/arcade/read.ts';
import type { KindReader } from '../../../understand/reading.ts';
import { ARMED, either, not, phrases, sign, uses } from '../../../understand/signs.ts';
import { MAZE_STYLE } from '../style.ts';
import { MAZE_WORDS } from '../words.ts';
import { recast } from './cast.ts';

const PASSAGES = phrases(
  'dead end, {twisty|winding|twisting} {corridor|passage|hallway}, wrong turn, walls everywhere, {only one|the right|which} {path|route|way} {lead|is right}, find the right {path|route|way}',
  'ngõ cụt, đường cụt, {hành lang|lối đi} {ngoằn ngoèo|quanh co}',
  'callejones sin salida, sackgassen, impasses',
);
const DOTS = phrases(
  '{eat|gobble|munch|collect|clear} {up|} {all|every|} {the|} {little|} {dot|pellet}, power {pellet|pill}',
  'ăn {hết|} {các|những|mấy|} {dấu|} chấm',
);
const CORRIDORS = phrases('corridor, hallway, passage, hedges, twists and turns', 'hành lang, ngã rẽ');
const WAY_OUT = phrases(
  '{way|get} out, out of {the|a} {maze|labyrinth}, exit, escape {the|a|from the|from a} {hedge|corn|} {maze|labyrinth}, {lost|trapped|stuck} in, solve, key',
  '{lối|đường|cửa} {ra|thoát}, {ra|thoát} khỏi mê cung, thoát mê cung, lạc {trong|vào}, chìa khóa',
  'salida, salir, sortie, sortir, saída, sair, ausgang, 出口, 走出, 脱出',
);

export const MAZE_READER: KindReader = arcadeReader({
  style: MAZE_STYLE,
  words: MAZE_WORDS,
  has: ['keys'],
  recast,
  signs: [
    sign(5, PASSAGES),
    sign(6, DOTS),
    sign(3, CORRIDORS, either(WAY_OUT, phrases('chased, ghost, escape, lost', 'bị ma, đuổi'))),
    sign(-7, either(ARMED, uses(/^shooter$/))),
    sign(-6, DOTS, phrases('{get|grow} {long|longer}', 'dài')),
  ],
  implied: [
    {
      clues: [
        WAY_OUT,
        not(either(DOTS, uses(/^pa(c|ck|k) ?man$/))),
        ({ mentions }) => !mentions.some(({ slot }) => slot === 'friend'),
      ],
      goal: 'exit',
    },
  ],
});
