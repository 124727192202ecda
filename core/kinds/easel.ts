import type { Region } from '../../assets-gen/image.ts';
import { TILE } from '../../assets-gen/look.ts';
import type { Placed } from '../assemble/cast.ts';
import type { Brush, Handling, Point } from '../schema/easel.ts';
import type { Edit } from '../schema/edit.ts';
import { type CastMember, type Game, type Level, Tile } from '../schema/game.ts';

/** What the level painter needs to know of a kind whose levels are tiles. */
export interface Easel {
  brushes: readonly Brush[];
  /** The tiles that nobody can be in. */
  walls: string;
  /** How many rows are shown, if not all. */
  rows?: number;
  /** The cells that can be painted and placed on. */
  areas(level: Level, actors: readonly Placed[]): Region[];
  /** Those of the cast that can be added, and fixtures that the game need not have yet. */
  stock(game: Game): CastMember[];
  handling(actor: Placed, actors: readonly Placed[]): Handling;
  /** Where in a cell its feet go, from the cell's top left. */
  seat(actor: Placed): Point;
  /** Searches the level once, and then says of any actor whether the hero can get to it. */
  reach(level: Level, actors: readonly Placed[]): (actor: Placed) => boolean;
  /** Ways to open up a level that fails its check, where the kind's own `mend` has none. */
  mend?(level: Level, actors: readonly Placed[]): Edit[][];
}

export const ERASER: Brush = { name: 'eraser', tile: Tile.enum.empty };

export const OVERHEAD_BRUSHES: readonly Brush[] = [
  ERASER,
  { name: 'wall', tile: Tile.enum.solid },
  { name: 'water', tile: Tile.enum.water },
  { name: 'bridge', tile: Tile.enum.ledge },
  { name: 'path', tile: Tile.enum.path },
  { name: 'paving', tile: Tile.enum.floor },
];

/** A body that needs only the cell under its feet. */
export const FEET = { width: 1, height: 1 };

export function wholeOf({ tiles }: Level, margin = 0): Region {
  const [width, height] = [tiles[0]?.length ?? 0, tiles.length];
  return { x: margin, y: margin, width: width - margin * 2, height: height - margin * 2 };
}

/** For what was lined up with the grid by its box, and has to stay so. */
export function presentSeat({ x, y }: Point): Point {
  return { x: x % TILE, y: ((y - 1) % TILE) + 1 };
}

/** The game's own members in these roles, then these fixtures, as the game has them if it does. */
export function stockOf({ cast }: Game, roles: string, fixtures: readonly CastMember[], ids: string): CastMember[] {
  const named = roles.split(' ').flatMap((wanted) => cast.filter(({ role }) => role === wanted));
  const known = [...cast, ...fixtures];
  return [...named, ...ids.split(' ').flatMap((wanted) => known.find(({ id }) => id === wanted) ?? [])];
}

/** A level has one of each of these, which the kind would only put back. */
export function isPrincipal({ role, components }: Placed): boolean {
  return role === 'hero' || role === 'boss' || role === 'friend' || components.exit !== undefined;
}
