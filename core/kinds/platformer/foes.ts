import type { Random } from '../../../assets-gen/random.ts';
import type { Motion } from '../../../assets-gen/sprites/types.ts';
import { type ChosenComponents, castMember } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';

type Behaviour =
  'patrol' | 'creep' | 'hop' | 'fly' | 'swoop' | 'swim' | 'rush' | 'dangle' | 'bite' | 'haunt' | 'turret' | 'gunner';

const BY_MOTION: Record<Motion, Behaviour> = {
  walk: 'patrol',
  trot: 'patrol',
  scuttle: 'patrol',
  still: 'patrol',
  slither: 'creep',
  hop: 'hop',
  flap: 'fly',
  float: 'fly',
  swim: 'swim',
  roll: 'rush',
  rooted: 'bite',
};

/** Things known for more than how they get about. */
const KNOWN_FOR: Partial<Record<Behaviour, string>> = {
  swoop: 'eagle owl crow vulture pterodactyl seagull hawk falcon griffin gargoyle wasp dragon',
  rush: 'boar rhinoceros rhino bull bison ram goat wolf cheetah tiger lion triceratops minotaur raptor werewolf',
  dangle: 'spider',
  haunt: 'ghost reaper shadow flying-skull floating-eye flame-spirit ice-spirit',
  turret: 'turret cannon catapult',
  gunner: 'tank archer wizard witch soldier mech cowboy',
};

/** The box of a boss is kept small enough to jump over. */
const BOSS_BOX = 42;

function behaviourOf(wish: Wish): Behaviour {
  if (wish.art.variant === 'ghost') return 'haunt';
  const known = Object.entries(KNOWN_FOR).find(([, ids]) => ids.split(' ').includes(wish.art.outfit ?? wish.art.id));
  return (known?.[0] as Behaviour | undefined) ?? BY_MOTION[motionOf(wish)];
}

export function enemyShots(difficulty: number): { everyTicks: number; speed: number } {
  return { everyTicks: 230 - difficulty * 22, speed: 60 + difficulty * 6 };
}

export function bossShotSpeed(difficulty: number): number {
  return 70 + difficulty * 10;
}

/** An enemy gets about as the thing itself would. */
export function enemy(id: string, wish: Wish, difficulty: number): CastMember {
  const speed = 20 + difficulty * 6;
  const restTicks = 110 - difficulty * 12;
  const shoot = enemyShots(difficulty);
  const behaviours: Record<Behaviour, ChosenComponents> = {
    patrol: { patrol: { speed } },
    creep: { patrol: { speed: speed - 10 } },
    hop: { hop: { speed: speed + 16, restTicks: restTicks - 40 } },
    fly: { fly: { speed } },
    swoop: { swoop: { speed: speed + 30 } },
    swim: { swim: { speed } },
    rush: { rush: { speed: speed * 2, restTicks, rangeTiles: 4 } },
    dangle: { dangle: { speed } },
    bite: { bite: { restTicks } },
    haunt: { haunt: { speed: speed - 8 } },
    turret: { shoot },
    gunner: { patrol: { speed: speed - 10, rangeTiles: 0 }, shoot },
  };
  const giant = wish.art.build === 'giant';
  const health = { points: giant ? 2 : 1, score: giant ? 200 : 100 };
  return castMember(id, 'enemy', 'actor', wish, { harm: {}, health, ...behaviours[behaviourOf(wish)] });
}

/** Any picture can be a boss. It opens with the attack that suits it, and learns another in each phase. */
export function boss(wish: Wish, difficulty: number, random: Random): CastMember {
  const leaps = ['hop', 'flap', 'float', 'swim', 'rooted'].includes(motionOf(wish));
  const [second = 2, third = 3] = random.shuffle([2, 3]);
  const charge = { speed: 110 + difficulty * 14, fromPhase: leaps ? third : 1 };
  const shots = { speed: bossShotSpeed(difficulty), fromPhase: second };
  const member = castMember('boss', 'boss', 'boss', wish, {
    harm: {},
    health: { points: difficulty === 1 ? 3 : 6, score: 2000, graceTicks: 20 },
    boss: { warningTicks: 75 - difficulty * 7, dizzyTicks: 240 - difficulty * 20 },
    charge,
    pounce: { fromPhase: leaps ? 1 : third },
    ...(random.chance(0.5) ? { volley: shots } : { rain: shots }),
  });
  return {
    ...member,
    box: { width: Math.min(member.box.width, BOSS_BOX), height: Math.min(member.box.height, BOSS_BOX) },
  };
}
