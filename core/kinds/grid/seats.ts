import { placedActors } from '../../assemble/cast.ts';
import { thinOut } from '../../edit/by-hand.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { type Cell, cellOf, distance, feetIn, keyOf } from '../topdown/grid.ts';
import { allCells, reachOf } from './board.ts';

export interface Spot extends Cell {
  /** From the hero. */
  steps: number;
}

export function actorAt(cast: string, cell: Cell, id = cast): Actor {
  return { id, cast, ...feetIn(cell) };
}

export function actorsAt(cast: string, cells: readonly Cell[]): Actor[] {
  return cells.map((cell, index) => actorAt(cast, cell, `${cast}-${index + 1}`));
}

/** The cells that the hero can get to, and that none of those who are `inTheWay` stands in. */
export function freeSpots({ cast }: Plan, level: Level, inTheWay = (_cast: string): boolean => true): Spot[] {
  const reach = reachOf(level, placedActors(cast, level));
  const taken = new Set(level.actors.filter((actor) => inTheWay(actor.cast)).map((actor) => keyOf(cellOf(actor))));
  return allCells(level).flatMap((cell) => {
    const steps = reach.get(keyOf(cell));
    // Half of each outer column is out of view.
    const isSeen = cell.x > 1 && cell.x < (level.tiles[0]?.length ?? 0) - 2;
    return steps && isSeen && !taken.has(keyOf(cell)) ? { ...cell, steps } : [];
  });
}

export function farthestFrom<Place extends Cell>(others: readonly Cell[], among: readonly Place[]): Place | undefined {
  const room = (cell: Cell): number => Math.min(...others.map((other) => distance(cell, other)));
  return among.map((cell) => ({ cell, room: room(cell) })).sort((a, b) => b.room - a.room)[0]?.cell;
}

export function cellsOfCast(level: Level, isWanted: (cast: string) => boolean): Cell[] {
  return level.actors.filter(({ cast }) => isWanted(cast)).map(cellOf);
}

/** Thins a member out, or adds more wherever `next` says, until there are `count` or it says nowhere. */
export function restock(plan: Plan, level: Level, cast: string, count: number, next: () => Cell | undefined): void {
  const present = level.actors.filter((actor) => actor.cast === cast);
  thinOut(plan, level, cast, count);
  const ids = new Set(level.actors.map(({ id }) => id));
  for (let serial = 1, missing = count - present.length; missing > 0; serial++) {
    if (ids.has(`${cast}-${serial}`)) continue;
    const cell = next();
    if (!cell) return;
    level.actors.push(actorAt(cast, cell, `${cast}-${serial}`));
    missing--;
  }
}

/** A member's part of a level's `total` for its role. The sorts take turns, and the last level has them all. */
export function shareAmongSorts(plan: Plan, index: number, member: CastMember, total: number): number {
  const sorts = plan.cast.filter(({ role }) => role === member.role).map(({ id }) => id);
  const turn = (Math.max(0, sorts.indexOf(member.id)) + index * (sorts.length - 1)) % Math.max(1, sorts.length);
  const share = Math.ceil((total - turn) / Math.max(1, sorts.length));
  return Math.max(share, Number(index === plan.levels.length - 1));
}

/** Whether a level may hold one more of a member. The last always takes a sort that it lacks, so that nobody is crowded out. */
export function hasRoomFor(plan: Plan, level: Level, member: CastMember, most: number): boolean {
  const isLacking = level === plan.levels.at(-1) && !level.actors.some(({ cast }) => cast === member.id);
  return isLacking || cellsOfCast(level, hasRole(plan, member.role)).length < most;
}

export function hasRole({ cast }: Plan, wanted: CastMember['role']): (id: string) => boolean {
  return (id) => cast.some((member) => member.id === id && member.role === wanted);
}

/** Gives a level its way out, if it is to have one. The friend waits in place of the last. */
export function seatExit(plan: Plan, index: number, isWanted: boolean, where: () => Cell | undefined): void {
  const level = plan.levels[index];
  if (!level) return;
  const friend = index === plan.levels.length - 1 ? plan.cast.find(({ role }) => role === 'friend') : undefined;
  const present = level.actors.find(({ id }) => id === 'exit');
  const cell = (isWanted || friend) && !present ? where() : undefined;
  if (cell) level.actors.push(actorAt(friend?.id ?? 'exit', cell, 'exit'));
  else if (present && (isWanted || friend)) present.cast = friend?.id ?? 'exit';
  else level.actors = level.actors.filter((actor) => actor !== present);
}

export function seatBoss(plan: Plan, index: number, where: () => Cell | undefined): void {
  const level = plan.levels[index];
  const isHere = index === plan.levels.length - 1 && plan.cast.some(({ id }) => id === 'boss');
  if (level) restock(plan, level, 'boss', Number(isHere), where);
}
