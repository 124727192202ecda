import type { Random } from '../../../assets-gen/random.ts';
import type { RoomSort } from '../../schema/catalogue/topdown.ts';
import { type Cell, distance, keyOf, plus, SIDES } from './grid.ts';
import type { Idea } from './ideas.ts';

/** In rooms. */
const GRID = { width: 4, height: 3 };
const ATTEMPTS = 24;
const SWITCHES = 3;

export interface Room {
  place: Cell;
  sort: RoomSort;
  depth: number;
  /** How many locked doors lie between it and the start. */
  zone: number;
  holds: ('key' | 'switch' | 'chest' | 'medal')[];
}

export interface Link {
  /** The room nearer the start, in whose wall any lock stands. */
  from: Room;
  to: Room;
  lock?: 'key' | 'switch' | 'crates';
}

export interface FloorPlan {
  rooms: Room[];
  links: Link[];
}

/** The sorts of room from the start to the lair, and the indices of those that are behind a lock. */
function mainWay(size: number, idea: Idea, traps: boolean): { sorts: RoomSort[]; locked: number[] } {
  const trial = traps && (idea === 'traps' || size > 1) ? 'trap' : 'fight';
  if (size === 0) return { sorts: ['start', 'fight', 'fight', 'rest', 'lair'], locked: [3] };
  if (size === 1) return { sorts: ['start', 'fight', trial, 'fight', 'rest', 'lair'], locked: [4] };
  return { sorts: ['start', 'fight', trial, 'fight', 'rest', 'lair'], locked: idea === 'switches' ? [4] : [2, 4] };
}

function isInGrid({ x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < GRID.width && y < GRID.height;
}

function freeBeside(place: Cell, taken: readonly Cell[]): Cell[] {
  return SIDES.map((side) => plus(place, side)).filter(
    (next) => isInGrid(next) && !taken.some((other) => keyOf(other) === keyOf(next)),
  );
}

function wander(length: number, random: Random): Cell[] {
  const path = [{ x: random.int(0, GRID.width - 1), y: random.int(0, GRID.height - 1) }];
  for (const place of path) {
    const free = freeBeside(place, path);
    if (path.length < length && free.length > 0) path.push(random.pick(free));
  }
  const alongTheEdge = Array.from({ length }, (_, step) => ({ x: Math.min(step, 3), y: Math.max(0, step - 3) }));
  return path.length === length ? path : alongTheEdge;
}

/** Adds a side room to one of these, if any has space beside it. */
function branch(plan: FloorPlan, among: Room[], sort: RoomSort, random: Random, lock?: 'crates'): Room | undefined {
  const taken = plan.rooms.map(({ place }) => place);
  const choices = among.flatMap((from) => freeBeside(from.place, taken).map((place) => ({ from, place })));
  if (choices.length === 0) return undefined;
  const { from, place } = random.pick(choices);
  const to: Room = { place, sort, depth: from.depth + 1, zone: from.zone, holds: [] };
  plan.rooms.push(to);
  plan.links.push({ from, to, lock });
  return to;
}

/** A loop never leads round a lock, or into the lair or the treasure. */
function closeLoops({ rooms, links }: FloorPlan): number {
  const open = rooms.filter(({ sort }) => sort !== 'lair' && sort !== 'treasure' && sort !== 'start');
  const before = links.length;
  for (const [index, from] of open.entries()) {
    for (const to of open.slice(index + 1)) {
      const isLinked = links.some((link) => [link.from, link.to].every((end) => end === from || end === to));
      if (!isLinked && from.zone === to.zone && distance(from.place, to.place) === 1) links.push({ from, to });
    }
  }
  return links.length - before;
}

function attempt(size: number, idea: Idea, traps: boolean, random: Random): { plan: FloorPlan; merit: number } {
  const { sorts, locked } = mainWay(size, idea, traps);
  const main = wander(sorts.length, random).map(
    (place, depth): Room => ({
      place,
      depth,
      sort: sorts[depth] ?? 'fight',
      zone: locked.filter((index) => index <= depth).length,
      holds: [],
    }),
  );
  const lock = idea === 'switches' ? 'switch' : 'key';
  const links = main.flatMap((to, depth): Link[] => {
    const from = main[depth - 1];
    return from ? [{ from, to, ...(locked.includes(depth) && { lock }) }] : [];
  });
  const plan = { rooms: [...main], links };
  const hubs = (zone?: number): Room[] =>
    plan.rooms.filter((room) => ['fight', 'trap'].includes(room.sort) && (zone ?? room.zone) === room.zone);

  const extra = branch(plan, hubs(), traps && idea === 'traps' ? 'trap' : 'fight', random);
  extra?.holds.push('chest');
  for (const zone of locked.keys()) {
    const holder = branch(plan, hubs(zone), 'ambush', random) ?? random.pick(hubs(zone));
    holder.holds.push(lock);
    if (lock !== 'switch') continue;
    const others = random.shuffle(hubs(zone).filter((room) => room !== holder));
    for (const room of others.slice(0, SWITCHES - 1)) room.holds.push('switch');
  }
  const treasure = branch(plan, hubs(), 'treasure', random, 'crates') ?? random.pick(hubs());
  treasure.holds.push('medal', 'chest');
  return { plan, merit: plan.rooms.length * 2 + Math.min(1, closeLoops(plan)) };
}

/** Which rooms a level has and how they join. `size` runs from 0 to 2. Each key lies before its door. */
export function planFloor(size: number, idea: Idea, traps: boolean, random: Random): FloorPlan {
  const { plan } = Array.from({ length: ATTEMPTS }, () => attempt(size, idea, traps, random)).reduce((best, next) =>
    next.merit > best.merit ? next : best,
  );
  const least = (axis: 'x' | 'y'): number => Math.min(...plan.rooms.map(({ place }) => place[axis]));
  const shift = { x: least('x'), y: least('y') };
  for (const room of plan.rooms) room.place = plus(room.place, shift, -1);
  return plan;
}
