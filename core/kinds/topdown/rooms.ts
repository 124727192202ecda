import { memoise } from '../../../assets-gen/memoise.ts';
import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { RoomSort } from '../../schema/catalogue/topdown.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { type Cell, cellOf, cellsIn, cornerOf, flood, INSIDE_CELLS, isFloor, keyOf, plus, ROOM } from './grid.ts';

const RIM = cellsIn(0, 0, ROOM.width - 1, ROOM.height - 1).filter(
  ({ x, y }) => x % (ROOM.width - 1) === 0 || y % (ROOM.height - 1) === 0,
);

/** A room as it stands in a level, however that has been changed. */
export interface StandingRoom {
  marker: Placed;
  sort: RoomSort;
  depth: number;
  corner: Cell;
  actors: Placed[];
}

export function roomsOf(cast: readonly CastMember[], level: Level): StandingRoom[] {
  const placed = placedActors(cast, level).filter(({ components }) => !components.darkness);
  const byRoom = Map.groupBy(placed, (actor) => keyOf(cornerOf(cellOf(actor))));
  return placed.flatMap((marker) => {
    const { chamber } = marker.components;
    const corner = cornerOf(cellOf(marker));
    return chamber ? { marker, ...chamber, corner, actors: byRoom.get(keyOf(corner)) ?? [] } : [];
  });
}

export function tileAt({ tiles }: Level, { x, y }: Cell): string | undefined {
  return tiles[y]?.[x];
}

/** Remembered, since every member of the cast is stocked on the same floors. */
const walkable = memoise(
  40,
  (rows: string[], from: Cell): Cell[] => {
    const reached = flood(from, ({ x, y }) => isFloor(rows[y]?.[x]));
    return INSIDE_CELLS.filter((cell) => reached.has(keyOf(cell)) && isFloor(rows[cell.y]?.[cell.x]));
  },
  (rows, from) => rows.join() + keyOf(from),
);

/** The cells within its walls that can be walked to from its marker. */
export function floorOf({ tiles }: Level, { marker, corner }: StandingRoom): Cell[] {
  const rows = tiles.slice(corner.y, corner.y + ROOM.height).map((row) => row.slice(corner.x, corner.x + ROOM.width));
  return walkable(rows, plus(cellOf(marker), corner, -1)).map((cell) => plus(corner, cell));
}

/** Where the hero can come in, or starts. */
export function waysInto(level: Level, { corner, actors }: StandingRoom): Cell[] {
  const starts = actors.filter(({ role, components }) => role === 'hero' || components.checkpoint).map(cellOf);
  return [...RIM.map((cell) => plus(corner, cell)).filter((cell) => isFloor(tileAt(level, cell))), ...starts];
}

/** The boss ends the last level, and captains end the levels before it, as far as they go round. */
export function bossFor({ cast, levels }: Plan, index: number): CastMember | undefined {
  const id = index === levels.length - 1 ? 'boss' : `captain-${index + 1}`;
  return cast.find((member) => member.id === id);
}
