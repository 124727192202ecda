import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Actor, Level } from '../../schema/game.ts';
import { daylightOf } from '../arcade/levels.ts';

export const PLAYFIELD = 'playfield';

const COLUMNS = 30;
const ROWS = 17;
const FLOOR = (ROWS - 1) * TILE;

/** A terrace and a ledge for onlookers, from the edge of the view to the frame. */
function wing(random: Random): string[] {
  const [top, ledge] = [random.int(12, 14), random.int(5, 7)];
  const step = random.int(top, ROWS - 1);
  return Array.from({ length: ROWS }, (_, row) =>
    row === ledge ? '.====.' : row < top ? '......' : row < step ? '#####.' : '######',
  );
}

/** One view of the place, with an open middle for the board, the hero, and the actor who runs it. */
export function layGrounds(index: number, total: number, idea: string, heroX: number, random: Random): Level {
  const [left, right] = [wing(random), wing(random)];
  const tiles = left.map((cells, row) => {
    const middle = (row === ROWS - 1 ? '#' : '.').repeat(COLUMNS - 2 * cells.length);
    return cells + middle + [...(right[row] ?? '')].reverse().join('');
  });
  const isClimax = index > 0 && index === total - 1;
  return {
    id: `level-${index + 1}`,
    name: '',
    idea,
    light: isClimax ? ['dusk', 'night'] : daylightOf(index),
    tiles,
    actors: [
      { id: 'hero', cast: 'hero', x: heroX, y: FLOOR },
      { id: PLAYFIELD, cast: PLAYFIELD, x: 240, y: 24 },
    ],
    hints: [{ teach: idea, x: 240, y: FLOOR }],
  };
}

/** Where someone stands on the highest of these tiles under `x`. */
export function standOn({ tiles }: Level, tile: '#' | '=', x: number): Pick<Actor, 'x' | 'y'> {
  const row = tiles.findIndex((cells) => cells[Math.floor(x / TILE)] === tile);
  return { x, y: row > 0 ? row * TILE : FLOOR };
}

/** The components that this level's board has of its own. */
export function boardParts(level: Level): Components {
  return level.actors.find(({ cast }) => cast === PLAYFIELD)?.components ?? {};
}

export function setBoardParts(level: Level, chosen: Parameters<typeof components>[0]): void {
  const board = level.actors.find(({ cast }) => cast === PLAYFIELD);
  if (board) board.components = { ...board.components, ...components(chosen) };
}
