import { seedFromText } from '../../../assets-gen/random.ts';
import type { Motion } from '../../../assets-gen/sprites/types.ts';
import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import { captive, motionOf, pickup } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Tactic } from '../../schema/catalogue/topdown.ts';
import type { CastMember } from '../../schema/game.ts';
import { HERO_SHOT, isCaptain } from '../action/cast.ts';
import type { NamedRole } from '../action/style.ts';
import { BOSS_WAVE } from './furnish.ts';

const HEARTS = [6, 5, 4, 4, 3];
const TOUGHNESS = [3, 4, 5, 5, 5];
const BOSS_HEALTH = [60, 90, 100, 105, 110];
const CAPTAINS_SHARE = 0.5;

const BY_MOTION: Record<Motion, Tactic> = {
  walk: 'chase',
  trot: 'charge',
  scuttle: 'chase',
  still: 'chase',
  slither: 'burrow',
  hop: 'pounce',
  flap: 'swoop',
  float: 'swoop',
  swim: 'swoop',
  roll: 'charge',
  rooted: 'burst',
};

/** Things known for more than how they get about. */
const KNOWN_FOR: Partial<Record<Tactic, string>> = {
  charge: 'boar rhinoceros bull bison triceratops minotaur werewolf shark',
  pounce: 'slime spider cat tiger lion monkey ninja',
  haunt: 'ghost reaper shadow flying-skull banshee genie vampire',
  burrow: 'mole worm sandworm scorpion ant badger',
  guard: 'knight dark-knight skeleton viking crab turtle snail beetle armadillo golem',
  snipe: 'tank archer wizard witch soldier mech cowboy necromancer alien turret cannon catapult drone floating-eye',
  burst: 'bomb sea-mine pufferfish hedgehog skunk jellyfish mushroom walking-mushroom cactus-monster flame-spirit',
};

/** What some of them do instead, so that one named enemy still makes for several fights. */
const TWISTS: Record<Tactic, readonly [Tactic, Tactic]> = {
  chase: ['charge', 'guard'],
  charge: ['pounce', 'chase'],
  pounce: ['burst', 'charge'],
  swoop: ['charge', 'burst'],
  haunt: ['swoop', 'burst'],
  burrow: ['charge', 'pounce'],
  guard: ['chase', 'charge'],
  snipe: ['guard', 'pounce'],
  burst: ['burrow', 'pounce'],
};
const PACES: Partial<Record<Tactic, number>> = { chase: 1.2, swoop: 1.35, burrow: 1.3, haunt: 0.9, snipe: 0.9 };

export function tacticOf(wish: Wish): Tactic {
  if (wish.art.variant === 'ghost') return 'haunt';
  const known = Object.entries(KNOWN_FOR).find(([, ids]) => ids.split(' ').includes(wish.art.outfit ?? wish.art.id));
  return (known?.[0] as Tactic | undefined) ?? BY_MOTION[motionOf(wish)];
}

function flies(wish: Wish): boolean {
  return tacticOf(wish) === 'haunt' || ['flap', 'float', 'swim'].includes(motionOf(wish));
}

function within(member: CastMember, width: number, height: number): CastMember {
  const { box } = member;
  return { ...member, box: { width: Math.min(box.width, width), height: Math.min(box.height, height) } };
}

export function gun(difficulty: number): ChosenComponents {
  return { shoot: { everyTicks: 200 - difficulty * 22, speed: 62 + difficulty * 10, rangeTiles: 11 } };
}

/** Seen from above, a tall hero's head is not in harm's way. */
export function hero(wish: Wish, difficulty: number): CastMember {
  const health = { points: HEARTS[difficulty - 1], graceTicks: 100 - difficulty * 6 };
  return within(castMember('hero', 'hero', 'actor', wish, { explorer: {}, steer: { speed: 100 }, health }), 10, 12);
}

function enemy(id: string, wish: Wish, difficulty: number): CastMember {
  const tactic = tacticOf(wish);
  const [secondTactic, thirdTactic] = TWISTS[tactic];
  const size = wish.art.build === 'giant' ? 2 : 1;
  const points = ((TOUGHNESS[difficulty - 1] ?? 3) - Number(tactic === 'swoop' && difficulty > 1)) * size;
  const member = castMember(id, 'enemy', 'actor', wish, {
    foe: {
      speed: Math.round((24 + difficulty * 6) * (PACES[tactic] ?? 1)),
      tactic,
      secondTactic,
      thirdTactic,
      flies: flies(wish),
      warningTicks: 62 - difficulty * 7,
      restTicks: 116 - difficulty * 12,
    },
    entrance: {},
    harm: {},
    health: { points, graceTicks: 10, score: 100 * size },
    ...((tactic === 'snipe' || motionOf(wish) === 'rooted') && gun(difficulty)),
  });
  return within(member, 14 + 4 * size, 14 + 4 * size);
}

/** Any picture can be a boss. Between patterns it charges, leaps and stamps, beginning with what suits it. */
function boss(id: string, wish: Wish, difficulty: number): CastMember {
  const lesser = isCaptain({ id });
  const leaps = flies(wish) || tacticOf(wish) === 'pounce';
  const [tactic, secondTactic] = leaps ? (['pounce', 'charge'] as const) : (['charge', 'pounce'] as const);
  const points = Math.round((BOSS_HEALTH[difficulty - 1] ?? 72) * (lesser ? CAPTAINS_SHARE : 1));
  const member = castMember(id, 'boss', 'boss', wish, {
    foe: {
      speed: 30 + difficulty * 5,
      tactic,
      secondTactic,
      thirdTactic: lesser ? tactic : 'burst',
      flies: flies(wish),
      warningTicks: 76 - difficulty * 7,
      restTicks: 120 - difficulty * 10,
    },
    barrage: {
      speed: 52 + difficulty * 8,
      density: Math.max(1, difficulty - (lesser ? 2 : 1)),
      repertoire: seedFromText(wish.art.id + id) % 9,
      warningTicks: 66 - difficulty * 6,
      restTicks: 130 - difficulty * 12,
      rangeTiles: 40,
    },
    entrance: { wave: BOSS_WAVE },
    harm: {},
    health: { points, graceTicks: 10, score: lesser ? 1000 : 2000 },
  });
  return within(member, 32, 32);
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  switch (role) {
    case 'enemy':
      return enemy(id, wish, difficulty);
    case 'boss':
      return boss(id, wish, difficulty);
    case 'pickup':
      return { ...pickup(id, wish), box: { width: 18, height: 18 } };
    case 'hazard':
      return within(castMember(id, 'hazard', 'prop', wish, { harm: {} }), 8, 6);
    case 'friend':
      // Larger than the cage, so that the hero ends up beside the friend and not hidden by them.
      return { ...captive(wish), box: { width: 44, height: 30 } };
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const breakable = { barrier: { opensBy: 'breaking' }, health: { score: 10 } } as const;
  return [
    fixture(HERO_SHOT, 8, 8),
    fixture('enemy-shot', 5, 5),
    fixture('room', 2, 2, { chamber: {} }, 'signpost'),
    fixture('exit', 18, 12, { exit: {} }),
    fixture('checkpoint', 16, 16, { checkpoint: {} }),
    fixture('medal', 20, 20, { collectible: { score: 500, prize: true } }),
    fixture('key', 20, 20, { opener: { sort: 'key' } }, 'gate-key'),
    fixture('switch', 16, 12, { opener: { sort: 'switch' } }, 'floor-switch'),
    fixture('door', 48, 16, { barrier: {} }, 'gold-post-tile'),
    fixture('rune-gate', 48, 16, { barrier: { opensBy: 'switch' } }, 'iron-post-tile'),
    fixture('shutter', 48, 16, { barrier: { opensBy: 'fight' } }, 'iron-post-tile'),
    fixture('crates', 48, 16, { ...breakable, health: { points: 3, score: 50 } }, 'crate-tile'),
    fixture('pot', 16, 16, breakable, 'clay-pot'),
    fixture('keg', 16, 16, { ...breakable, keg: {} }, 'powder-keg'),
    fixture('chest', 22, 14, { hoard: {} }, 'gift-chest'),
    fixture('heart', 14, 10, { powerUp: { power: 'heart' } }, 'power-heart'),
    fixture('spike-trap', 16, 16, { spikeTrap: { everyTicks: 230 - difficulty * 18 } }, 'spike-trap-tile'),
    fixture('blade', 10, 10, { shuttle: { speed: 30 + difficulty * 8 }, harm: {} }, 'saw-blade'),
    fixture('lamp', 8, 24, { lamp: { radiusTiles: 5 } }, 'lamp-post'),
    fixture('darkness', 16, 16, { darkness: {} }, 'lamp-post'),
  ];
}
