import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import { placedActors } from '../../assemble/cast.ts';
import { components } from '../../schema/components.ts';
import type { Actor, CastMember, Hint, Level } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import { enemySpots } from './enemies.ts';
import { limitsFor, type Plan, reachShare, sketchLevel, sketchPlainLevel } from './layout.ts';
import { cellOf } from './physics.ts';
import { type Demand, deal } from './populate.ts';
import { explore, type Reach } from './reach.ts';
import type { Sketch, Spot } from './sketch.ts';

const ATTEMPTS = 6;

export interface LevelOrder {
  index: number;
  last: boolean;
  plan: Plan;
  difficulty: number;
  cast: CastMember[];
  demands: Demand[];
}

export function buildLevel(order: LevelOrder, random: Random): Omit<Level, 'name'> {
  const { index, cast, difficulty } = order;
  const { sketch, idea, actors } = layOut(order, random);
  const tiles = sketch.tiles();
  const reach = explore(tiles, placedActors(cast, { actors }));
  const within = ({ x, y }: Spot): boolean => reach?.touched[cellOf(y - TILE / 2) * reach.width + cellOf(x)] === 1;

  const trails = sketch.trails.map((trail) => trail.filter(within)).filter((trail) => trail.length > 0);
  const floor = random.fork('floor').shuffle(freeFloor(reach, [...actors, ...trails.flat()]));
  const pickups = deal(demandsFor(order, 'pickup'), trails, trails.length, floor, random.fork('pickups'));

  const { roomy, tight } = enemySpots(tiles, placedActors(cast, { actors }), random.fork('enemy-spots'));
  const usual = Math.round(roomy.length * Math.min(1, 0.3 + difficulty * 0.12 + index * 0.06));
  const enemies = deal(
    demandsFor(order, 'enemy'),
    roomy.map((spot) => [spot]),
    usual,
    tight,
    random.fork('enemies'),
  );

  return {
    id: `level-${index + 1}`,
    idea,
    light: ['day', 'day'],
    tiles,
    actors: [...actors, ...pickups, ...enemies].map((actor, serial) => ({ ...actor, id: `${actor.cast}-${serial}` })),
    hints: index === 0 ? [...sketch.hints, ...abilityHints(cast, sketch, enemies)] : [],
  };
}

function demandsFor({ demands }: LevelOrder, role: Role): Demand[] {
  return demands.filter(({ member }) => member.role === role);
}

/** Sketches until a hero with only the share of reach that the difficulty allows can finish. */
function layOut(order: LevelOrder, random: Random): { sketch: Sketch; idea: string; actors: Actor[] } {
  const { plan, difficulty, cast, last } = order;
  const limits = limitsFor(difficulty);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const sketch = sketchLevel(plan, limits, last, random.fork(`terrain-${attempt}`));
    const actors = furnish(order, sketch, random.fork('hazards'));
    const reach = explore(sketch.tiles(), placedActors(cast, { actors }), reachShare(difficulty));
    if (reach?.finishable && reach.deadEnd === undefined) return { sketch, idea: plan[0] ?? 'leaps', actors };
  }
  const sketch = sketchPlainLevel(limits, random.fork('plain'));
  return { sketch, idea: 'plain', actors: furnish(order, sketch, random.fork('hazards')) };
}

/** The hero, fixtures and hazards: all that decides where the hero can go. */
function furnish(order: LevelOrder, sketch: Sketch, random: Random): Actor[] {
  const friend = order.last ? order.cast.find((member) => member.role === 'friend') : undefined;
  const fixtures = sketch.fixtures.map(({ cast, x, y, components: own }) => ({
    id: cast,
    cast: cast === 'exit' && friend ? friend.id : cast,
    x,
    y,
    ...(own && { components: components(own) }),
  }));
  return [...fixtures, ...deal(demandsFor(order, 'hazard'), sketch.hazards, sketch.hazards.length, [], random)];
}

/** Where more pickups can go when the maker asked for more than the trails hold. */
function freeFloor(reach: Reach | undefined, taken: readonly Spot[]): Spot[] {
  if (!reach) return [];
  const exit = Math.max(...taken.map((spot) => spot.x));
  return [...reach.standing]
    .map((cell) => ({ x: ((cell % reach.width) + 0.5) * TILE, y: (Math.floor(cell / reach.width) + 1) * TILE - 5 }))
    .filter(({ x, y }) => x < exit && taken.every((spot) => Math.hypot(spot.x - x, spot.y - y) > TILE));
}

function abilityHints(cast: readonly CastMember[], sketch: Sketch, enemies: readonly Actor[]): Hint[] {
  const { jump, stomp, shoot } = cast.find((member) => member.role === 'hero')?.components ?? {};
  const [first, second] = enemies.toSorted((a, b) => a.x - b.x);
  const checkpoint = sketch.fixtures.find((fixture) => fixture.cast === 'checkpoint');
  const lessons: [Hint['teach'], Spot | undefined][] = [
    ['stomp', stomp && first],
    ['shoot', shoot && (stomp ? second : first)],
    ['double-jump', jump?.airJumps ? checkpoint : undefined],
  ];
  return lessons.flatMap(([teach, spot]) => (spot ? { teach, x: spot.x, y: spot.y - 4 * TILE } : []));
}
