import { TILE } from '../../../../assets-gen/look.ts';
import type { Random } from '../../../../assets-gen/random.ts';
import { type Placed, placedActors } from '../../../assemble/cast.ts';
import type { CastMember, Game, Level } from '../../../schema/game.ts';
import { cellOf } from '../course.ts';
import { enemySpots, swimmingSpots } from '../enemies.ts';
import { liftOf } from '../populate.ts';
import { Reach } from '../reach.ts';
import type { Spot } from '../sketch.ts';

/** New pickups come in rows this long, as trails do. */
const TRAIL_TILES = 4;
/** The flat ground on each side of a hazard, and the air above that, for jumping it. */
const RUN_UP = 3;
const HEADROOM = 4;
/** From an arena's middle to the start of its porch. */
const ARENA_REACH = 20 * TILE;

interface Site {
  tiles: readonly string[];
  placed: Placed[];
  reach: Reach;
  random: Random;
}

/** Where more of a cast member could be at home in a level as it stands, the best first. */
export function freeSpots(game: Game, level: Level, member: CastMember, random: Random): Spot[] {
  const placed = placedActors(game.cast, level);
  const reach = Reach.of(level.tiles, placed);
  if (!reach) return [];
  const site = { tiles: level.tiles, placed, reach, random };
  if (member.role === 'hazard') return forHazard(site);
  return member.role === 'enemy' ? forEnemy(site, member) : forPickup(site);
}

function forEnemy({ tiles, placed, reach, random }: Site, member: CastMember): Spot[] {
  const others = placed.filter(({ role }) => role !== 'enemy');
  const enemies = placed
    .filter(({ role }) => role === 'enemy')
    .map((each) => ({ x: each.x, y: each.y + liftOf(each) }));
  const { roomy, tight } = enemySpots(tiles, others, random);
  const pools = member.components.swim ? swimmingSpots(tiles) : [];
  return [...pools, ...roomy, ...tight]
    .filter((spot) => !isCalm(spot, placed) && reach.approach(spot.x, spot.y, 4) >= 0 && isApart(spot, enemies, 1.2))
    .map(({ x, y }) => ({ x, y: y - liftOf(member) }));
}

function forPickup(site: Site): Spot[] {
  const { placed, random } = site;
  const end = placed.find(({ components }) => components.boss ?? components.siege);
  const last = end ? end.x - ARENA_REACH : (placed.find(({ components }) => components.exit)?.x ?? 0);
  const free = floorSpots(site)
    .map(({ x, y }) => ({ x, y: y - 5 }))
    .filter((spot) => spot.x < last && isApart(spot, placed, 1.1));
  const trails = Map.groupBy(free, ({ x, y }) => `${Math.floor(cellOf(x) / TRAIL_TILES)} ${y}`);
  return random.shuffle([...trails.values()]).flat();
}

function forHazard(site: Site): Spot[] {
  const { tiles, placed, random } = site;
  const canBeJumped = ({ x, y }: Spot): boolean => {
    const across = (row: number): string => tiles[row]?.slice(cellOf(x) - RUN_UP, cellOf(x) + RUN_UP + 1) ?? '';
    const air = Array.from({ length: HEADROOM }, (_, up) => across(cellOf(y) - 1 - up)).join('');
    return across(cellOf(y)) === '#'.repeat(RUN_UP * 2 + 1) && !air.includes('#');
  };
  const [loose, fixed] = [true, false].map((moves) =>
    placed.filter(({ role }) => (role === 'pickup' || role === 'enemy') === moves),
  );
  const taken: Spot[] = [...(fixed ?? [])];
  return random
    .shuffle(floorSpots(site).filter((spot) => canBeJumped(spot) && !isCalm(spot, placed)))
    .filter((spot) => isApart(spot, loose ?? [], 1.2) && isApart(spot, taken, RUN_UP + 1) && taken.push(spot));
}

/** The dry, open ground that the hero can get to, from left to right. */
function floorSpots({ tiles, reach: { course, waysOut } }: Site): Spot[] {
  return [...waysOut.keys()]
    .map((cell) => [cell % course.width, Math.floor(cell / course.width)] as const)
    .filter(([column, row]) => tiles[row]?.[column] === '.' && '#=*'.includes(tiles[row + 1]?.[column] ?? '.'))
    .map(([column, row]) => ({ x: (column + 0.5) * TILE, y: (row + 1) * TILE }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
}

/** The start, and stretches that have a danger or a puzzle of their own, get no more. */
function isCalm({ x }: Spot, placed: readonly Placed[]): boolean {
  return placed.some(({ x: from, role, box, components: { boss, siege, surge, gate, shoot, exit } }) => {
    if (role === 'hero') return x < from + 14 * TILE;
    if (boss ?? siege) return x > from - ARENA_REACH;
    if (exit) return x > from - 4 * TILE;
    if (surge) {
      const end = from + Math.max(box.width / 2, surge.acrossTiles * TILE) + 8 * TILE;
      return x > from + Math.min(0, surge.lineTiles - 2) * TILE && x < end;
    }
    if (shoot && role === 'fixture') return x > from - 13 * TILE && x < from + 4 * TILE;
    return gate !== undefined && Math.abs(x - from) < 5 * TILE;
  });
}

function isApart({ x, y }: Spot, others: readonly Spot[], tiles: number): boolean {
  return others.every((other) => Math.hypot(other.x - x, other.y - y) > tiles * TILE);
}

/** Moves each actor to the nearest spot that is left. Returns those for whom there was none. */
export function moveToNearest<Mover extends Spot>(actors: readonly Mover[], spots: Spot[]): Mover[] {
  return actors.filter((actor) => {
    const distance = ({ x, y }: Spot): number => Math.hypot(x - actor.x, y - actor.y);
    const nearest = spots.sort((a, b) => distance(a) - distance(b)).shift();
    Object.assign(actor, nearest);
    return nearest === undefined;
  });
}
