import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import { placedActors } from '../../assemble/cast.ts';
import { type Components, components } from '../../schema/components.ts';
import { type Actor, type CastMember, type Level, SOLID_TILES, Tile } from '../../schema/game.ts';
import type { Goal, Place, Role } from '../../schema/vocabulary.ts';
import { canReturn, checkRoute } from './check.ts';
import { cellOf } from './course.ts';
import { enemySpots, swimmingSpots } from './enemies.ts';
import { limitsFor, type Outline, reachShare, sketchLevel, sketchPlainLevel } from './layout.ts';
import { type Demand, deal, enemyDensity } from './populate.ts';
import { Reach } from './reach.ts';
import type { Sketch, Spot } from './sketch.ts';

const ATTEMPTS = 6;
/** The part of a level's pickups or enemies that its exit asks for. */
export const QUOTA = 0.55;
/** The part of its pickups' score. */
export const SCORE_QUOTA = 0.8;

export interface LevelOrder extends Outline {
  last: boolean;
  goal: Goal;
  everyOne: boolean;
  difficulty: number;
  cast: CastMember[];
  demands: Demand[];
}

interface Layout {
  sketch: Sketch;
  idea: string;
  tiles: string[];
  actors: Actor[];
  reach: Reach | undefined;
}

export function needsPonds(cast: readonly CastMember[], place: Place, isWaterRefused: boolean): boolean {
  return place !== 'underwater' && !isWaterRefused && cast.some(({ components: parts }) => parts.swim);
}

export function buildLevel(order: LevelOrder, random: Random): Omit<Level, 'name'> {
  const layout = layOut(order, random);
  const pickups = placePickups(order, layout, random.fork('pickups'));
  const enemies = placeEnemies(order, layout, random.fork('enemies'));
  const exit = taskOf(order, pickups.length, enemies.length);
  const actors = [...layout.actors, ...pickups, ...enemies].map((actor, serial) => ({
    ...actor,
    id: `${actor.cast}-${serial}`,
    ...(exit && ['exit', 'friend'].includes(actor.cast) && { components: { exit } }),
  }));
  const firstEnemy = enemies.toSorted((a, b) => a.x - b.x)[0];
  const stomps = order.cast.some(({ components: parts }) => parts.stomp);
  const stompHint =
    firstEnemy && stomps ? [{ teach: 'stomp' as const, x: firstEnemy.x, y: firstEnemy.y - 4 * TILE }] : [];
  const { idea, tiles, sketch } = layout;
  return {
    id: `level-${order.index + 1}`,
    idea,
    light: order.light,
    tiles,
    actors,
    hints: [...sketch.hints, ...stompHint],
  };
}

function demandsFor({ demands }: LevelOrder, role: Role): Demand[] {
  return demands.filter(({ member }) => member.role === role);
}

function hasQuota({ goal, keeper }: LevelOrder): boolean {
  return !keeper && (goal === 'collect' || goal === 'defeat' || goal === 'score');
}

/** A maker who named a number wants every one, too. */
function needsAll(order: LevelOrder, role: Role): boolean {
  const counted = demandsFor(order, role).every(({ count }) => count !== undefined);
  return hasQuota(order) && order.goal === (role === 'enemy' ? 'defeat' : 'collect') && (order.everyOne || counted);
}

function taskOf(order: LevelOrder, pickups: number, enemies: number): Components['exit'] {
  if (order.keeper) return { needs: order.keeper === 'boss' ? 'boss-defeated' : 'survived', count: 1 };
  if (!hasQuota(order)) return undefined;
  const share = (role: Role): number => (needsAll(order, role) ? 1 : QUOTA);
  if (order.goal === 'defeat') return { needs: 'enemy-defeated', count: Math.ceil(enemies * share('enemy')) };
  if (order.goal === 'collect') return { needs: 'collected', count: Math.ceil(pickups * share('pickup')) };
  return { needs: 'score', count: Math.floor(pickups * SCORE_QUOTA) * 10 };
}

/** Sketches until a hero with only the share of reach that the difficulty allows can finish. */
function layOut(order: LevelOrder, random: Random): Layout {
  const { difficulty, cast } = order;
  const limits = limitsFor(
    difficulty,
    cast.some((member) => member.components.jump?.airJumps),
  );
  const explore = (sketch: Sketch, idea: string): Layout => {
    const [tiles, actors] = [sketch.tiles(), furnish(order, sketch, random.fork('hazards'))];
    return {
      sketch,
      idea,
      tiles,
      actors,
      reach: Reach.of(tiles, placedActors(cast, { actors }), reachShare(difficulty)),
    };
  };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const layout = explore(sketchLevel(order, limits, random.fork(`terrain-${attempt}`)), order.ideas[0] ?? 'leaps');
    const placed = placedActors(cast, layout);
    const exit = placed.find((actor) => actor.components.exit);
    if (!layout.reach || !exit || checkRoute(layout.reach, placed)) continue;
    // Going back is not the way to the exit, so it may take all of the hero's reach.
    const returns = (reach: Reach | undefined): boolean => reach !== undefined && canReturn(reach, exit);
    if (!hasQuota(order) || returns(layout.reach) || returns(Reach.of(layout.tiles, placed))) return layout;
  }
  return explore(sketchPlainLevel(order, limits, random.fork('plain')), 'plain');
}

/** The hero, fixtures and hazards: all that decides where the hero can go. */
function furnish(order: LevelOrder, sketch: Sketch, random: Random): Actor[] {
  const friend = order.last ? order.cast.find((member) => member.role === 'friend') : undefined;
  const fixtures = sketch.fixtures.map(({ cast, components: own, ...place }) => ({
    id: cast,
    cast: cast === 'exit' && friend ? friend.id : cast,
    ...place,
    ...(own && { components: components(own) }),
  }));
  return [...fixtures, ...deal(demandsFor(order, 'hazard'), sketch.hazards, sketch.hazards.length, [], random)];
}

function placePickups(order: LevelOrder, { sketch, tiles, actors, reach }: Layout, random: Random): Actor[] {
  if (!reach) return [];
  const tileAt = (x: number, y: number): string => tiles[cellOf(y)]?.[cellOf(x)] ?? Tile.enum.empty;
  const isWithinReach = ({ x, y }: Spot): boolean =>
    !SOLID_TILES.includes(tileAt(x, y - 1)) && reach.approach(x, y) >= 0;
  // When every one is needed, none is hidden or hangs over a pit.
  const isPlainlyThere = ({ x, y }: Spot): boolean =>
    tileAt(x, y - 1) === Tile.enum.empty && [1, 2].some((down) => '#='.includes(tileAt(x, y - 1 + down * TILE)));
  const all = needsAll(order, 'pickup');
  const suits = (spot: Spot): boolean => isWithinReach(spot) && (!all || isPlainlyThere(spot));
  const trails = sketch.trails.map((trail) => trail.filter(suits)).filter((trail) => trail.length > 0);
  const demands = demandsFor(order, 'pickup');
  const spare = demands.some(({ count }) => count !== undefined) ? freeFloor(reach, [...actors, ...trails.flat()]) : [];
  return deal(demands, trails, trails.length, random.shuffle(spare.filter(suits)), random);
}

/** Where more pickups can go when the maker asked for more than the trails hold. */
function freeFloor({ course, waysOut }: Reach, taken: readonly Spot[]): Spot[] {
  const exit = Math.max(...taken.map((spot) => spot.x));
  return [...waysOut.keys()]
    .map((cell) => ({ x: ((cell % course.width) + 0.5) * TILE, y: (Math.floor(cell / course.width) + 1) * TILE - 5 }))
    .filter(({ x, y }) => x < exit && taken.every((spot) => Math.hypot(spot.x - x, spot.y - y) > TILE));
}

function placeEnemies(order: LevelOrder, { sketch, tiles, actors, reach }: Layout, random: Random): Actor[] {
  const isOpen = ({ x, y }: Spot): boolean =>
    sketch.calms.every(([from, to]) => x < from || x > to) && (reach?.approach(x, y, 4) ?? -1) >= 0;
  const { roomy, tight } = enemySpots(tiles, placedActors(order.cast, { actors }), random.fork('spots'));
  const floors = roomy.filter(isOpen).map((spot) => [spot]);
  const pools = swimmingSpots(tiles)
    .filter(isOpen)
    .map((spot) => [spot]);
  const inPools = ({ member }: Demand): boolean =>
    order.ponds && pools.length > 0 && member.components.swim !== undefined;
  const demands = demandsFor(order, 'enemy');
  const usual = Math.round(floors.length * enemyDensity(order.difficulty, order.index));
  return [
    ...deal(
      demands.filter((demand) => !inPools(demand)),
      floors,
      usual,
      tight.filter(isOpen),
      random,
    ),
    ...deal(demands.filter(inPools), pools, pools.length, [], random),
  ];
}
