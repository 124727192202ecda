import { given } from '../../understand/action/words.ts';
import { fittings, telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

const MAZE = { is: 'kind', kind: 'maze' } as const;

/** What makers call a maze game. */
export const MAZE_NAMES: readonly Entry[] = [
  {
    sense: MAZE,
    en: '{ms|mrs|miss|} {pac man|pacman|packman|pakman|pack man}, {maze|labyrinth} {game|chase|runner|puzzle}',
    vi: 'pacman, pac man, {game|trò|trò chơi} {mê cung|ăn chấm|ăn đậu}',
    abroad: 'comecocos, come come, パックマン, 吃豆人, 吃豆豆',
  },
  {
    // Another kind may be set in one.
    sense: { ...MAZE, weight: 14, isWish: true },
    en: 'maze, labyrinth, {hedge|corn} maze',
    vi: 'mê cung, mê lộ, ma trận',
    abroad: 'laberinto, labyrinthe, labirinto, labyrinth, irrgarten, лабиринт, 迷路, 迷宫, 미로',
  },
];

export const MAZE_WORDS: readonly Entry[] = [
  given(
    `power {pellet|pill}, energizer, energiser, dead end, wrong turn, loop, key, {side|warp} tunnel, {random|generated|different|new} {maze|layout}`,
    'viên {sức mạnh|năng lượng|thuốc}, ngõ cụt, đường cụt, chìa khóa',
  ),
  telling(
    `{twisty|winding|twisting|twisted|narrow} {corridor|passage|path|hallway}, {eat|chase|bite} them {back|for a while}, turn the tables, turn blue, puzzle,
      solve, in the {middle|centre|center}, without {getting|being} caught`,
    '{đường|lối đi|hành lang} {ngoằn ngoèo|quanh co}, ăn {lại|ngược lại}, giải, giải đố',
  ),
  {
    ...verb(
      'move',
      `{find|look for|search for|seek} {the|a|his|her|their|your|its|my} {way out|exit} {of|}, get out {of|}, way out {of|}`,
      '{tìm|kiếm} {lối|đường|cửa} {ra|thoát} {khỏi|}, ra khỏi, thoát ra {khỏi|}',
      '{encuentra|encontrar|busca|buscar} la salida, {trouve|trouver|cherche} la sortie, {acha|achar|encontra|encontrar} a saída, den ausgang, 出口',
    ),
    implies: { is: 'goal', goal: 'exit' },
  },
  verb('attack', '{find|catch|get|see} {him|her|you|me}', ''),
  { sense: { is: 'unit', unit: 'levels' }, en: 'maze, labyrinth', vi: 'mê cung' },
  fittings(
    'maze, labyrinth, dot, pellet, pill, crumb, corridor',
    'mê cung, chấm, chấm {tròn|vàng|nhỏ}, dấu chấm, ngã rẽ',
  ),
];
