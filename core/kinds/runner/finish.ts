import { TILE } from '../../../assets-gen/look.ts';
import { placedActors, worthTo } from '../../assemble/cast.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Actor, Level } from '../../schema/game.ts';
import { heroAbilities } from '../../summary.ts';
import type { Plan } from '../action/style.ts';
import { numbered } from '../arcade/levels.ts';
import { flies } from '../arcade/sideways.ts';
import { cutGaps } from './gaps.ts';
import { ideaOf } from './ideas.ts';
import { cuesOf, RUN_OUT_TILES } from './track.ts';

type Task = NonNullable<Components['exit']>;

/** By difficulty, the share of a stage's pickups that a goal asks for. */
const SHARES = [0.35, 0.5, 0.6, 0.7, 0.8];
/** What each cue is worth at least. The runtime's `Cue` agrees. */
const CUE_SCORE = 10;
const ENDS = ['exit', 'friend', 'boss'];
const LESSONS: Record<string, string> = {
  hurdle: 'jump',
  gap: 'leap',
  duck: 'slide',
  tunnel: 'slide',
  perch: 'perch',
};
const TAUGHT_AT = { 'double-jump': 'gap', glide: 'gap', stomp: 'hurdle', shoot: 'hurdle', sword: 'hurdle' } as const;

export function finish(plan: Plan): void {
  for (const hero of plan.cast.filter(({ role }) => role === 'hero')) {
    const flap = { ...hero.components.flap, borrowedWings: !flies(hero) };
    if (plan.form === 'flap') Object.assign(hero.components, components({ flap }));
    else delete hero.components.flap;
  }
  for (const [index, level] of plan.levels.entries()) {
    level.name = numbered(ideaOf(plan, level.idea)[plan.language], plan.levels, index);
    cutGaps(plan, level);
    level.actors = level.actors.filter(({ id }) => !ENDS.includes(id));
    level.actors.push(...ends(plan, level));
    const course = level.actors.find(({ cast }) => cast === 'course');
    if (course) course.components = { ...course.components, ...components({ course: paceOf(plan, index) }) };
  }
  teach(plan);
}

function paceOf({ levels }: Plan, index: number): Components['course'] {
  const startPercent = Math.round(100 + (20 * index) / Math.max(1, levels.length - 1));
  return { startPercent, endPercent: startPercent + (levels.length === 1 ? 28 : 14) };
}

function ends(plan: Plan, level: Level): Actor[] {
  const column = Math.max(0, (level.tiles[0]?.length ?? 0) - RUN_OUT_TILES);
  const [x, y] = [column * TILE, (level.tiles.findLastIndex((row) => row[column] === '.') + 1) * TILE];
  const has = (id: string): boolean => level === plan.levels.at(-1) && plan.cast.some((member) => member.id === id);
  const start = level.actors.find(({ cast }) => cast === 'hero') ?? { y };
  return [
    { id: 'exit', cast: 'finish-arch', x, y, components: { exit: task(plan, level) } },
    ...(has('friend') ? [{ id: 'friend', cast: 'friend', x: x + 5 * TILE, y }] : []),
    ...(has('boss') ? [{ id: 'boss', cast: 'boss', x: TILE, y: start.y }] : []),
  ];
}

/** How much one lap can count towards what an exit needs. */
export function worthOfLap({ cast }: Pick<Plan, 'cast'>, level: Level, needs: Task['needs']): number {
  const actors = placedActors(cast, level).reduce((sum, actor) => sum + worthTo({ needs, count: 0 }, actor), 0);
  return actors + (needs === 'score' ? cuesOf(level).filter(({ move }) => isFeat(move)).length * CUE_SCORE : 0);
}

function isFeat(move: string): boolean {
  return !['flat', 'perch', 'drop', 'bounce', 'glide'].includes(move);
}

function task(plan: Plan, level: Level): Task {
  const share = SHARES[plan.difficulty - 1] ?? 1;
  if (plan.goal === 'score') {
    const hundreds = Math.floor((worthOfLap(plan, level, 'score') * (share + 0.2)) / 100);
    return { needs: 'score', count: Math.min(100_000, hundreds * 100) };
  }
  const wanted = plan.goal === 'collect' ? worthOfLap(plan, level, 'collected') * (plan.everyOne ? 1 : share) : 0;
  return { needs: 'collected', count: Math.ceil(wanted) };
}

/** Each lesson goes to the first move that needs it, and each ability to the next move that it helps with. */
function teach(plan: Plan): void {
  const abilities = heroAbilities(plan);
  const due = [
    ...Object.entries(LESSONS),
    ...Object.entries(TAUGHT_AT).flatMap(([ability, move]) =>
      abilities.some((own) => own === ability) ? [[move, ability]] : [],
    ),
  ];
  for (const { components: parts } of plan.levels.flatMap(({ actors }) => actors)) {
    if (!parts?.cue) continue;
    const { cue } = parts;
    const lesson = due.findIndex(([move]) => move === cue.move);
    cue.teach = lesson < 0 ? '' : (due.splice(lesson, 1)[0]?.[1] ?? '');
  }
}
