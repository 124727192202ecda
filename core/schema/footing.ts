/** Where paint and things can go. The painter's page and the studio share it, so that a thing lands where it was shown. */

import type { Region } from '../../assets-gen/image.ts';
import { type Board, type Cell, type Point, type StrokeEdit, type Thing, TILE } from './easel.ts';
import type { Tile } from './game.ts';

export function cellUnder({ x, y }: Point): Cell {
  return [Math.floor(x / TILE), Math.floor((y - 1) / TILE)];
}

export function holds({ x, y, width, height }: Region, [column, row]: Cell): boolean {
  return column >= x && column < x + width && row >= y && row < y + height;
}

export function cellsOfRegion({ x, y, width, height }: Region): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);
}

/** The cells that a thing's body covers. */
function roomOf({ body: { width, height, below = 0 } }: Thing, at: Point): Region {
  const [x, y] = [Math.floor((at.x - (width - 1) / 2) / TILE), Math.floor((at.y + below - height) / TILE)];
  const [right, bottom] = cellUnder({ x: at.x + (width - 1) / 2, y: at.y + below });
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

function overlap(one: Region, other: Region): boolean {
  const across = one.x < other.x + other.width && other.x < one.x + one.width;
  return across && one.y < other.y + other.height && other.y < one.y + one.height;
}

function isPaintable({ areas }: Board, cell: Cell): boolean {
  return areas.some((area) => holds(area, cell));
}

function isClear({ tiles, walls }: Board, thing: Thing, at: Point): boolean {
  return cellsOfRegion(roomOf(thing, at)).every(([column, row]) => {
    const tile = tiles[row]?.[column];
    return thing.stance === 'swimming' ? tile === '~' : tile !== undefined && !walls.includes(tile);
  });
}

/** The top of a ladder is a floor too. */
function hasFloor({ tiles, walls }: Board, [column, row]: Cell): boolean {
  const under = tiles[row + 1]?.[column] ?? '.';
  return walls.includes(under) || under === '=' || (under === 'H' && tiles[row]?.[column] !== 'H');
}

/** Whether the terrain suits a thing at this point. */
export function suits(board: Board, thing: Thing, at: Point = thing): boolean {
  return isClear(board, thing, at) && (thing.stance !== 'standing' || hasFloor(board, cellUnder(at)));
}

/** Where a thing comes to rest if it is let go in this cell: there, on the floor beneath, or as near as it fits. */
export function landing(board: Board, thing: Thing, [column, row]: Cell): Point | undefined {
  const rivals = board.things
    .filter((other) => other.id !== thing.id && !other.hidden && !thing.hidden && other.carriedBy !== thing.id)
    .filter((other) => other.cast === thing.cast || other.blocks || (thing.blocks && !other.fixed))
    .map((other) => roomOf({ ...other, body: { ...other.body, ...solidPart(other) } }, other));
  const feet = (cell: Cell): Point => ({ x: cell[0] * TILE + thing.seat.x, y: cell[1] * TILE + thing.seat.y });
  const fits = (cell: Cell): boolean => {
    if (!isPaintable(board, cell) || (thing.within && !holds(thing.within, cell))) return false;
    if (!suits(board, thing, feet(cell))) return false;
    const room = roomOf(thing, feet(cell));
    return !rivals.some((rival) => overlap(rival, room));
  };
  if (thing.stance === 'standing') {
    for (let down = row; isClear(board, thing, feet([column, down])); down++) {
      if (fits([column, down])) return feet([column, down]);
      if (hasFloor(board, [column, down])) break;
    }
  }
  const cell = nearest(board, [column, row], fits);
  return cell && feet(cell);
}

/** What lies below the feet is kept clear of walls, but can be stood on. */
function solidPart({ body: { height, below = 0 } }: Thing): { height: number; below: number } {
  return { height: height - below, below: 0 };
}

/** Searches ring by ring. Of equals it takes the highest, so that what is buried comes up. */
function nearest({ tiles }: Board, [column, row]: Cell, fits: (cell: Cell) => boolean): Cell | undefined {
  const distance = ([x, y]: Cell): number => Math.hypot(x - column, y - row);
  const furthest = Math.max(tiles.length, tiles[0]?.length ?? 0);
  for (let ring = 0; ring <= furthest; ring++) {
    const found: Cell[] = [];
    for (let y = Math.max(0, row - ring); y <= Math.min(tiles.length - 1, row + ring); y++) {
      const step = Math.abs(y - row) === ring ? 1 : ring * 2;
      for (let x = column - ring; x <= column + ring; x += step) if (fits([x, y])) found.push([x, y]);
    }
    if (found.length > 0) return found.sort((one, other) => distance(one) - distance(other))[0];
  }
  return undefined;
}

/** Those of these cells that this tile would change, each once. */
export function cellsToPaint(board: Board, tile: Tile, cells: readonly Cell[]): Cell[] {
  const spared = board.walls.includes(tile) ? board.things.filter((thing) => thing.spared) : [];
  const rooms = spared.map((thing) => roomOf(thing, thing));
  return [...new Map(cells.map((cell) => [cell.join(), cell])).values()].filter(
    (cell) =>
      isPaintable(board, cell) && board.tiles[cell[1]]?.[cell[0]] !== tile && !rooms.some((room) => holds(room, cell)),
  );
}

/** The board after an Edit. What is placed has no id until the studio gives it one. */
export function boardAfter(board: Board, edit: StrokeEdit, stock: readonly Thing[]): Board {
  const { tiles, things } = board;
  switch (edit.op) {
    case 'paint': {
      const rows = tiles.map((row) => [...row]);
      for (const [column, row] of edit.cells) rows[row]?.splice(column, 1, edit.tile);
      return { ...board, tiles: rows.map((row) => row.join('')) };
    }
    case 'move': {
      const from = things.find(({ id }) => id === edit.actor) ?? edit;
      const moved = (thing: Thing): Thing =>
        thing.id === edit.actor || thing.carriedBy === edit.actor
          ? { ...thing, x: thing.x + edit.x - from.x, y: thing.y + edit.y - from.y }
          : thing;
      return { ...board, things: things.map(moved) };
    }
    case 'place': {
      const placed = stock.filter(({ cast }) => cast === edit.cast);
      return { ...board, things: [...things, ...placed.map((thing) => ({ ...thing, id: '', x: edit.x, y: edit.y }))] };
    }
    case 'take-out':
      return { ...board, things: things.filter(({ id }) => id !== edit.actor) };
  }
}
