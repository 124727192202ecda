import { MOST_IN_SHOWER } from '../../schema/catalogue/catch.ts';
import { components } from '../../schema/components.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';

/** By difficulty, how many good and bad things fall in a first level. */
const GOOD = [45, 63, 72, 81, 90];
const BAD = [9, 18, 28, 36, 45];
const BAD_ALONE = [45, 90, 135, 175, 215];

export function isDodging({ goal, cast }: Pick<Plan, 'goal' | 'cast'>): boolean {
  return goal === 'survive' || !cast.some(({ role }) => role === 'pickup');
}

export function usualBad(plan: Plan, index: number): number {
  const growth = 1 + (0.6 * index) / Math.max(1, plan.levels.length - 1);
  return ((isDodging(plan) ? BAD_ALONE : BAD)[plan.difficulty - 1] ?? 0) * growth;
}

export function usualCount(plan: Plan, index: number, member: CastMember): number {
  const isGood = member.role === 'pickup';
  const peers = plan.cast.filter(({ role }) => (isGood ? role === 'pickup' : role === 'enemy' || role === 'hazard'));
  const good = (GOOD[plan.difficulty - 1] ?? 0) * (isDodging(plan) ? 0.4 : 1 + Math.min(index, 2) * 0.2);
  const total = isGood ? good : usualBad(plan, index);
  return Math.min(MOST_IN_SHOWER, Math.max(1, Math.round(total / Math.max(1, peers.length))));
}

/** Showers have no place, so their actors lie in the top corner. */
export function setShower(level: Level, member: string, wanted: number): void {
  const [id, count] = [`shower-${member}`, Math.min(MOST_IN_SHOWER, Math.round(wanted))];
  const at = level.actors.findIndex((actor) => actor.id === id);
  const shower =
    count > 0 ? [{ id, cast: 'shower', x: 1, y: 1, components: components({ shower: { member, count } }) }] : [];
  level.actors.splice(at < 0 ? level.actors.length : at, at < 0 ? 0 : 1, ...shower);
}

export function stock(plan: Plan, index: number, member: CastMember, count: number): void {
  const level = plan.levels[index];
  if (level) setShower(level, member.id, count);
}

/** The sum of `worth` over all that falls in a level. */
export function worthOf({ cast }: Pick<Plan, 'cast'>, level: Level, worth: (member: CastMember) => number): number {
  return level.actors.reduce((sum, { components: parts }) => {
    const member = cast.find(({ id }) => id === parts?.shower?.member);
    return sum + (member ? worth(member) * (parts?.shower?.count ?? 0) : 0);
  }, 0);
}
