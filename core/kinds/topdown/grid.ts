import { TILE } from '../../../assets-gen/look.ts';
import { type Actor, SOLID_TILES } from '../../schema/game.ts';

/** In cells. A room fills the view, with two rows of wall at the top for the HUD to lie on. */
export const ROOM = { width: 30, height: 17 };
export const INSIDE = { left: 1, top: 2, right: 28, bottom: 15 };

export interface Cell {
  x: number;
  y: number;
}

export const SIDES: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

export const plus = (one: Cell, other: Cell, times = 1): Cell => ({
  x: one.x + other.x * times,
  y: one.y + other.y * times,
});
export const distance = (one: Cell, other: Cell): number => Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
export const keyOf = ({ x, y }: Cell): number => y * 10_000 + x;

export function nearest(to: Cell, among: readonly Cell[]): Cell | undefined {
  return among.reduce<Cell | undefined>(
    (best, cell) => (best && distance(best, to) <= distance(cell, to) ? best : cell),
    undefined,
  );
}

export function cellsIn(left: number, top: number, right: number, bottom: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push({ x, y });
  return cells;
}

export function around({ x, y }: Cell, reach = 1): Cell[] {
  return cellsIn(x - reach, y - reach, x + reach, y + reach);
}

export const INSIDE_CELLS: readonly Cell[] = cellsIn(INSIDE.left, INSIDE.top, INSIDE.right, INSIDE.bottom);

const NOT_FLOOR = new Set(`${SOLID_TILES}~`);

export function isFloor(tile: string | undefined): boolean {
  return tile !== undefined && !NOT_FLOOR.has(tile);
}

/** Where feet stand in the middle of a cell. */
export function feetIn({ x, y }: Cell): Cell {
  return { x: x * TILE + TILE / 2, y: y * TILE + 12 };
}

export function cellOf({ x, y }: Cell): Cell {
  return { x: Math.floor(x / TILE), y: Math.floor((y - 1) / TILE) };
}

/** The top left cell of the room that a cell is in. */
export function cornerOf({ x, y }: Cell): Cell {
  return { x: x - (x % ROOM.width), y: y - (y % ROOM.height) };
}

/** The place and box of something that fills the cells from one corner to the other. */
export function spanning(first: Cell, last: Cell): Required<Pick<Actor, 'x' | 'y' | 'box'>> {
  const box = { width: (last.x - first.x + 1) * TILE, height: (last.y - first.y + 1) * TILE };
  return { x: first.x * TILE + box.width / 2, y: (last.y + 1) * TILE, box };
}

export function cellsUnder({ x, y, box }: Required<Pick<Actor, 'x' | 'y' | 'box'>>): Cell[] {
  const first = cellOf({ x: x - box.width / 2 + 1, y: y - box.height + 2 });
  const last = cellOf({ x: x + box.width / 2 - 1, y });
  return cellsIn(first.x, first.y, last.x, last.y);
}

/** The keys of all cells that can be walked to. */
export function flood(from: Cell, isOpen: (cell: Cell) => boolean): Set<number> {
  const reached = new Set([keyOf(from)]);
  const queue = [from];
  for (const cell of queue) {
    for (const side of SIDES) {
      const key = keyOf(cell) + keyOf(side);
      if (reached.has(key)) continue;
      const next = plus(cell, side);
      if (!isOpen(next)) continue;
      reached.add(key);
      queue.push(next);
    }
  }
  return reached;
}
