import type { Random } from '../../../assets-gen/random.ts';
import { thinOut } from '../../edit/by-hand.ts';
import type { Point } from '../../schema/easel.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { postsOf, trailsOf } from './spots.ts';
import { addActor, cuesOf } from './track.ts';

/** By difficulty, obstacles to each place that was designed for one. */
const CROWDING = [0.85, 1, 1.1, 1.25, 1.45];
const TRAIL_SHARE = 0.75;
/** Pickups that are few are spread over this many trails. */
const FEWEST_TRAILS = 8;

function isFlier({ components }: CastMember): boolean {
  return components.headOn?.gait === 'flying';
}

export function usualCount(plan: Plan, index: number, member: CastMember): number {
  const level = plan.levels[index];
  if (!level) return 0;
  if (member.role === 'pickup') {
    const peers = Math.max(1, plan.cast.filter(({ role }) => role === 'pickup').length);
    return Math.max(1, Math.round((cuesOf(level).length * TRAIL_SHARE) / peers)) * (plan.form === 'flap' ? 3 : 5);
  }
  const foes = plan.cast.filter(({ components }) => components.harm);
  const [first = [], second = []] = postsOf(plan, level, isFlier(member));
  const peers = plan.form === 'flap' ? foes : foes.filter((foe) => isFlier(foe) === isFlier(member));
  const share = plan.form === 'flap' ? 0.2 : Number(isFlier(member) && foes.every(isFlier));
  const posts = (first.length + second.length * share) * (CROWDING[plan.difficulty - 1] ?? 1);
  return Math.max(1, Math.round(posts / Math.max(1, peers.length)));
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const own = level.actors.filter(({ cast }) => cast === member.id);
  thinOut(plan, level, member.id, count);
  if (count <= own.length) return;
  const spots =
    member.role === 'pickup' ? pickupSpots(plan, level, count, random) : obstacleSpots(plan, level, member, random);
  for (const { x, y } of spots.slice(0, count - own.length)) addActor(level.actors, member.id, x, y);
}

function freeOf({ cast }: Plan, { actors }: Level, roles: readonly string[]): (point: Point) => boolean {
  const ids = new Set(cast.filter(({ role }) => roles.includes(role)).map(({ id }) => id));
  const byColumn = Map.groupBy(
    actors.filter((actor) => ids.has(actor.cast)),
    ({ x }) => x,
  );
  return ({ x, y }) => !byColumn.get(Math.round(x))?.some((actor) => Math.abs(actor.y - y) < 8);
}

/** The first comes first, and any number of those that follow are spread along the whole course. */
function spreadOut<Item>(items: readonly Item[], random: Random): Item[] {
  const golden = (Math.sqrt(5) - 1) / 2;
  const phase = random.next();
  return items
    .map((item, index) => ({ item, order: index === 0 ? -1 : (phase + index * golden) % 1 }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** Empty trails come before those that another pickup has begun. */
function pickupSpots(plan: Plan, level: Level, count: number, random: Random): Point[] {
  const isFree = freeOf(plan, level, ['pickup']);
  const trails = trailsOf(plan, level);
  const empty = spreadOut(
    trails.filter(({ usual }) => usual.every(isFree)),
    random,
  );
  const size = Math.ceil(count / FEWEST_TRAILS) | 1;
  const all = [...empty, ...trails.filter((trail) => !empty.includes(trail))];
  const ordered = [
    ...empty.flatMap(({ usual }) => usual.slice(0, size)),
    ...all.flatMap(({ usual }) => usual),
    ...all.flatMap(({ spare }) => spare),
  ];
  return [...new Set(ordered)].filter(isFree);
}

/** Clusters grow from the end of the course, where the player is ready for them. */
function obstacleSpots(plan: Plan, level: Level, member: CastMember, random: Random): Point[] {
  const isFree = freeOf(plan, level, ['enemy', 'hazard']);
  return postsOf(plan, level, isFlier(member)).flatMap((tier, rank) =>
    rank === 0 || isFlier(member) || plan.form === 'flap'
      ? spreadOut(tier.filter(isFree), random)
      : tier.filter(isFree).toReversed(),
  );
}
