import {
  type Board,
  type Cell,
  MOST_EDITS_IN_A_STROKE,
  type Point,
  type Scene,
  type StrokeEdit,
  type Thing,
  TILE,
} from '../../../core/schema/easel.ts';
import { boardAfter, cellsOfRegion, cellsToPaint, cellUnder, landing } from '../../../core/schema/footing.ts';
import { line } from '../../geometry.ts';
import type { Gesture, InHand, Shape } from './store.ts';

/** The most that a `paint` Edit takes. */
const MOST_CELLS = 10_000;

export function isSameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Cells that touch only at a corner would be a row of puddles, and not a stream. */
function joined(cells: readonly Cell[]): Cell[] {
  return cells.flatMap((cell, index): Cell[] => {
    const [x, y] = cells[index - 1] ?? cell;
    if (x === cell[0] || y === cell[1]) return [cell];
    return [y > cell[1] ? [cell[0], y] : [x, cell[1]], cell];
  });
}

export function cellsOf({ trail }: Gesture, shape: Shape): Cell[] {
  const [first, last] = [trail[0], trail.at(-1)];
  if (!first || !last || shape === 'free') return joined(trail);
  if (shape === 'thick') return trail.flatMap(([x, y]) => cellsOfRegion({ x: x - 1, y: y - 1, width: 3, height: 3 }));
  if (shape === 'line') return joined(line(first, last));
  const [x, y] = [Math.min(first[0], last[0]), Math.min(first[1], last[1])];
  return cellsOfRegion({ x, y, width: Math.abs(first[0] - last[0]) + 1, height: Math.abs(first[1] - last[1]) + 1 });
}

/** The one under a point that can be picked up. Of several, the one whose middle is nearest. */
export function thingAt({ things }: Board, point: Point): Thing | undefined {
  const cell: Cell = [Math.floor(point.x / TILE), Math.floor(point.y / TILE)];
  const isUnder = ({ x, y, box }: Thing): boolean =>
    isSameCell(cellUnder({ x, y }), cell) ||
    (Math.abs(point.x - x) * 2 <= Math.max(box.width, TILE) &&
      point.y <= y &&
      point.y >= y - Math.max(box.height, TILE));
  const distance = ({ x, y, box }: Thing): number => Math.hypot(point.x - x, point.y - y + box.height / 2);
  return things
    .filter((thing) => thing.id !== '' && !thing.hidden && !thing.fixed && isUnder(thing))
    .sort((one, other) => distance(one) - distance(other))[0];
}

/** What letting go now would do. */
export function editsOf(scene: Scene, board: Board, inHand: InHand, shape: Shape, gesture: Gesture): StrokeEdit[] {
  const { id: level } = scene;
  const { trail, things } = gesture;
  if (inHand.sort === 'cast') return placings(scene, board, inHand.cast, trail);
  if (inHand.sort === 'brush') {
    const rubbedOut = things.slice(0, MOST_EDITS_IN_A_STROKE);
    if (rubbedOut.length > 0) return rubbedOut.map(({ id }) => ({ op: 'take-out', level, actor: id }));
    const { tile } = inHand.brush;
    const cells = cellsToPaint(board, tile, cellsOf(gesture, shape));
    return Array.from({ length: Math.ceil(cells.length / MOST_CELLS) }, (_, part) => ({
      op: 'paint',
      level,
      tile,
      cells: cells.slice(part * MOST_CELLS, (part + 1) * MOST_CELLS),
    }));
  }
  const [[thing], [first], last] = [things, trail, trail.at(-1)];
  if (!thing || !first || !last || isSameCell(first, last)) return [];
  const [column, row] = cellUnder(thing);
  const spot = landing(board, thing, [column + last[0] - first[0], row + last[1] - first[1]]);
  return spot && (spot.x !== thing.x || spot.y !== thing.y) ? [{ op: 'move', level, actor: thing.id, ...spot }] : [];
}

/** Pickups and hazards are laid along the whole trail. Anything else goes where the trail ends. */
function placings({ id: level, stock }: Scene, start: Board, cast: string, trail: readonly Cell[]): StrokeEdit[] {
  const thing = stock.find((each) => each.cast === cast);
  if (!thing) return [];
  const isLaid = (thing.role === 'pickup' || thing.role === 'hazard') && trail.length > 1;
  const edits: StrokeEdit[] = [];
  let board = start;
  for (const cell of isLaid ? trail : trail.slice(-1)) {
    const spot = landing(board, { ...thing, id: 'new' }, cell);
    // A trail leaves out the cells that are taken, instead of heaping things up beside them.
    const isAside =
      spot && (cellUnder(spot)[0] !== cell[0] || (thing.stance !== 'standing' && cellUnder(spot)[1] !== cell[1]));
    if (!spot || (isLaid && isAside)) continue;
    const edit = { op: 'place', level, cast, ...spot } as const;
    if (edits.push(edit) === MOST_EDITS_IN_A_STROKE) break;
    board = boardAfter(board, edit, stock);
  }
  return edits;
}

/** Where the hero would start if play began in this cell. */
export function startIn(board: Board, cell: Cell): { hero: Thing; at: Point } | undefined {
  const hero = board.things.find(({ role }) => role === 'hero');
  const at = hero && landing(board, hero, cell);
  return at && { hero, at };
}
