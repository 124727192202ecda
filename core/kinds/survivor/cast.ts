import type { Motion } from '../../../assets-gen/sprites/types.ts';
import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import { hazard, motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Art } from '../../schema/vocabulary.ts';
import { HERO_SHOT } from '../action/cast.ts';
import type { NamedRole } from '../action/style.ts';
import { enemy as sideOnEnemy } from '../platformer/foes.ts';

export const HORDE = 'horde';
export const NEST = 'nest';
export const PORTAL = 'portal';

const HEARTS = [8, 7, 6, 5, 5];
const GROWTH = [3, 5, 6.2, 7.2, 8];
const BOSS_BOX = 40;

/** How many times the usual speed, and how many hits of the first weapon. The quick are frail. */
const BUILDS: Record<Motion, readonly [pace: number, points: number]> = {
  walk: [1, 2],
  still: [1, 2],
  trot: [1.15, 2],
  scuttle: [1.1, 2],
  hop: [1.05, 2],
  swim: [1.1, 2],
  float: [0.95, 2],
  roll: [1.2, 2],
  flap: [1.3, 1],
  slither: [0.8, 3],
  rooted: [0.7, 3],
};

export function hero(wish: Wish, difficulty: number): CastMember {
  return castMember('hero', 'hero', 'actor', wish, {
    steer: { speed: 96, knockTiles: 0 },
    health: { points: HEARTS[difficulty - 1], graceTicks: 100 - difficulty * 8 },
    arsenal: {},
    draft: {},
  });
}

export function gun(difficulty: number): ChosenComponents {
  return { spit: { everyTicks: 220 - difficulty * 25, speed: 54 + difficulty * 6 } };
}

function enemy(id: string, wish: Wish, difficulty: number): CastMember {
  const [pace, points] = BUILDS[motionOf(wish)];
  const giant = wish.art.build === 'giant';
  return castMember(id, 'enemy', 'actor', wish, {
    pursue: { speed: Math.round((25 + difficulty * 3) * pace * (giant ? 0.85 : 1)) },
    health: { points: points + Number(giant), score: 10 },
    harm: {},
    ...(sideOnEnemy(id, wish, difficulty).components.shoot && gun(difficulty)),
  });
}

function boss(id: string, wish: Wish, difficulty: number): CastMember {
  const member = castMember(id, 'boss', 'boss', wish, {
    loom: { speed: 30 + difficulty * 4, warningTicks: 85 - difficulty * 7 },
    health: { points: 70 + difficulty * 15, score: 5000 },
    harm: {},
    barrage: {
      speed: 52 + difficulty * 5,
      density: Math.ceil(difficulty / 2),
      repertoire: [...wish.art.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 9,
      warningTicks: 65 - difficulty * 4,
      restTicks: 200 - difficulty * 15,
      rangeTiles: 11,
    },
  });
  const { width, height } = member.box;
  return { ...member, box: { width: Math.min(width, BOSS_BOX), height: Math.min(height, BOSS_BOX) } };
}

function friend(wish: Wish): CastMember {
  const use = motionOf(wish) === 'still' ? 'prop' : 'actor';
  // Wider than the way home that opens beside it, so that nobody leaves without the friend.
  return { ...castMember('friend', 'friend', use, wish, { captive: {} }), box: { width: 48, height: 40 } };
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  switch (role) {
    case 'enemy':
      return enemy(id, wish, difficulty);
    case 'boss':
      return boss(id, wish, difficulty);
    case 'pickup':
      return castMember(id, 'pickup', 'pickup', wish, { collectible: { score: 5 } });
    case 'hazard':
      return hazard(id, wish);
    case 'friend':
      return friend(wish);
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const run = {
    onslaught: {},
    horde: { growth: GROWTH[difficulty - 1] },
    gunnery: {},
    spoils: { supplySeconds: 14 + difficulty * 3 },
  };
  return [
    fixture(HERO_SHOT, 8, 8),
    fixture('enemy-shot', 5, 5),
    fixture(HORDE, 1, 1, run, 'horde-puff'),
    fixture(NEST, 1, 1, {}, 'horde-puff'),
    fixture(PORTAL, 16, 20, { exit: { needs: 'survived', count: 1 }, wayHome: {} }, 'horde-portal'),
  ];
}

export type Guise = 'giants' | 'veterans' | 'runts';

/** How an enemy looks when it is other than usual. The fewer enemies there are, the more looks each has. */
export function guisesOf({ id, name, art }: CastMember, enemies: number): [Guise, CastMember][] {
  const looks: [Guise, Art][] = [
    ['giants', { ...art, build: 'giant' }],
    ['veterans', { ...art, hat: art.hat ?? 'helmet' }],
    ['runts', { ...art, build: 'tiny' }],
  ];
  return looks
    .slice(0, Math.max(1, 4 - enemies))
    .map(([guise, look]) => [guise, castMember(`${guise}-${id}`, 'fixture', 'actor', { name, art: look }, {})]);
}
