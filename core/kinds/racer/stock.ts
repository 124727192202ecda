import type { Random } from '../../../assets-gen/random.ts';
import { thinOut } from '../../edit/by-hand.ts';
import { USUAL_LAPS } from '../../schema/catalogue/racer.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { ideaOf } from './ideas.ts';
import { apart, LANES, LAP, type Road, roadOf, START_LINE, spotOn } from './road.ts';

const RIVALS = 5;
/** Each of these is for one track, by difficulty. */
const TRAFFIC = [6, 11, 14, 16, 18];
const HAZARDS = [3, 6, 8, 10, 12];
const PICKUPS = 45;
/** Of one cast member, on one track. */
const MOST = { rival: 12, traffic: 30, hazard: 30, pickup: 240 };
const TRAIL = 5;
const TRAIL_STEP = 28;
/** Nothing stands on the grid, or so soon after the line that the field is still bunched. */
const FIRST = START_LINE + 260;
const LAST = LAP - 60;
const TRIES = 14;

type Sort = keyof typeof MOST;
type Spot = Pick<Actor, 'x' | 'y' | 'components'>;

function sortOf({ role, components }: CastMember): Sort | undefined {
  if (components.motorist) return components.motorist.races ? 'rival' : 'traffic';
  return role === 'hazard' || role === 'pickup' ? role : undefined;
}

export function actorsOfSort({ cast }: Pick<Plan, 'cast'>, { actors }: Level, sort: Sort): Actor[] {
  const ids = cast.filter((member) => sortOf(member) === sort).map(({ id }) => id);
  return actors.filter((actor) => ids.includes(actor.cast));
}

export function usualCount({ cast, levels, difficulty }: Plan, index: number, member: CastMember): number {
  const sort = sortOf(member) ?? 'pickup';
  const fellows = cast.filter((other) => other.role === member.role && sortOf(other) === sort);
  const growth = 1 + (0.3 * index) / Math.max(2, levels.length - 1);
  const total = {
    rival: RIVALS,
    traffic: (TRAFFIC[difficulty - 1] ?? 0) * ideaOf(levels[index]?.idea ?? '').traffic * growth,
    hazard: (HAZARDS[difficulty - 1] ?? 0) * growth,
    pickup: PICKUPS,
  }[sort];
  const turn = fellows.length - 1 - fellows.findIndex(({ id }) => id === member.id);
  return Math.max(1, Math.floor((Math.round(total) + turn) / Math.max(1, fellows.length)));
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const [level, sort] = [plan.levels[index], sortOf(member)];
  if (!level || !sort) return;
  const wanted = Math.min(count, MOST[sort]);
  const own = level.actors.filter(({ cast }) => cast === member.id);
  thinOut(plan, level, member.id, wanted);
  const road = roadOf(level);
  const taken = new Set(level.actors.map(({ id }) => id));
  let serial = 0;
  for (let left = wanted - own.length; left > 0; ) {
    const spots = SPOTS[sort](plan, level, road, random).slice(0, left);
    for (const spot of spots) {
      while (taken.has(`${member.id}-${++serial}`));
      level.actors.push({ id: `${member.id}-${serial}`, cast: member.id, ...spot });
    }
    left -= spots.length;
  }
}

/** Of a few points round the lap, the one with most room. */
function roomiest(random: Random, from: number, to: number, room: (x: number) => number): number {
  const tries = Array.from({ length: TRIES }, () => random.int(from, to)).map((x) => ({ x, room: room(x) }));
  return tries.reduce((best, each) => (each.room > best.room ? each : best)).x;
}

function roomAmong(others: readonly Actor[], x: number): number {
  return others.reduce((least, other) => Math.min(least, apart(x, other.x)), LAP);
}

function featuresOf({ actors }: Level): Actor[] {
  return actors.filter(({ cast, components }) => cast.startsWith('road-') && !components?.bend);
}

function lapOf({ components }: Actor): number {
  return components?.fromLap?.lap ?? 1;
}

/** The lap that has had the fewest so far. */
function leanestLap(actors: readonly Actor[]): number {
  const counts = Array.from({ length: USUAL_LAPS }, (_, lap) => actors.filter((one) => lapOf(one) === lap + 1).length);
  return counts.indexOf(Math.min(...counts)) + 1;
}

function onLap(lap: number): Pick<Actor, 'components'> {
  return lap > 1 ? { components: { fromLap: { lap } } } : {};
}

export function trafficSpot(plan: Plan, level: Level, road: Road, random: Random): Spot {
  const others = actorsOfSort(plan, level, 'traffic');
  const x = roomiest(random, FIRST + 100, LAST, (at) => roomAmong(others, at));
  const lane = random.pick(LANES);
  const isOncoming = ideaOf(level.idea).oncoming && lane === LANES[0];
  return { ...spotOn(road, x, lane), ...(isOncoming && { components: { oncoming: {} } }) };
}

const SPOTS: Record<Sort, (plan: Plan, level: Level, road: Road, random: Random) => Spot[]> = {
  // `finish` gives each its place on the grid.
  rival: (_plan, _level, road) => [spotOn(road, START_LINE, 0)],
  traffic: (...where) => [trafficSpot(...where)],
  // Between lanes, where traffic passes them by. Half are there from the first lap.
  hazard(plan, level, road, random) {
    const hazards = actorsOfSort(plan, level, 'hazard');
    const others = [...hazards, ...featuresOf(level), ...actorsOfSort(plan, level, 'pickup')];
    const x = roomiest(random, FIRST + 500, LAST, (at) =>
      road(at).half < 50 ? 0 : Math.min(roomAmong(hazards, at), roomAmong(others, at) * 3),
    );
    return [{ ...spotOn(road, x, random.pick([-0.5, 0, 0.5])), ...onLap([1, 2, 1, 3][hazards.length % 4] ?? 1) }];
  },
  // A trail that keeps to a lane or crosses to the next.
  pickup(plan, level, road, random) {
    const pickups = actorsOfSort(plan, level, 'pickup');
    const lap = leanestLap(pickups);
    const fixed = [...actorsOfSort(plan, level, 'hazard'), ...featuresOf(level)];
    const sameLap = pickups.filter((one) => lapOf(one) === lap);
    const reach = (TRAIL * TRAIL_STEP) / 2;
    const room = (at: number): number =>
      Math.min((roomAmong(fixed, at) - reach) * 8, roomAmong(sameLap, at), roomAmong(pickups, at) * 3);
    const middle = pickups.length === 0 ? FIRST + 30 : roomiest(random, FIRST + reach, LAST - reach, room);
    const lane = random.pick(LANES);
    const drift = random.chance(0.5) ? -Math.sign(lane) / 8 : 0;
    return Array.from({ length: TRAIL }, (_, step) => ({
      ...spotOn(road, middle - reach + step * TRAIL_STEP, lane + drift * step),
      ...onLap(lap),
    }));
  },
};
