import { type Components, components } from '../../schema/components.ts';
import type { Actor, CastMember, Hint, Level } from '../../schema/game.ts';
import { isCaptain } from '../action/cast.ts';
import type { Plan } from '../action/style.ts';
import { stageName } from './ideas.ts';
import { carriageOf } from './nature.ts';
import { STAGE_SECONDS, secondsOf, wavesOf } from './timeline.ts';

type Task = NonNullable<Components['exit']>;

/** Every power-up and hoop is worth this. The runtime's `Breed` agrees. */
const HOOP_SCORE = 50;
/** By difficulty, the share of a stage's enemies, pickups or points that a goal asks for. */
const SHARES = [0.5, 0.6, 0.7, 0.8, 0.9];
const ENDS = ['boss', 'exit'];

export function finish(plan: Plan): void {
  for (const member of plan.cast) {
    if (member.components.bearing) member.components.bearing.carriage = carriageOf(member, member.role);
  }
  for (const [index, level] of plan.levels.entries()) {
    const boss = bossOf(plan, index);
    level.name = stageName(plan, index);
    level.hints = index === 0 ? hints(plan) : [];
    level.actors = [...level.actors.filter(({ id }) => !ENDS.includes(id)), ...ends(plan, index, boss)];
    const sortie = level.actors.find(({ cast }) => cast === 'sortie');
    const surviveSeconds = plan.goal === 'survive' ? Math.ceil(STAGE_SECONDS / 5) * 5 : 0;
    const stage = { upward: plan.form === 'upward', rank: index, guns: index === 0 ? 1 : 2, surviveSeconds };
    if (sortie) sortie.components = { ...sortie.components, ...components({ sortie: stage }) };
  }
}

/** Captains take turns at the stages before the last. */
function bossOf({ cast, levels }: Plan, index: number): CastMember | undefined {
  if (index === levels.length - 1) return cast.find(({ id }) => id === 'boss');
  const captains = cast.filter(isCaptain);
  return captains[index % Math.max(1, captains.length)];
}

/** The way out is far from where the hero starts, so that standing still never wins. */
function ends(plan: Plan, index: number, boss: CastMember | undefined): Actor[] {
  const upward = plan.form === 'upward';
  const friend = index === plan.levels.length - 1 ? plan.cast.find(({ role }) => role === 'friend') : undefined;
  const exit = task(plan, plan.levels[index] as Level, boss !== undefined);
  return [
    ...(boss ? [{ id: 'boss', cast: boss.id, ...(upward ? { x: 240, y: 40 } : { x: 440, y: 170 }) }] : []),
    {
      id: 'exit',
      cast: friend?.id ?? 'gate',
      ...(upward ? { x: 240, y: 116 } : { x: 250, y: 166 }),
      components: { exit },
    },
  ];
}

function task(plan: Plan, level: Level, hasBoss: boolean): Task {
  const { goal, everyOne, difficulty } = plan;
  const share = SHARES[difficulty - 1] ?? 1;
  const enough = (needs: Task['needs']): Task => ({
    needs,
    count: Math.ceil(worthOfWaves(plan, level, needs) * (everyOne ? 1 : share)),
  });
  switch (goal) {
    case 'collect':
      return enough('collected');
    case 'defeat':
      return enough('enemy-defeated');
    case 'score': {
      const hundreds = Math.floor((worthOfWaves(plan, level, 'score') * (share + 0.1)) / 100);
      return { needs: 'score', count: Math.min(100_000, hundreds * 100) };
    }
    case 'survive':
      return { needs: 'survived', count: 1 };
    default:
      return { needs: 'boss-defeated', count: Number(hasBoss) };
  }
}

/** How much a stage's waves can count towards what an exit needs. */
export function worthOfWaves({ cast }: Pick<Plan, 'cast'>, level: Level, needs: Task['needs']): number {
  const worth = (member: CastMember): number =>
    needs === 'score' ? plainScore(member) : Number(member.role === (needs === 'collected' ? 'pickup' : 'enemy'));
  const worths = new Map(cast.map((member) => [member.id, worth(member)]));
  return wavesOf(level).reduce((sum, { member, count }) => sum + (worths.get(member) ?? 0) * count, 0);
}

/** With no chain, and only of what comes round again if it is missed. */
function plainScore({ role, components: parts }: CastMember): number {
  if (role === 'enemy') return parts.health?.score ?? 0;
  if (role === 'pickup') return parts.collectible?.score ?? 0;
  return parts.boost?.gives === 'score' ? HOOP_SCORE : 0;
}

/** In flight, a hint's `x` is the second of the stage at which it shows. */
function hints({ cast }: Plan): Hint[] {
  const hero = cast.find(({ role }) => role === 'hero')?.components ?? {};
  const beats: [string, number, unknown][] = [
    ['fly', -0.4, true],
    ['power-up', 0.8, true],
    ['hit-box', 2, true],
    ['nova', 5.8, hero.nova],
    ['dodge', 8, hero.dash],
    ['chain', 9.5, true],
  ];
  return beats.filter(([, , needed]) => needed).map(([teach, beat]) => ({ teach, x: secondsOf(beat), y: 250 }));
}
