import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import type { Motion } from '../../../assets-gen/sprites/types.ts';
import { castMember, fixture } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Strain } from '../../schema/catalogue/tower-defense.ts';
import type { CastMember } from '../../schema/game.ts';
import { HERO_SHOT } from '../action/cast.ts';
import type { NamedRole } from '../action/style.ts';

export const KEEP = 'keep';
export const INLET = 'inlet';
/** Holds a raid, a map's pickups, or a tower that can be built. */
export const ROSTER = 'roster';
/** Makes up the waves of a map that has too few enemies. */
export const GLOOM = 'gloom';
export const USUAL_HEALTH = 10;

const HEARTS = [20, 12, 10, 8, 6];
const THREAT = [45, 80, 100, 112, 124];
const BY_MOTION: Partial<Record<Motion, Strain>> = {
  flap: 'flying',
  float: 'flying',
  trot: 'fast',
  roll: 'fast',
  scuttle: 'swarming',
};
const ARMOURED = `knight dark-knight samurai guard golem robot mech cyborg tank troll ogre turtle crab snail beetle
  rhino armadillo triceratops`.split(/\s+/);

/** The waves that an enemy is first in line for. */
export function natureOf(wish: Wish): Strain {
  const { id, outfit, variant } = wish.art;
  if (variant === 'robot' || ARMOURED.includes(outfit ?? id)) return 'armoured';
  return BY_MOTION[motionOf(wish)] ?? 'plain';
}

export function isCreature({ art }: Wish): boolean {
  return ['animal', 'person', 'monster'].includes(findThing(art.id)?.category ?? '');
}

/** Its health is the hearts of what is defended. */
export function hero(wish: Wish, difficulty: number): CastMember {
  return castMember('hero', 'hero', 'piece', wish, {
    planner: {},
    foreman: {},
    health: { points: HEARTS[difficulty - 1], graceTicks: 0 },
  });
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  const hasWings = natureOf(wish) === 'flying';
  switch (role) {
    case 'enemy':
      return castMember(id, role, 'actor', wish, {
        march: { speed: 32 + difficulty * 2, hasWings },
        health: { points: USUAL_HEALTH + (wish.art.build === 'giant' ? 2 : 0), score: 10 },
        harm: {},
      });
    case 'boss':
      return castMember(id, role, 'boss', wish, {
        march: { speed: 22 + difficulty, strain: 'plain', hasWings },
        health: { points: 380, score: 1000 },
        harm: { damage: 12 },
        quake: { stunTicks: 60 + difficulty * 20 },
      });
    case 'pickup':
      return castMember(id, role, 'pickup', wish, { collectible: { score: 25 } });
    case 'hazard':
      return castMember(id, role, 'prop', wish, { clutter: {} });
    case 'friend':
      return castMember(id, role, isCreature(wish) ? 'actor' : 'landmark', wish, {});
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const parts = { defence: { threatPercent: THREAT[difficulty - 1] }, invasion: {}, garrison: {}, windfall: {} };
  const gloom = { march: {}, health: { points: USUAL_HEALTH, score: 10 }, harm: {} };
  return [
    fixture(HERO_SHOT, 6, 6),
    fixture(KEEP, 32, 16, parts, 'defence-dais'),
    fixture(INLET, 12, 16, { inlet: {} }, 'defence-banner'),
    fixture(ROSTER, 1, 1, {}, 'defence-coin'),
    fixture(GLOOM, 16, 16, gloom, 'defence-gloom'),
  ];
}
