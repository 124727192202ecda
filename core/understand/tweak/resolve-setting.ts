import { limit, type Parameter } from '../../edit/numbers.ts';
import type { Edit } from '../../schema/edit.ts';
import type { RequestOf, Setting } from './request.ts';
import type { Resolving } from './resolving.ts';

const SETTINGS: Record<Setting, Parameter> = {
  day: { component: 'calendar', parameter: 'daySeconds' },
  rain: { component: 'calendar', parameter: 'rainPercent' },
  goal: { component: 'ledger', parameter: 'goalCoins' },
  run: { component: 'onslaught', parameter: 'seconds' },
};
const STEP = 1.5;
const MOST_STEPS = 3;
/** Rain moves by points, since a dry farm has none to multiply. */
const RAIN_STRIDE = 15;

/** Sets a number of the whole game, on whichever fixture keeps it. */
export function resolveSetting(
  { of, amount: { how, value }, words }: RequestOf<'setting'>,
  { game, notes }: Resolving,
): Edit[] {
  const number = SETTINGS[of];
  const keeper = game.cast.find(({ components }) => components[number.component]);
  if (!keeper) {
    notes.unsupported(words);
    return [];
  }
  const values: Record<string, unknown> = keeper.components[number.component] ?? {};
  const from = Number(values[number.parameter]);
  const steps = Math.min(Math.max(value, -MOST_STEPS), MOST_STEPS);
  const stepped = of === 'rain' ? from + steps * RAIN_STRIDE : from * STEP ** steps;
  const { wanted, allowed } = limit(
    number,
    { steps: stepped, times: from * value, plus: from + value, exactly: value }[how],
  );
  if (wanted !== allowed && (how !== 'steps' || allowed === from)) notes.limit(words, allowed);
  return [{ op: 'assign', cast: keeper.id, ...number, value: allowed }];
}
