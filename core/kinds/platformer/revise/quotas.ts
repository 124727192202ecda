import { placedActors, worthTo } from '../../../assemble/cast.ts';
import { isMakers } from '../../../edit/set-by.ts';
import type { Components } from '../../../schema/components.ts';
import type { Game, Level } from '../../../schema/game.ts';
import type { Goal } from '../../../schema/vocabulary.ts';
import { QUOTA, SCORE_QUOTA } from '../level.ts';
import { exitOf, keeperOf } from './roster.ts';

type Task = NonNullable<Components['exit']>;

const NEEDS: Partial<Record<Goal, Task['needs']>> = { collect: 'collected', defeat: 'enemy-defeated', score: 'score' };
const SCORE_STEP = 10;

function taskOf(level: Level): Task | undefined {
  return exitOf(level)?.components?.exit;
}

export function hasQuota(level: Level): boolean {
  return Boolean(taskOf(level)?.count) && !keeperOf(level);
}

/** Sets what each exit asks for, in the levels where that or what it counts has changed. */
export function followQuotas(game: Game, before: Game): void {
  for (const level of game.levels) {
    const [exit, task] = [exitOf(level), taskOf(level)];
    const old = before.levels.find(({ id }) => id === level.id);
    if (!exit || (old && stateOf(before, old) === stateOf(game, level))) continue;
    const isSetNow = task?.count !== (old && taskOf(old)?.count);
    const isChosen = task && isMakers(game, `levels.${level.id}.quota`);
    if (isChosen && isSetNow) continue;
    const next = isChosen
      ? { ...task, count: Math.min(task.count, supplyOf(game, level, task.needs)) }
      : usualTask(game, level, before);
    if (next) exit.components = { ...exit.components, exit: next };
    else delete exit.components;
  }
}

function stateOf(game: Game, level: Level): string {
  const task = taskOf(level);
  return JSON.stringify([game.goal, keeperOf(level)?.cast, task, task && supplyOf(game, level, task.needs)]);
}

function supplyOf({ cast }: Game, level: Level, needs: Task['needs']): number {
  return placedActors(cast, level).reduce((sum, actor) => sum + worthTo({ needs, count: 0 }, actor), 0);
}

function usualTask(game: Game, level: Level, before: Game): Task | undefined {
  const keeper = keeperOf(level);
  if (keeper) return { needs: keeper.cast === 'boss' ? 'boss-defeated' : 'survived', count: 1 };
  const needs = NEEDS[game.goal];
  if (!needs) return undefined;
  const supply = supplyOf(game, level, needs);
  const step = needs === 'score' ? SCORE_STEP : 1;
  const count = Math.max(1, Math.round((supply * shareIn(before, needs)) / step)) * step;
  return { needs, count: Math.min(count, supply) };
}

/** The part that a game's exits ask for, which is all of them if the maker said so. */
export function shareIn(game: Game, needs: Task['needs']): number {
  const levels = game.levels.filter((level) => hasQuota(level) && taskOf(level)?.needs === needs);
  const total = (of: (level: Level) => number): number => levels.reduce((sum, level) => sum + of(level), 0);
  const supply = total((level) => supplyOf(game, level, needs));
  if (supply > 0) return total((level) => taskOf(level)?.count ?? 0) / supply;
  return needs === 'score' ? SCORE_QUOTA : QUOTA;
}
