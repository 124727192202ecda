import { byId, refusal } from '../edit/lookup.ts';
import type { Board, Point, StrokeEdit, Thing } from '../schema/easel.ts';
import { boardAfter, cellsToPaint, cellUnder, landing, suits } from '../schema/footing.ts';
import { type Game, SOLID_TILES } from '../schema/game.ts';
import { boardOf, easelOf, levelAt, stockFor } from './board.ts';

const NO_ROOM = 'That would leave no room for someone in the level.';

/**
 * The Edits that carry out a stroke. Paint keeps to where it is allowed, things come to rest where they fit, and
 * whoever the paint buried or left in the air is moved, so that nobody is ever inside a wall.
 */
export function settleStroke(game: Game, index: number, stroke: readonly StrokeEdit[]): StrokeEdit[] {
  const level = levelAt(game, index);
  const stock = stockFor(game);
  const before = boardOf(game, level);
  let board = before;
  const edits: StrokeEdit[] = [];
  const make = (edit: StrokeEdit): void => {
    edits.push(edit);
    board = boardAfter(board, edit, stock);
  };
  for (const edit of stroke) {
    if (edit.level !== level.id) throw refusal('A stroke stays in one level.');
    for (const settled of settle(game, board, stock, edit)) make(settled);
  }
  for (const thing of board.things) {
    if (thing.id === '' || thing.carriedBy || !isDisplaced(before, board, thing)) continue;
    const spot = landing(board, thing, cellUnder(thing));
    if (spot) make({ op: 'move', level: level.id, actor: thing.id, ...spot });
    else if (thing.role === 'hero' || isBuried(board, thing)) throw refusal(NO_ROOM);
  }
  return edits;
}

function settle(game: Game, board: Board, stock: Thing[], edit: StrokeEdit): StrokeEdit[] {
  if (edit.op === 'paint') {
    if (!easelOf(game).brushes.some(({ tile }) => tile === edit.tile)) throw refusal('This game has no such brush.');
    const cells = cellsToPaint(board, edit.tile, edit.cells);
    return cells.length > 0 ? [{ ...edit, cells }] : [];
  }
  if (edit.op === 'place') return [{ ...edit, ...rest(board, { ...byId(stock, edit.cast), id: 'new' }, edit) }];
  const thing = byId(board.things, edit.actor);
  if (thing.fixed || thing.hidden) throw refusal(`"${thing.id}" has to stay where it is.`);
  if (edit.op === 'move') return [{ ...edit, ...rest(board, thing, edit) }];
  if (thing.needed) throw refusal(`The level cannot do without "${thing.id}".`);
  return [edit];
}

function rest(board: Board, thing: Thing, at: Point): Point {
  const spot = landing(board, thing, cellUnder(at));
  if (!spot) throw refusal(NO_ROOM);
  return spot;
}

function isBuried({ tiles }: Board, thing: Thing): boolean {
  const [column, row] = cellUnder(thing);
  return SOLID_TILES.includes(tiles[row]?.[column] ?? '.');
}

/** One that the terrain never suited, such as a hazard hung in the air, stays unless it is buried. */
function isDisplaced(before: Board, after: Board, thing: Thing): boolean {
  if (thing.fixed) return false;
  return (isBuried(after, thing) && !isBuried(before, thing)) || (suits(before, thing) && !suits(after, thing));
}
