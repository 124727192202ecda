import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import { COLUMNS, ROWS, type Road, START_LINE } from './road.ts';

/** What lies beside a stretch of road: walls close by, open ground with things standing on it, water or paving. */
type Plot = 'close' | 'open' | 'pool' | 'paved';

const PLOT_COLUMNS = 12;
const PLOTS: readonly Plot[] = ['close', 'close', 'close', 'open', 'open', 'open', 'pool', 'paved'];
/** Cells from the barrier to the walls. */
const SETBACKS: Record<Plot, number> = { close: 0, open: 4, pool: 5, paved: 4 };
/** What stands south of the road rises over the cells behind it, and so keeps further off. */
const CLEARANCE = { north: 4, south: 12 };
const STANDS_REACH = 180;
/** Columns at each end that are alike, so that the lap joins up. */
const SEAM = 3;

type Grid = string[][];

/** The land beside a road. It suits any place, since a maker may move the game to another. */
export function landBeside(road: Road, random: Random): string[] {
  const grid: Grid = Array.from({ length: ROWS }, () => Array.from({ length: COLUMNS }, () => '.'));
  for (const way of [-1, 1]) fillSide(grid, road, way, random.fork(`side-${way}`));
  for (let column = 0; column < COLUMNS; column++) floodUnderBridge(grid, road, column);
  for (const row of grid) {
    // The road may bend across the seam, so a wall stands there only if it could at both ends.
    const mark = row[0] === row.at(-1) ? (row[0] ?? '.') : '.';
    row.fill(mark, 0, SEAM).fill(mark, -SEAM);
  }
  for (const way of [-1, 1]) scatter(grid, road, way, random.fork(`props-${way}`));
  return grid.map((row) => row.join(''));
}

/** The nearest row that is clear of the barrier in all of these columns. */
function firstRow(road: Road, way: number, column: number, width: number): number {
  const rows = Array.from({ length: width + 1 }, (_, offset) => {
    const { middle, half, verge } = road((column + offset) * TILE);
    return way < 0
      ? Math.floor((middle - half - verge - CLEARANCE.north) / TILE) - 1
      : Math.ceil((middle + half + verge + CLEARANCE.south) / TILE);
  });
  return way < 0 ? Math.min(...rows) : Math.max(...rows);
}

function fillSide(grid: Grid, road: Road, way: number, random: Random): void {
  const plots = Array.from({ length: COLUMNS / PLOT_COLUMNS }, (_, index): Plot => {
    const [from, to] = [index * PLOT_COLUMNS * TILE, (index + 1) * PLOT_COLUMNS * TILE];
    if (from === 0 || index === COLUMNS / PLOT_COLUMNS - 1) return 'close';
    return isByTheLine(from) || isByTheLine(to) ? 'paved' : random.pick(PLOTS);
  });
  // In steps of three columns, which is the least that a wall needs for a roof or a tree.
  for (let column = 0; column < COLUMNS; column += 3) {
    const plot = plots[Math.floor(column / PLOT_COLUMNS)] ?? 'open';
    const within = column % PLOT_COLUMNS;
    const isEnd = within === 0 || within === PLOT_COLUMNS - 3;
    const first = firstRow(road, way, column, 3);
    const setback = SETBACKS[plot] - (isEnd && plot === 'open' ? random.int(0, 2) : 0);
    const near = plot === 'pool' ? Number(isEnd) : 0;
    for (let out = 0; out < ROWS; out++) {
      const ground = out < near ? '.' : plot === 'pool' ? '~' : plot === 'paved' ? '_' : '.';
      grid[first + out * way]?.fill(out >= setback ? '#' : ground, column, column + 3);
    }
  }
}

function isByTheLine(x: number): boolean {
  return Math.abs(x - START_LINE) < 100;
}

/** A river with wavy banks, which always leaves the bridge's ends on land. */
function floodUnderBridge(grid: Grid, road: Road, column: number): void {
  const isBridge = (offset: number): boolean => road((column + 0.5 + offset) * TILE).surface === 'bridge';
  if (!isBridge(0)) return;
  for (const [y, row] of grid.entries()) {
    const sway = Math.round(Math.sin(y * 0.55) * 1.2);
    row[column] = isBridge(sway - 2) && isBridge(sway + 2) ? '~' : '.';
  }
}

/** Blocks that touch no other wall are painted as trees, rocks and the like. */
function scatter(grid: Grid, road: Road, way: number, random: Random): void {
  for (let column = SEAM + 1; column < COLUMNS - SEAM - 3; column += random.int(1, 2)) {
    const size = random.chance(0.55) ? 2 : 1;
    const near = firstRow(road, way, column, size) + way * random.int(0, 1);
    const top = way < 0 ? near - size + 1 : near;
    const around = grid
      .slice(Math.max(0, top - 1), top + size + 1)
      .flatMap((row) => row.slice(column - 1, column + size + 1));
    if (Math.abs(column * TILE - START_LINE) < STANDS_REACH || around.some((mark) => mark === '#' || mark === '~'))
      continue;
    for (let y = top; y < top + size; y++) grid[y]?.fill('#', column, column + size);
  }
}
