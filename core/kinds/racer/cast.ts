import { castMember, fixture } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { RoadEffect } from '../../schema/catalogue/racer.ts';
import type { CastMember } from '../../schema/game.ts';
import { HERO_SHOT } from '../action/cast.ts';
import type { NamedRole } from '../action/style.ts';
import { enlarged } from '../arcade/sideways.ts';
import { isWorkaday, seatOf } from './nature.ts';

/** Each of these is by difficulty. */
const SPEEDS = [190, 230, 255, 275, 295];
const HEARTS = [8, 5, 4, 3, 3];
const GUIDES = [70, 30, 10, 5, 1];
const TOP_PLACES = [4, 3, 3, 2, 2];
const CLOCKS = [200, 140, 118, 111, 106];
/** The speed of the best rival, as a share of the hero's. Boosts let the hero average more than the whole. */
const RIVAL_SHARES = [0.8, 0.94, 1.02, 1.06, 1.1];
const CHAMPION_SHARE = 1.03;
const TRAFFIC_SHARE = 0.42;

const PICTURES: Partial<Record<RoadEffect, string>> = {
  shield: 'perk-shield',
  magnet: 'perk-magnet',
  heart: 'power-heart',
};

function at(values: readonly number[], difficulty: number): number {
  return values[difficulty - 1] ?? 1;
}

export function hero(wish: Wish, difficulty: number): CastMember {
  return castMember('hero', 'hero', 'actor', wish, {
    drive: { speed: at(SPEEDS, difficulty), guidePercent: at(GUIDES, difficulty), vergePercent: 70 - difficulty * 5 },
    health: { points: at(HEARTS, difficulty), graceTicks: 130 - difficulty * 10 },
    perks: {},
    seat: { travels: seatOf(wish) },
  });
}

/** A rival is quick and only jostles. Traffic is slow and hurts. */
export function dutyOf(id: string, difficulty: number, races: boolean): { speed: number; damage: number } {
  const share = races ? at(RIVAL_SHARES, difficulty) * (id === 'boss' ? CHAMPION_SHARE : 1) : TRAFFIC_SHARE;
  return { speed: Math.round(at(SPEEDS, difficulty) * share), damage: races ? 0 : 1 };
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  switch (role) {
    case 'enemy':
    case 'boss': {
      const races = role === 'boss' || !isWorkaday(wish);
      const { speed, damage } = dutyOf(id, difficulty, races);
      return castMember(id, role, role === 'boss' ? 'boss' : 'actor', wish, {
        motorist: { speed, races },
        harm: { damage },
        seat: { travels: seatOf(wish) },
      });
    }
    case 'hazard':
      return castMember(id, role, 'prop', enlarged(wish), { harm: {} });
    case 'pickup':
      return castMember(id, role, 'pickup', wish, { collectible: { score: 30 } });
    case 'friend':
      return castMember(id, role, motionOf(wish) === 'still' ? 'prop' : 'actor', wish, {});
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const race = { topPlaces: at(TOP_PLACES, difficulty), clockPercent: at(CLOCKS, difficulty) };
  return [
    fixture('race', 16, 16, { race, heat: {}, exit: {}, chain: { holdTicks: 200, linksPerStep: 6 } }, 'race-flag'),
    fixture('road-bend', 8, 8, { bend: {} }, 'road-chevron'),
    fixture(HERO_SHOT, 8, 8),
    ...RoadEffect.options.map((effect) =>
      fixture(`road-${effect}`, effect in PICTURES ? 20 : 32, 20, { roadFeature: { effect } }, PICTURES[effect]),
    ),
  ];
}
