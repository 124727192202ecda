import { limit } from '../../edit/numbers.ts';
import { isMakers } from '../../edit/set-by.ts';
import type { ComponentName } from '../../schema/components.ts';
import type { Patch } from '../kind.ts';
import type { Casting } from './casting.ts';

type Numbers = Partial<Record<string, Record<string, unknown>>>;

/** Each number moves as its default does, so that what the tuner found is carried along. */
export function moveToDifficulty(casting: Casting, patch: Patch, to: number): void {
  const { game } = patch;
  const from = game.difficulty;
  game.difficulty = to;
  for (const member of game.cast) {
    const [was, is]: [Numbers, Numbers] = [casting.usualAt(patch, member, from), casting.usualAt(patch, member, to)];
    for (const [component, values] of Object.entries<Record<string, unknown>>(member.components)) {
      for (const [parameter, value] of Object.entries(values)) {
        const factor = Number(is[component]?.[parameter]) / Number(was[component]?.[parameter]);
        if (!Number.isFinite(factor) || factor === 1) continue;
        if (isMakers(game, `cast.${member.id}.${component}.${parameter}`)) continue;
        values[parameter] = limit({ component: component as ComponentName, parameter }, Number(value) * factor).allowed;
      }
    }
  }
}
