import type { Placed } from '../../assemble/cast.ts';
import { type Level, SOLID_TILES, Tile } from '../../schema/game.ts';
import { type Cell, cellOf, cellsIn, keyOf, plus, SIDES } from '../topdown/grid.ts';

/** In cells. One column wider than the view, so that it has a middle. The HUD lies on the first two rows. */
export const BOARD = { width: 31, height: 17, top: 2 };
export const MIDDLE: Cell = { x: 15, y: 9 };

export const LOW_WALL = Tile.enum.fence;
export const WALLS = `${SOLID_TILES}${LOW_WALL}${Tile.enum.water}`;

export function isOpen({ tiles }: Pick<Level, 'tiles'>, { x, y }: Cell): boolean {
  return !WALLS.includes(tiles[y]?.[x] ?? LOW_WALL);
}

export function allCells({ tiles }: Level): Cell[] {
  return cellsIn(0, 0, (tiles[0]?.length ?? 0) - 1, tiles.length - 1);
}

export const mirrorOf = ({ x, y }: Cell): Cell => ({ x: BOARD.width - 1 - x, y });

/** A board being drawn, which starts as the place's own scenery all over. */
export class Sketch {
  private readonly rows: Tile[][] = Array.from({ length: BOARD.height }, () =>
    Array<Tile>(BOARD.width).fill(Tile.enum.solid),
  );

  at({ x, y }: Cell): Tile | undefined {
    return this.rows[y]?.[x];
  }

  paint(tile: Tile, cells: readonly Cell[]): void {
    for (const { x, y } of cells) if (this.at({ x, y })) this.rows[y]?.splice(x, 1, tile);
  }

  paintBothSides(tile: Tile, cells: readonly Cell[]): void {
    this.paint(tile, [...cells, ...cells.map(mirrorOf)]);
  }

  /** Opens these rows from the left edge to this column, and the same on the right: whoever leaves by one enters by the other. */
  tunnel(top: number, bottom: number, column: number): void {
    this.paintBothSides(LOW_WALL, cellsIn(0, top - 1, column, bottom + 1));
    this.paintBothSides(Tile.enum.empty, cellsIn(0, top, column, bottom));
  }

  tiles(): string[] {
    return this.rows.map((row) => row.join(''));
  }
}

/** As in `kinds/grid/grid_board.gd`: how many steps the hero is from each cell that can be got to, by its key. */
function walk(level: Level, actors: readonly Placed[], from: Cell, barred: readonly Placed[]): Map<number, number> {
  const shut = new Set(barred.map((actor) => keyOf(cellOf(actor))));
  const holes = actors.filter(({ components }) => components.wormhole).map(cellOf);
  const twins = new Map(holes.map((hole, index) => [keyOf(hole), holes[index ^ 1] ?? hole]));
  const width = level.tiles[0]?.length ?? 1;
  const steps = new Map([[keyOf(from), 0]]);
  const queue = [from];
  for (const cell of queue) {
    for (const side of SIDES) {
      const { x, y } = plus(cell, side);
      const beside = { x: (x + width) % width, y };
      const next = twins.get(keyOf(beside)) ?? beside;
      if (!isOpen(level, beside) || shut.has(keyOf(beside)) || steps.has(keyOf(next))) continue;
      steps.set(keyOf(next), (steps.get(keyOf(cell)) ?? 0) + 1);
      queue.push(next);
    }
  }
  return steps;
}

/** The same from the hero, who opens the gates if every switch can be got to first, and goes round fixed hazards. */
export function reachOf(level: Level, actors: readonly Placed[]): Map<number, number> {
  const hero = actors.find(({ role }) => role === 'hero');
  if (!hero) return new Map();
  const hazards = actors.filter(({ role, components }) => role === 'hazard' && !components.popUp);
  const gates = actors.filter(({ components }) => components.mazeGate);
  const first = walk(level, actors, cellOf(hero), [...hazards, ...gates]);
  const switches = actors.filter(({ components }) => components.opener?.sort === 'switch');
  const opens = gates.length > 0 && switches.every((each) => first.has(keyOf(cellOf(each))));
  return opens ? walk(level, actors, cellOf(hero), hazards) : first;
}
