import type { Random } from '../../../assets-gen/random.ts';
import { Tile } from '../../schema/game.ts';
import { BOARD, LOW_WALL, MIDDLE, mirrorOf, Sketch } from '../grid/board.ts';
import { type Cell, cellsIn, flood, keyOf, plus, SIDES } from '../topdown/grid.ts';

const { empty: FLOOR, floor: DEN } = Tile.enum;
/** How far in from a side the gates are, in cells. */
const WING = 4;
const DEAD_END_CHANCE = 0.3;
const LONE_POST_SLACK = 4;

export interface Order {
  /** In junctions, each an odd number. */
  across: number;
  down: number;
  /** The most cells in one piece of wall. Longer pieces leave fewer ways round. */
  longestWall: number;
  /** The most cells from one fork to the next. In a longer corridor two chasers could not be escaped. */
  longestCorridor: number;
  /** A maze to be lost in is lopsided and has dead ends. One to be chased round has neither. */
  isWinding: boolean;
  hasTunnels: boolean;
  hasGates: boolean;
}

export interface Carving {
  sketch: Sketch;
  /** The outer wall. */
  frame: { left: number; top: number; right: number; bottom: number };
  start: Cell;
  gates: Cell[];
}

/** Junctions are at odd cells and posts at even ones. Any other cell joins two of each, as floor or as wall. */
export const isJunction = ({ x, y }: Cell): boolean => x % 2 === 1 && y % 2 === 1;
const isPost = ({ x, y }: Cell): boolean => x % 2 === 0 && y % 2 === 0;

/** Starts from open floor with a post between every four junctions, and builds walls for as long as loops remain. */
export function carve(order: Order, random: Random): Carving {
  const [left, top] = [MIDDLE.x - order.across, MIDDLE.y - order.down];
  const [right, bottom] = [MIDDLE.x + order.across, MIDDLE.y + order.down];
  const sketch = new Sketch();
  const inside = cellsIn(left + 1, top + 1, right - 1, bottom - 1);
  const verge = left > 2 ? 1 : 0;
  sketch.paint(FLOOR, cellsIn(left - verge, Math.max(BOARD.top, top - 1), right + verge, bottom + 1));
  sketch.paint(LOW_WALL, cellsIn(left, top, right, bottom));
  sketch.paint(
    FLOOR,
    inside.filter((cell) => !isPost(cell)),
  );
  if (order.hasTunnels) sketch.tunnel(MIDDLE.y, MIDDLE.y, left);

  sketch.paint(LOW_WALL, cellsIn(MIDDLE.x - 3, MIDDLE.y - 1, MIDDLE.x + 3, MIDDLE.y + 1));
  sketch.paint(DEN, [...cellsIn(MIDDLE.x - 2, MIDDLE.y, MIDDLE.x + 2, MIDDLE.y), plus(MIDDLE, { x: 0, y: -1 })]);
  const divide = order.hasGates ? cellsIn(left + WING, top + 1, left + WING, bottom - 1) : [];
  sketch.paintBothSides(LOW_WALL, divide);

  const start = { x: MIDDLE.x, y: bottom - 1 };
  const roundTheDen = cellsIn(MIDDLE.x - 4, MIDDLE.y - 2, MIDDLE.x + 4, MIDDLE.y + 2);
  const kept = new Set([...roundTheDen, ...cellsIn(start.x - 1, start.y, start.x + 1, start.y)].map(keyOf));
  const free = new Set(inside.map(keyOf));
  for (const cell of [...divide, ...divide.map(mirrorOf)]) free.delete(keyOf(cell));
  const gaps = inside.filter((cell) => sketch.at(cell) === FLOOR && !isJunction(cell) && !kept.has(keyOf(cell)));
  buildWalls(sketch, order, gaps, free, random);

  const gates = [divide[2], divide.at(-3)].flatMap((cell) => (cell ? [cell, mirrorOf(cell)] : []));
  sketch.paint(FLOOR, gates);
  return { sketch, frame: { left, top, right, bottom }, start, gates };
}

/** `free` holds the cells that are not part of the outer wall, or of a wall with gates. */
function buildWalls(sketch: Sketch, order: Order, gaps: readonly Cell[], free: Set<number>, random: Random): void {
  const isWall = (cell: Cell): boolean => sketch.at(cell) === LOW_WALL;
  const beside = (cell: Cell): Cell[] => SIDES.map((side) => plus(cell, side));
  const isFloor = (cell: Cell): boolean => free.has(keyOf(cell)) && !isWall(cell);
  const isUnforked = (cell: Cell): boolean => isFloor(cell) && beside(cell).filter(isFloor).length < 3;
  const fits = (gap: Cell, leastWays: number, longestCorridor: number): boolean => {
    const [one, other] = beside(gap).filter(isJunction) as [Cell, Cell];
    if ([one, other].some((junction) => beside(junction).filter(isFloor).length < leastWays)) return false;
    if ([one, other].some((end) => isUnforked(end) && flood(end, isUnforked).size > longestCorridor)) return false;
    if (flood(gap, (cell) => free.has(keyOf(cell)) && isWall(cell)).size > order.longestWall) return false;
    return flood(one, isFloor).has(keyOf(other));
  };
  const isByLonePost = (gap: Cell): boolean => beside(gap).some((cell) => isPost(cell) && !beside(cell).some(isWall));
  const shuffled = random.shuffle(gaps.filter(({ x }) => order.isWinding || x <= MIDDLE.x));
  // Posts are joined up first, since one that stands alone makes a loop too small to matter.
  for (const isWanted of [isByLonePost, (): boolean => true]) {
    for (const gap of shuffled) {
      if (isWall(gap) || !isWanted(gap)) continue;
      const cells = order.isWinding ? [gap] : [gap, mirrorOf(gap)];
      const leastWays = order.isWinding && random.chance(DEAD_END_CHANCE) ? 1 : 2;
      sketch.paint(LOW_WALL, cells);
      if (!fits(gap, leastWays, order.longestCorridor + (isWanted === isByLonePost ? LONE_POST_SLACK : 0)))
        sketch.paint(FLOOR, cells);
    }
  }
}
