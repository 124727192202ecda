import { tailSortOf } from '../../../assets-gen/tails/tails.ts';
import { fixture } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import type { NamedRole } from '../action/style.ts';
import { gridFixtures, gridFriend, gridHero, piece } from '../grid/cast.ts';

const SPEEDS = [64, 90, 110, 128, 146];
const BRINKS = [36, 18, 10, 6, 4];

export function fleeingSpeed(difficulty: number): number {
  return 14 + difficulty * 6;
}

export function hero(wish: Wish, difficulty: number): CastMember {
  // One passenger is one carriage.
  const isCounted = ['carriages', 'young'].includes(tailSortOf(wish.art));
  const growTiles = isCounted ? 1 : 2;
  return gridHero(wish, difficulty, {
    serpent: { speed: SPEEDS[difficulty - 1], brinkTicks: BRINKS[difficulty - 1], growTiles },
  });
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  switch (role) {
    case 'enemy':
      return piece(id, role, 'piece', wish, { prowler: { speed: 16 + difficulty * 7, stalkPercent: difficulty * 7 } });
    case 'boss':
      return piece(id, role, 'actor', wish, { prowler: { speed: 22 + difficulty * 7, stalkPercent: 80 } });
    case 'pickup': {
      const isAlive = !['still', 'rooted', 'roll'].includes(motionOf(wish));
      return piece(id, role, 'pickup', wish, { morsel: { speed: isAlive ? fleeingSpeed(difficulty) : 0 } });
    }
    case 'hazard':
      return piece(id, role, 'prop', wish, {});
    case 'friend':
      return gridFriend(wish);
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const chain = { holdTicks: 330 - difficulty * 30, linksPerStep: 3 };
  return [
    ...gridFixtures(difficulty),
    fixture('feast', 2, 2, { feast: { servings: difficulty > 2 ? 1 : 2 }, gridPace: {}, chain }, 'signpost'),
    fixture('berry', 10, 10, { morsel: { score: 20 } }, 'wild-berry'),
  ];
}
