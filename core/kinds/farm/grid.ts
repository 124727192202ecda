import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';

/** The outdoors. The rows below it hold the inside of the house. */
export const LAND = { columns: 44, rows: 28 };

/** With the field's fence built. `kinds/farm/yard.gd` has the same list. */
export const CLOSED = '~#+x';

export interface Cell {
  x: number;
  y: number;
}

export function cellsOf(tiles: readonly string[], mark: string): Cell[] {
  return tiles.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === mark ? { x, y } : [])));
}

/** Where the feet are of someone in the middle of a cell. */
export function standing({ x, y }: Cell): Cell {
  return { x: x * TILE + 8, y: y * TILE + 11 };
}

export function cellAt({ x, y }: Cell): Cell {
  return { x: Math.floor(x / TILE), y: Math.floor((y - 3) / TILE) };
}

export function coveredBy({ x, y, components: { footprint } }: Placed): Cell[] {
  const { acrossTiles = 1, deepTiles = 1 } = footprint ?? {};
  const first = cellAt({ x: x - ((acrossTiles - 1) * TILE) / 2, y });
  return Array.from({ length: acrossTiles * deepTiles }, (_, index) => ({
    x: first.x + (index % acrossTiles),
    y: first.y - Math.floor(index / acrossTiles),
  }));
}

export function neighbours({ x, y }: Cell): Cell[] {
  return [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ];
}

/** How many steps each cell is from the farmer, through doors too; undefined where they cannot go. */
export function stepsFromHero(tiles: readonly string[], actors: readonly Placed[]): (cell: Cell) => number | undefined {
  const key = ({ x, y }: Cell): string => `${x},${y}`;
  const blocked = new Set(actors.flatMap((actor) => (actor.components.footprint ? coveredBy(actor).map(key) : [])));
  const doors = new Map(
    actors.flatMap(({ components: { door }, ...at }) =>
      door ? [[key(cellAt(at)), cellAt({ x: door.toX, y: door.toY })] as const] : [],
    ),
  );
  const queue = actors.filter(({ role }) => role === 'hero').map(cellAt);
  const steps = new Map(queue.map((cell) => [key(cell), 0]));
  for (const cell of queue) {
    for (const beside of neighbours(cell)) {
      const next = doors.get(key(beside)) ?? beside;
      if (steps.has(key(next)) || blocked.has(key(next)) || CLOSED.includes(tiles[next.y]?.[next.x] ?? '#')) continue;
      steps.set(key(next), (steps.get(key(cell)) ?? 0) + 1);
      queue.push(next);
    }
  }
  return (cell) => steps.get(key(cell));
}
