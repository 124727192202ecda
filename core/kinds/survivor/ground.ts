import { TILE } from '../../../assets-gen/look.ts';
import { Tile } from '../../schema/game.ts';

export type Cell = readonly [column: number, row: number];

/** Cells of wall round a field: enough that the hero never walks under the HUD. */
export const FENCE = 4;

const BLOCKING: readonly string[] = [Tile.enum.solid, Tile.enum.water];

export function isWalkable(tile: string | undefined): boolean {
  return tile !== undefined && !BLOCKING.includes(tile);
}

export function cellOf({ x, y }: { x: number; y: number }): Cell {
  return [Math.floor(x / TILE), Math.floor((y - 1) / TILE)];
}

export function feetIn([column, row]: Cell): { x: number; y: number } {
  return { x: column * TILE + TILE / 2, y: row * TILE + TILE - 3 };
}

/** The cells that can be walked to from one, the nearest first. */
export function reachableFrom(tiles: readonly ArrayLike<string>[], start: Cell): Cell[] {
  const width = tiles[0]?.length ?? 0;
  const seen = new Uint8Array(width * tiles.length);
  const found: Cell[] = [];
  const visit = (column: number, row: number): void => {
    if (!isWalkable(tiles[row]?.[column]) || seen[row * width + column]) return;
    seen[row * width + column] = 1;
    found.push([column, row]);
  };
  visit(...start);
  for (const [column, row] of found) {
    visit(column + 1, row);
    visit(column - 1, row);
    visit(column, row + 1);
    visit(column, row - 1);
  }
  return found;
}

/** Whether a cell and the eight round it can all be walked on. */
export function isOpen(tiles: readonly string[], [column, row]: Cell): boolean {
  return [-1, 0, 1].every((down) => [-1, 0, 1].every((across) => isWalkable(tiles[row + down]?.[column + across])));
}
