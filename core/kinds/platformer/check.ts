import { TILE } from '../../../assets-gen/look.ts';
import { type Placed, worthTo } from '../../assemble/cast.ts';
import type { Components } from '../../schema/components.ts';
import type { Problem } from '../kind.ts';
import { NO_GATE } from './course.ts';
import { approachOf } from './guide.ts';
import type { Reach, Way } from './reach.ts';

function isArmed({ sword, shoot, bomb }: Components): boolean {
  return Boolean(sword ?? shoot ?? bomb);
}

/**
 * Follows the level through: each key and switch in turn, then the exit. From wherever the hero can be at each
 * stage, the next of them must be within reach, so that no player is ever shut in.
 */
export function checkRoute(reach: Reach, actors: readonly Placed[]): Problem | undefined {
  const hero = actors.find(({ role }) => role === 'hero')?.components ?? {};
  const exit = actors.find(({ components }) => components.exit);
  if (!exit) return { code: 'no-exit', hint: 'Place an exit.' };
  const used = { key: 0, switch: 0 };
  const openers = actors.filter(({ components }) => components.opener).sort((a, b) => a.x - b.x);
  let from = reach.start ?? -1;
  for (const goal of [...openers, exit]) {
    const ways = openWays(reach, actors, used);
    const visited = spread(from, ways, 'from', 'to');
    const cell = approachOf(reach, goal);
    if (cell < 0 || !visited.has(cell)) {
      const hint = `The hero cannot get to "${goal.id}". Narrow a gap or lower a wall.`;
      return { code: goal === exit ? 'exit-unreachable' : 'opener-unreachable', hint, at: furthest(reach, visited) };
    }
    const leadsThere = spread(cell, ways, 'to', 'from');
    const trap = [...visited].find((place) => !leadsThere.has(place) && isBefore(reach, place, goal, goal === exit));
    if (trap !== undefined)
      return { code: 'dead-end', hint: 'The hero can get stuck. Add a way out.', at: feet(reach, trap) };
    if (goal.components.opener) used[goal.components.opener.sort]++;
    from = cell;
  }
  return checkTask(reach, actors, exit, hero);
}

/** Every cell where the hero can stand, taking each key and pressing each switch that they come to. */
export function cellsVisited(reach: Reach, actors: readonly Placed[], used = { key: 0, switch: 0 }): Set<number> {
  if (reach.start === undefined) return new Set();
  const visited = spread(reach.start, openWays(reach, actors, used), 'from', 'to');
  const found = (sort: string): number =>
    actors.filter((actor) => actor.components.opener?.sort === sort && visited.has(approachOf(reach, actor))).length;
  const next = { key: found('key'), switch: found('switch') };
  return next.key + next.switch > used.key + used.switch ? cellsVisited(reach, actors, next) : visited;
}

function openWays(reach: Reach, actors: readonly Placed[], used: Record<'key' | 'switch', number>): Way[] {
  const canBreak = actors.some(({ role, components }) => role === 'hero' && isArmed(components));
  return [...reach.waysOut.values()].flat().filter(({ gate }) => {
    const part = gate === NO_GATE ? undefined : actors[gate]?.components.gate;
    // A gate that asks for nothing stands open.
    if (!part?.count) return true;
    return part.opensBy === 'breaking' ? canBreak : used[part.opensBy] >= part.count;
  });
}

/** A hero who has got past a gate without its key has no need of that key. */
function isBefore(reach: Reach, cell: number, goal: Placed, last: boolean): boolean {
  return last || feet(reach, cell).x < goal.x + 12 * TILE;
}

function checkTask(reach: Reach, actors: readonly Placed[], exit: Placed, hero: Components): Problem | undefined {
  const task = exit.components.exit;
  if (!task?.count) return undefined;
  const { needs, count } = task;
  const canFight = isArmed(hero) || hero.stomp !== undefined;
  const onOffer = actors
    .filter((actor) => approachOf(reach, actor) >= 0 && (canFight || !actor.components.health))
    .reduce((sum, actor) => sum + worthTo(task, actor), 0);
  if (onOffer >= count) return undefined;
  return {
    code: 'task-impossible',
    hint: `The exit needs ${count} of "${needs}", and the level offers ${onOffer}.`,
    at: exit,
  };
}

/** Whether a hero at the exit can go back for what was missed. */
export function canReturn(reach: Reach, exit: Placed): boolean {
  return spread(approachOf(reach, exit), [...reach.waysOut.values()].flat(), 'from', 'to').has(reach.start ?? -1);
}

function spread(origin: number, ways: readonly Way[], tail: 'from' | 'to', head: 'from' | 'to'): Set<number> {
  const byTail = Map.groupBy(ways, (way) => way[tail]);
  const found = new Set([origin]);
  for (const cell of found) for (const way of byTail.get(cell) ?? []) found.add(way[head]);
  return found;
}

function feet({ course }: Reach, cell: number): { x: number; y: number } {
  return { x: ((cell % course.width) + 0.5) * TILE, y: (Math.floor(cell / course.width) + 1) * TILE };
}

function furthest(reach: Reach, cells: Set<number>): { x: number; y: number } {
  return [...cells].map((cell) => feet(reach, cell)).reduce((best, place) => (place.x > best.x ? place : best));
}
