import { fixture } from '../../assemble/cast.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { Temperament } from '../../schema/catalogue/maze.ts';
import type { CastMember } from '../../schema/game.ts';
import type { NamedRole } from '../action/style.ts';
import { gridFixtures, gridFriend, gridHero, piece } from '../grid/cast.ts';

const CHASER_SPEEDS = [36, 48, 55, 60, 65];
const BOSS_BITES = 3;
/** In the dark, what matters glows. */
const GLOW = { radiusTiles: 1.6 };

export function hero(wish: Wish, difficulty: number): CastMember {
  return gridHero(wish, difficulty, {
    muncher: { speed: difficulty === 1 ? 80 : 96, frightTicks: 630 - difficulty * 70 },
  });
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  const chaser = { speed: CHASER_SPEEDS[difficulty - 1], denTicks: 330 - difficulty * 40 };
  switch (role) {
    case 'enemy': {
      const temperament = Temperament.options[(Number(id.split('-')[1]) - 1) % Temperament.options.length];
      const health = { score: 200 };
      return piece(id, role, 'piece', wish, { chaser, temper: { temperament }, health, lamp: GLOW });
    }
    case 'boss': {
      const health = { points: BOSS_BITES, graceTicks: 50, score: 2000 };
      return piece(id, role, 'actor', wish, { chaser, temper: {}, health, lamp: GLOW });
    }
    case 'pickup':
      // Keys that the maker named are the ones that open the way out.
      return piece(id, role, 'pickup', wish, wish.art.id === 'key' ? { opener: {} } : { collectible: { score: 30 } });
    case 'hazard':
      return piece(id, role, 'prop', wish, { popUp: { everyTicks: 330 - difficulty * 25 } });
    case 'friend':
      return gridFriend(wish);
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const spells = { huntTicks: 300 + difficulty * 110, scatterTicks: 500 - difficulty * 35 };
  return [
    ...gridFixtures(difficulty),
    fixture('labyrinth', 2, 2, { labyrinth: spells, gridPace: {} }, 'signpost'),
    fixture('energizer', 10, 10, { energizer: {} }, 'power-orb'),
    fixture('key', 10, 10, { opener: { sort: 'key' }, lamp: GLOW }, 'gate-key'),
    fixture('switch', 10, 10, { opener: { sort: 'switch' } }, 'floor-switch'),
    fixture('maze-gate', 10, 10, { mazeGate: {} }, 'barred-gate'),
    fixture('darkness', 16, 16, { darkness: {} }, 'lamp-post'),
  ];
}
