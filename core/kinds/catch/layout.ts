import { TILE, VIEW_WIDTH } from '../../../assets-gen/look.ts';
import type { Rainfall } from '../../schema/catalogue/catch.ts';
import type { Level } from '../../schema/game.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';
import { lightOf } from '../arcade/levels.ts';
import { ROWS } from '../arcade/sideways.ts';

const FLOOR_ROW = 15;
export const FLOOR = FLOOR_ROW * TILE;

export const NAMES: Record<Rainfall, Record<Language, string>> = {
  drizzle: { en: 'First Drops', vi: 'Những giọt đầu tiên' },
  ribbons: { en: 'Follow the Ribbon', vi: 'Theo dải lụa' },
  bunches: { en: 'All in a Bunch', vi: 'Rơi cả chùm' },
  zigzags: { en: 'To and Fro', vi: 'Chạy tới chạy lui' },
  gusts: { en: 'Windy Day', vi: 'Ngày lộng gió' },
  cloudburst: { en: 'Cloudburst', vi: 'Mưa như trút' },
};
const MIDDLE_IDEAS: readonly Rainfall[] = ['ribbons', 'bunches', 'gusts', 'zigzags'];

export function layOut({ seed }: Plan, index: number, total: number): Level {
  const between = MIDDLE_IDEAS[(seed + index) % MIDDLE_IDEAS.length] ?? 'ribbons';
  return {
    id: `level-${index + 1}`,
    name: '',
    idea: index === total - 1 ? 'cloudburst' : index === 0 ? 'drizzle' : between,
    light: lightOf(index, total),
    tiles: Array.from({ length: ROWS }, (_, row) => (row < FLOOR_ROW ? '.' : '#').repeat(VIEW_WIDTH / TILE)),
    actors: [
      { id: 'hero', cast: 'hero', x: VIEW_WIDTH / 2, y: FLOOR },
      { id: 'downpour', cast: 'downpour', x: 1, y: 1 },
    ],
    hints: [],
  };
}
