import { placedActors } from '../../assemble/cast.ts';
import type { Edit } from '../../schema/edit.ts';
import { type Game, type Level, Tile } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { type Cell, cellOf, FENCE, isWalkable, reachableFrom } from './ground.ts';
import { countIn, startOf } from './stock.ts';

/** Cells. With less room than a view holds, a horde cannot be dodged. */
const LEAST_ROOM = 400;
const COUNTED = { collected: 'pickup', 'enemy-defeated': 'enemy', 'boss-defeated': 'boss' } as const;

export function check(game: Game, level: Level): Problem[] {
  const actors = placedActors(game.cast, level);
  const door = actors.find(({ components }) => components.exit);
  const exit = door?.components.exit;
  if (!door || !exit) return [{ code: 'no-exit', hint: 'Give the field a way home.' }];
  if (!actors.some(({ components: parts }) => parts.onslaught && parts.horde && parts.spoils)) {
    return [{ code: 'no-horde', hint: 'Place the horde, which keeps the clock.' }];
  }
  const problems: Problem[] = [];
  const start = startOf(level);
  const room = reachableFrom(level.tiles, cellOf(start));
  const [column, row] = cellOf(door);
  if (room.length < LEAST_ROOM) {
    problems.push({ code: 'no-room', hint: 'Clear the ground round the start.', at: start });
  } else if (!door.components.wayHome?.nearHero && !room.some(([x, y]) => x === column && y === row)) {
    problems.push({ code: 'exit-unreachable', hint: 'Clear a way to the exit.', at: { x: door.x, y: door.y } });
  }
  const role = exit.needs === 'survived' || exit.needs === 'score' ? undefined : COUNTED[exit.needs];
  if (role ? exit.count > countIn(game, level, role) : exit.needs === 'survived' && exit.count > 1) {
    problems.push({ code: 'task-impossible', hint: 'Ask for fewer, or add more.' });
  }
  return problems;
}

/** Clears a glade round the place, and a lane from there to the start. The fence round the field stays. */
export function mend(_game: Game, level: Level, at: { x: number; y: number }): Edit[][] {
  const [[column, row], [startColumn, startRow]] = [cellOf(at), cellOf(startOf(level))];
  const isBetween = (value: number, one: number, other: number): boolean => (value - one) * (value - other) <= 0;
  const isCleared = ([x, y]: Cell): boolean =>
    Math.hypot(x - column, y - row) < 7 ||
    (Math.abs(y - row) < 2 && isBetween(x, column, startColumn)) ||
    (Math.abs(x - startColumn) < 2 && isBetween(y, row, startRow));
  const cells = level.tiles.flatMap((tiles, y) =>
    [...tiles].flatMap((tile, x): [number, number][] => {
      const isInside = Math.min(x, y, tiles.length - 1 - x, level.tiles.length - 1 - y) >= FENCE;
      return isInside && !isWalkable(tile) && isCleared([x, y]) ? [[x, y]] : [];
    }),
  );
  return cells.length > 0 ? [[{ op: 'paint', level: level.id, tile: Tile.enum.empty, cells }]] : [];
}
