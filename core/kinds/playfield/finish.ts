import type { Components } from '../../schema/components.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { standOn } from './grounds.ts';
import { countStowed } from './stowage.ts';

export type Task = Pick<NonNullable<Components['boardTask']>, 'needs' | 'quota'>;

/** By difficulty, the share of a board's pickups that a goal asks for. */
const SHARES = [0.5, 0.6, 0.7, 0.75, 0.8];
const ENDS = ['boss', 'friend'];

export function hasActor({ actors }: Level, id: string): boolean {
  return actors.some((actor) => actor.id === id);
}

/** The boss and the friend wait beside the last board. */
export function seatEnds({ cast, levels }: Plan, level: Level): void {
  const seats = { boss: standOn(level, '#', 436), friend: standOn(level, '=', 48) };
  const seated = Object.entries(level === levels.at(-1) ? seats : {}).flatMap(([role, at]) =>
    cast.filter((member) => member.id === role).map(({ id }) => ({ id, cast: id, ...at })),
  );
  level.actors = [...level.actors.filter(({ id }) => !ENDS.includes(id)), ...seated];
}

/** A board that lacks what the goal is about is simply to be cleared. `worth` is a good score for it. */
export function taskOf(plan: Plan, level: Level, worth: number): Task {
  const { goal, everyOne, difficulty } = plan;
  const task = (needs: Task['needs'], quota: number): Task => ({ needs: quota > 0 ? needs : 'clear', quota });
  if (hasActor(level, 'boss')) return task('boss', 1);
  switch (goal) {
    case 'collect':
      return task(goal, Math.ceil(countStowed(plan, level, 'pickup') * (everyOne ? 1 : (SHARES[difficulty - 1] ?? 1))));
    case 'defeat':
      return task(goal, countStowed(plan, level, 'enemy'));
    case 'rescue':
      return task(goal, Number(hasActor(level, 'friend')));
    case 'score':
      return task(goal, Math.ceil(worth / 100) * 100);
    default:
      return task('clear', 0);
  }
}
