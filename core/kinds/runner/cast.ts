import { castMember, fixture } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Gait } from '../../schema/catalogue/runner.ts';
import type { CastMember } from '../../schema/game.ts';
import { HERO_SHOT } from '../action/cast.ts';
import type { NamedRole } from '../action/style.ts';
import { boxedIn, enlarged, flies, waitingFriend } from '../arcade/sideways.ts';
import { tokenFixture } from '../arcade/tokens.ts';

const HEARTS = [5, 4, 3, 3, 2];
const SPEEDS = [124, 144, 160, 175, 190];
/** Taller than a tunnel, so that every hero has to slide. */
const LEAST_HEIGHT = 18;

export const JUMP = { heightTiles: 3.5, riseTicks: 21 };
export const SPRING_TILES = 6.5;
const TOKENS = ['shield', 'magnet', 'double', 'slow', 'heart'] as const;

export function hero(wish: Wish, difficulty: number): CastMember {
  const member = castMember('hero', 'hero', 'actor', wish, {
    sprint: { speed: SPEEDS[difficulty - 1] },
    jump: JUMP,
    body: {},
    perks: {},
    health: { points: HEARTS[difficulty - 1], graceTicks: 100 - difficulty * 10 },
  });
  const { width, height } = boxedIn(member, 12, 22).box;
  return { ...member, box: { width, height: Math.max(height, LEAST_HEIGHT) } };
}

function gaitOf(wish: Wish): Gait {
  return flies(wish) ? 'flying' : motionOf(wish) === 'hop' ? 'hopping' : 'walking';
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  switch (role) {
    case 'enemy': {
      const headOn = { gait: gaitOf(wish), speed: motionOf(wish) === 'rooted' ? 5 : 24 + difficulty * 8 };
      return boxedIn(castMember(id, role, 'actor', wish, { headOn, harm: {}, health: { score: 100 } }), 18, 20);
    }
    case 'hazard':
      return boxedIn(castMember(id, role, 'prop', enlarged(wish), { harm: {} }), 14, 18);
    case 'pickup':
      return castMember(id, role, 'pickup', wish, { collectible: {} });
    case 'boss':
      return castMember(id, role, 'boss', wish, { hotPursuit: { speed: 60, restTicks: 150 + difficulty * 70 } });
    case 'friend':
      return waitingFriend(wish);
  }
}

export function fixtures(): CastMember[] {
  return [
    fixture('course', 1, 1, { course: {}, chain: { holdTicks: 300, linksPerStep: 20 } }, 'signpost'),
    fixture('cue', 1, 1, { cue: {} }, 'warning-icon'),
    fixture('finish-arch', 12, 48, { exit: {} }),
    fixture('checkpoint', 16, 32, { checkpoint: {} }),
    fixture('spring', 14, 8, { spring: { heightTiles: SPRING_TILES } }),
    fixture('medal', 20, 20, { collectible: { score: 500, prize: true } }),
    fixture(HERO_SHOT, 8, 8),
    ...TOKENS.map(tokenFixture),
  ];
}
