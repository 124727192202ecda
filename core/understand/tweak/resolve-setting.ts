import { limit, type Parameter, valueIn } from '../../edit/numbers.ts';
import type { Edit } from '../../schema/edit.ts';
import { heldSteps, moved } from './arithmetic.ts';
import type { RequestOf, Setting } from './request.ts';
import type { Resolving } from './resolving.ts';

const SETTINGS: Record<Setting, Parameter> = {
  day: { component: 'calendar', parameter: 'daySeconds' },
  rain: { component: 'calendar', parameter: 'rainPercent' },
  goal: { component: 'ledger', parameter: 'goalCoins' },
  run: { component: 'onslaught', parameter: 'seconds' },
};
const STEP = 1.5;
/** Rain moves by points, since a dry farm has none to multiply. */
const RAIN_STRIDE = 15;

/** Sets a number of the whole game, on whichever fixture keeps it. */
export function resolveSetting({ of, amount, words }: RequestOf<'setting'>, { game, notes }: Resolving): Edit[] {
  const number = SETTINGS[of];
  const keeper = game.cast.find(({ components }) => components[number.component]);
  if (!keeper) {
    notes.unsupported(words);
    return [];
  }
  const from = Number(valueIn(keeper, number));
  const isStep = amount.how === 'steps';
  const asked = isStep && of === 'rain' ? from + heldSteps(amount.value) * RAIN_STRIDE : moved(from, amount, STEP);
  const { wanted, allowed } = limit(number, asked);
  if (wanted !== allowed && (!isStep || allowed === from)) notes.limit(words, allowed);
  return [{ op: 'assign', cast: keeper.id, ...number, value: allowed }];
}
