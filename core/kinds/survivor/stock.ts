import type { Random } from '../../../assets-gen/random.ts';
import { thinOut } from '../../edit/by-hand.ts';
import { components } from '../../schema/components.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import { countCast } from '../../summary.ts';
import type { Plan } from '../action/style.ts';
import { HORDE, NEST } from './cast.ts';
import { type Cell, cellOf, feetIn, isOpen, reachableFrom } from './ground.ts';

const FULL_SECONDS = 360;
const ENEMIES_IN_A_FULL_RUN = [1900, 2400, 2600, 2800, 3000];
const MOST_RELEASED = 20_000;
/** As `HordeSpoils` has them: the gems that lie round the start, and the fewest that a field gives. */
const FIRST_GEMS = 3;
const FEWEST_GEMS = 40;
/** In cells from the start. The first of each enemy stands at the edge of the first view. */
const SCOUT_DISTANCE = { least: 11, most: 15 };
const HAZARD_DISTANCE = 5;

/** Fields before the last are half as long. */
export function lengthPercent({ levels }: Plan, index: number): number {
  return index === levels.length - 1 ? 100 : 50;
}

export function secondsOf(plan: Plan, index: number): number {
  const seconds = plan.cast.find(({ id }) => id === HORDE)?.components.onslaught?.seconds ?? FULL_SECONDS;
  return Math.round((seconds * lengthPercent(plan, index)) / 100);
}

/** A short run also leaves the hero weaker, so it holds fewer than its share. */
function hordeShare(seconds: number): number {
  const share = seconds / FULL_SECONDS;
  return share * Math.min(1, share ** 0.4);
}

export function countIn(plan: Plan, level: Level, role: CastMember['role']): number {
  const counts = countCast({ cast: plan.cast, levels: [level] });
  return plan.cast.reduce((sum, { id, role: own }) => sum + (own === role ? (counts.get(id) ?? 0) : 0), 0);
}

export function usualCount(plan: Plan, index: number, { role }: CastMember): number {
  const [level, seconds] = [plan.levels[index], secondsOf(plan, index)];
  const sorts = Math.max(1, plan.cast.filter((member) => member.role === role).length);
  if (!level || role === 'hazard') return Math.ceil((10 + plan.difficulty * 3) / sorts);
  if (role === 'enemy')
    return Math.ceil(((ENEMIES_IN_A_FULL_RUN[plan.difficulty - 1] ?? 0) * hordeShare(seconds)) / sorts);
  return Math.ceil(Math.max(countIn(plan, level, 'enemy') + FIRST_GEMS, FEWEST_GEMS, seconds / 2) / sorts);
}

export function startOf({ actors }: Level): { x: number; y: number } {
  const { x = 0, y = 0 } = actors.find(({ cast }) => cast === 'hero') ?? {};
  return { x, y };
}

/** Open cells that the hero can walk to, so far from the start, with no other actor within two cells. */
export function freeCells(level: Level, least: number, most: number, wanted: number, random: Random): Cell[] {
  const start = cellOf(startOf(level));
  const taken = level.actors.map(cellOf);
  const found: Cell[] = [];
  const candidates = reachableFrom(level.tiles, start).filter(([column, row]) => {
    const distance = Math.hypot(column - start[0], row - start[1]);
    return distance >= least && distance <= most;
  });
  for (const cell of random.shuffle(candidates)) {
    if (found.length >= wanted) break;
    const isNear = ([column, row]: Cell): boolean => Math.abs(column - cell[0]) < 3 && Math.abs(row - cell[1]) < 3;
    if (!isOpen(level.tiles, cell) || taken.some(isNear)) continue;
    found.push(cell);
    taken.push(cell);
  }
  return found;
}

function place(plan: Plan, level: Level, { id, role }: CastMember, count: number, random: Random): number {
  const own = level.actors.filter(({ cast }) => cast === id);
  thinOut(plan, level, id, count);
  if (own.length >= count) return level.actors.filter(({ cast }) => cast === id).length;
  const { least, most } = role === 'enemy' ? SCOUT_DISTANCE : { least: HAZARD_DISTANCE, most: Infinity };
  // The first hazard is one that the hero will see.
  const inSight = role === 'hazard' && own.length === 0 ? freeCells(level, least, least + 3, 1, random) : [];
  const add = (cell: Cell): void => {
    let number = 1;
    while (level.actors.some((actor) => actor.id === `${id}-${number}`)) number++;
    level.actors.push({ id: `${id}-${number}`, cast: id, ...feetIn(cell) });
  };
  inSight.forEach(add);
  const rest = freeCells(level, least, most, count - own.length - inSight.length, random);
  rest.forEach(add);
  return own.length + inSight.length + rest.length;
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const { id, role } = member;
  const isUsual = count === usualCount(plan, index, member);
  const placed =
    role === 'pickup' ? 0 : place(plan, level, member, role === 'enemy' ? Math.min(count, 1) : count, random);
  if (role === 'hazard') return;
  const release = {
    member: id,
    count: Math.min(Math.max(0, count - placed), MOST_RELEASED),
    pacedSeconds: isUsual ? secondsOf(plan, index) : 0,
  };
  const { x, y } = level.actors.find(({ cast }) => cast === HORDE) ?? startOf(level);
  const nest: Actor = { id: `${NEST}-${id}`, cast: NEST, x, y, components: components({ release }) };
  const at = level.actors.findIndex((actor) => actor.id === nest.id);
  level.actors.splice(at < 0 ? level.actors.length : at, 1, ...(count > 0 ? [nest] : []));
}

/** Counts that nobody chose follow the length of the run, so that a shorter one is no more crowded. */
export function keepPace(plan: Plan, index: number): void {
  const seconds = secondsOf(plan, index);
  for (const { components: parts } of plan.levels[index]?.actors ?? []) {
    const release = parts?.release;
    if (!release?.pacedSeconds || release.pacedSeconds === seconds) continue;
    const count = Math.round((release.count * hordeShare(seconds)) / hordeShare(release.pacedSeconds));
    Object.assign(release, { count: Math.min(Math.max(count, 1), MOST_RELEASED), pacedSeconds: seconds });
  }
}
