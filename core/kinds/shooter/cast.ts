import { seedFromText } from '../../../assets-gen/random.ts';
import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import { captive } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { Gift } from '../../schema/catalogue/shooter.ts';
import type { CastMember } from '../../schema/game.ts';
import { HERO_SHOT } from '../action/cast.ts';
import type { NamedRole } from '../action/style.ts';
import { carriageOf, mannerOf } from './nature.ts';

const HEARTS = [6, 5, 4, 3, 3];
const HIT_BOX = { width: 7, height: 7 };
const BOSS_HEALTH = [420, 580, 640, 700, 760];
const ENEMY_HEALTH = [1, 2, 3, 3, 4];
const CAPTAIN_SHARE = 0.66;

export function hero(wish: Wish, difficulty: number): CastMember {
  const member = castMember('hero', 'hero', 'actor', wish, {
    steer: { speed: 160, startTicks: 4, knockTiles: 0 },
    health: { points: HEARTS[difficulty - 1], graceTicks: 130 - difficulty * 10 },
    bearing: { carriage: carriageOf(wish, 'hero') },
  });
  return { ...member, box: HIT_BOX };
}

export function gun(difficulty: number): ChosenComponents {
  return { cannon: { everyTicks: 250 - difficulty * 28, speed: 50 + difficulty * 13 } };
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  switch (role) {
    case 'enemy':
      return enemy(id, wish, difficulty);
    case 'boss':
      return boss(id, wish, difficulty);
    case 'hazard':
      return obstacle(id, wish, difficulty);
    case 'pickup':
      return castMember(id, role, 'pickup', wish, { collectible: { score: 30 } });
    case 'friend': {
      const friend = captive(wish);
      return { ...friend, box: { width: 48, height: 40 }, components: { ...friend.components, arrival: {} } };
    }
  }
}

/** The first enemy has a cannon whatever it is, so that a game with only one still has shots to dodge. */
function enemy(id: string, wish: Wish, difficulty: number): CastMember {
  const manner = mannerOf(wish);
  const bulk = (manner === 'gunship' ? 4 : manner === 'tumbler' ? 2 : 1) * (wish.art.build === 'giant' ? 2 : 1);
  const armed = manner === 'gunship' || (id === 'enemy-1' && manner !== 'tumbler');
  const carriage = carriageOf(wish, 'enemy');
  return castMember(id, 'enemy', 'actor', wish, {
    harm: {},
    health: { points: bulk * (ENEMY_HEALTH[difficulty - 1] ?? 1), score: 50 + bulk * 50 },
    flier: { manner, speed: 54 + difficulty * 9 },
    bearing: { carriage },
    ...(armed && gun(difficulty)),
  });
}

/** Drawn large unless the maker gave it a size, since a prop is too small to read as something to steer round. */
function obstacle(id: string, wish: Wish, difficulty: number): CastMember {
  const large: Wish = { ...wish, art: { ...wish.art, build: wish.art.build ?? 'giant' } };
  return castMember(id, 'hazard', 'prop', large, {
    harm: {},
    health: { points: 5 + difficulty * 2, score: 40 },
    flier: { manner: 'tumbler', speed: 44 + difficulty * 9, obstacle: true },
    bearing: { carriage: carriageOf(wish, 'hazard') },
  });
}

function boss(id: string, wish: Wish, difficulty: number): CastMember {
  const share = id === 'boss' ? 1 : CAPTAIN_SHARE;
  return castMember(id, 'boss', 'boss', wish, {
    harm: {},
    health: { points: Math.round((BOSS_HEALTH[difficulty - 1] ?? 1) * share), score: 5000 * (share === 1 ? 2 : 1) },
    flagship: { speed: 26 + difficulty * 4, warningTicks: 100 - difficulty * 10 },
    barrage: {
      speed: 52 + difficulty * 12,
      density: difficulty,
      repertoire: seedFromText(`${id}/${wish.art.id}`) % 9,
      warningTicks: 60 - difficulty * 6,
      restTicks: Math.round((95 - difficulty * 15) * (share === 1 ? 1 : 1.3)),
      rangeTiles: 40,
    },
    bearing: { carriage: carriageOf(wish, 'boss') },
  });
}

export function boostId(gift: Gift): string {
  return gift === 'score' ? 'hoop' : `boost-${gift}`;
}

export function fixtures(): CastMember[] {
  const picture = (gift: Gift): string =>
    gift === 'score' ? 'flight-hoop' : gift === 'heart' ? 'power-heart' : boostId(gift);
  return [
    fixture('sortie', 1, 1, { heroShots: {}, sortie: {}, chain: {} }, 'signpost'),
    fixture('wave', 1, 1, {}, 'warning-icon'),
    fixture('gate', 44, 48, { exit: {}, arrival: {} }, 'flight-gate'),
    fixture('medal', 20, 20, { collectible: { score: 500, prize: true } }),
    fixture(HERO_SHOT, 8, 8),
    fixture('enemy-shot', 4, 4, {}, 'flak-shot'),
    ...Gift.options.map((gives) => fixture(boostId(gives), 18, 18, { boost: { gives } }, picture(gives))),
  ];
}
