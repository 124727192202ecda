import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { worth } from './finish.ts';
import {
  type Cell,
  cellOf,
  cellsIn,
  cellsUnder,
  distance,
  flood,
  isFloor,
  keyOf,
  nearest,
  plus,
  SIDES,
} from './grid.ts';
import { roomsOf, tileAt } from './rooms.ts';

/** With more doors than this, only one order of opening them is tried. */
const MOST_DOORS_IN_ANY_ORDER = 6;

const isAt = (reached: Set<number>, actor: Placed): boolean => reached.has(keyOf(cellOf(actor)));
const openers = (actors: Placed[], reached: Set<number>, sort: string): number =>
  actors.filter((actor) => actor.components.opener?.sort === sort && isAt(reached, actor)).length;

/** Where the hero can get with these doors unlocked, pressing every switch and breaking whatever breaks. */
function explore(level: Level, actors: Placed[], hero: Cell, unlocked: readonly Placed[], switches = 0): Set<number> {
  const shut = actors.filter((actor) => {
    const { barrier } = actor.components;
    return barrier?.opensBy === 'key'
      ? !unlocked.includes(actor)
      : barrier?.opensBy === 'switch' && barrier.count > switches;
  });
  const closed = new Set(shut.flatMap(cellsUnder).map(keyOf));
  const reached = flood(hero, (cell) => isFloor(tileAt(level, cell)) && !closed.has(keyOf(cell)));
  const pressed = openers(actors, reached, 'switch');
  return pressed > switches ? explore(level, actors, hero, unlocked, pressed) : reached;
}

/** Any key fits any door, so this gives where the hero ends up for each way of spending them. */
export function endings(level: Level, actors: Placed[], hero: Cell): Set<number>[] {
  const doors = actors.filter(({ components }) => components.barrier?.opensBy === 'key');
  const spend = (unlocked: Placed[]): Set<number>[] => {
    const reached = explore(level, actors, hero, unlocked);
    const isBeside = (door: Placed): boolean =>
      cellsUnder(door).some((cell) => SIDES.some((side) => reached.has(keyOf(plus(cell, side)))));
    const next = doors.filter((door) => !unlocked.includes(door) && isBeside(door));
    if (next.length === 0 || openers(actors, reached, 'key') <= unlocked.length) return [reached];
    const tried = doors.length > MOST_DOORS_IN_ANY_ORDER ? next.slice(0, 1) : next;
    return tried.flatMap((door) => spend([...unlocked, door]));
  };
  return spend([]);
}

function problemsWith(game: Game, level: Level, actors: Placed[], hero: Cell, reached: Set<number>): Problem[] {
  const exit = actors.find(({ components }) => components.exit);
  const task = exit?.components.exit;
  if (!exit || !task) return [{ code: 'no-exit', hint: 'Place an exit.' }];
  const open = flood(hero, (cell) => isFloor(tileAt(level, cell)));
  const lost = (actor: Placed, code: string, hint: string): Problem => ({ code, hint, at: { x: actor.x, y: actor.y } });
  if (!isAt(open, exit)) return [lost(exit, 'unreachable-exit', 'Clear a way to the exit.')];
  if (!isAt(reached, exit)) {
    const opener = actors.find((actor) => actor.components.opener && !isAt(reached, actor));
    return [lost(opener ?? exit, 'locked-out', 'Put a key or the switches before each locked door.')];
  }
  // A room that is never won keeps its doors shut and its rewards back.
  const stranded = roomsOf(game.cast, level)
    .flatMap((room) => (isAt(reached, room.marker) ? room.actors : []))
    .filter((actor) => actor.components.foe && !isAt(reached, actor))
    .map((actor) => lost(actor, 'unreachable-enemy', 'Clear a way to this enemy, or take it out.'));
  const supply = actors.reduce((sum, actor) => sum + (isAt(reached, actor) ? worth(task.needs, actor) : 0), 0);
  const hint = `The exit needs ${task.count}, and only ${supply} can be reached.`;
  return [...stranded, ...(supply < task.count ? [{ code: 'task-impossible', hint }] : [])];
}

/** Proves that the exit and all that it needs can be reached, in whatever order the keys are used. */
export function check(game: Game, level: Level): Problem[] {
  const actors = placedActors(game.cast, level);
  const hero = actors.find(({ role }) => role === 'hero');
  if (!hero) return [];
  if (!isFloor(tileAt(level, cellOf(hero)))) {
    return [{ code: 'hero-stranded', hint: 'Start the hero on the floor.', at: { x: hero.x, y: hero.y } }];
  }
  const found = endings(level, actors, cellOf(hero)).map((reached) =>
    problemsWith(game, level, actors, cellOf(hero), reached),
  );
  return found.find((problems) => problems.length > 0) ?? [];
}

/** Digs from the place to the nearest floor that the hero can walk to, or else takes out the nearest lock. */
export function mend(game: Game, level: Level, at: Cell): Edit[][] {
  const actors = placedActors(game.cast, level);
  const hero = actors.find(({ role }) => role === 'hero');
  if (!hero) return [];
  const open = flood(cellOf(hero), (cell) => isFloor(tileAt(level, cell)));
  const from = cellOf(at);
  const everywhere = cellsIn(0, 0, (level.tiles[0]?.length ?? 0) - 1, level.tiles.length - 1);
  const to =
    nearest(
      from,
      everywhere.filter((cell) => open.has(keyOf(cell))),
    ) ?? cellOf(hero);
  const trench = [from];
  for (const { x, y } of trench) {
    if (x !== to.x) trench.push({ x: x + Math.sign(to.x - x), y });
    else if (y !== to.y) trench.push({ x, y: y + Math.sign(to.y - y) });
  }
  const cells = trench
    .filter((cell) => tileAt(level, cell) !== undefined && !isFloor(tileAt(level, cell)))
    .map(({ x, y }): [number, number] => [x, y]);
  const locks = actors
    .filter(({ components }) => ['key', 'switch'].includes(components.barrier?.opensBy ?? ''))
    .sort((one, other) => distance(one, at) - distance(other, at));
  return [
    ...(cells.length > 0 ? [[{ op: 'paint', level: level.id, tile: '.', cells } as const]] : []),
    ...locks.map(({ id }): Edit[] => [{ op: 'take-out', level: level.id, actor: id }]),
  ];
}
