import { TILE } from '../../../assets-gen/look.ts';
import type { Cell, Point } from '../../schema/easel.ts';

// A map is a lattice of plots, each two tiles square, under one row of tiles. `roads.gd` reads it the same way.

export const COLUMNS = 15;
export const ROWS = 7;
export const MAP_ROWS = 17;
const PLOT = 2 * TILE;
const ROAD = ':=';
const FIRM = '._';

export type Plot = Cell;

export const EVERY_PLOT: readonly Plot[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => [
  index % COLUMNS,
  Math.floor(index / COLUMNS),
]);

export function cellsOf([column, row]: Plot): Cell[] {
  return [0, 1, 2, 3].map((corner) => [column * 2 + (corner % 2), 1 + row * 2 + (corner >> 1)]);
}

export function plotOf({ x, y }: Point): Plot {
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(value)));
  return [within(x / PLOT, COLUMNS), within((y - 1 - TILE) / PLOT, ROWS)];
}

export function feetOn([column, row]: Plot): Point {
  return { x: column * PLOT + TILE, y: row * PLOT + 2 * TILE + 8 };
}

/** In steps, diagonal ones too. */
export function apart(one: Plot, other: Plot): number {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
}

export function stepsFrom(plots: readonly Plot[], plot: Plot): number {
  return Math.min(...plots.map((other) => apart(plot, other)));
}

function isRoad(tiles: readonly string[], [x, y]: Cell): boolean {
  return ROAD.includes(tiles[y]?.[x] ?? '#');
}

export function roadPlots(tiles: readonly string[]): Plot[] {
  return EVERY_PLOT.filter((plot) => cellsOf(plot).some((cell) => isRoad(tiles, cell)));
}

export function buildingPlots(tiles: readonly string[]): Plot[] {
  return EVERY_PLOT.filter((plot) => cellsOf(plot).every(([x, y]) => FIRM.includes(tiles[y]?.[x] ?? '#')));
}

/** Whether road runs from one plot into the other. */
function areJoined(tiles: readonly string[], one: Plot, other: Plot): boolean {
  const [here = [], there = []] = [one, other].map((plot) => cellsOf(plot).filter((cell) => isRoad(tiles, cell)));
  return here.some(([x, y]) => there.some(([u, v]) => Math.abs(x - u) + Math.abs(y - v) === 1));
}

/** How many plots of road lie between this one and each that it leads to, by `String(plot)`. */
export function distancesFrom(tiles: readonly string[], start: Plot): Map<string, number> {
  const road = roadPlots(tiles);
  const distances = new Map([[String(start), 0]]);
  const reached = [start];
  for (const plot of reached) {
    for (const next of road) {
      if (apart(plot, next) !== 1 || distances.has(String(next)) || !areJoined(tiles, plot, next)) continue;
      distances.set(String(next), (distances.get(String(plot)) ?? 0) + 1);
      reached.push(next);
    }
  }
  return distances;
}

/** The plots along a line of corners, each leg first across and then down. */
export function along(corners: readonly Plot[]): Plot[] {
  const plots = corners.slice(0, 1);
  for (const [column, row] of corners) {
    let [x, y] = plots.at(-1) ?? [column, row];
    while (x !== column || y !== row) {
      if (x !== column) x += Math.sign(column - x);
      else y += Math.sign(row - y);
      plots.push([x, y]);
    }
  }
  return plots;
}
