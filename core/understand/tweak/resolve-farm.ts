import { limit, type Parameter } from '../../edit/numbers.ts';
import { isNeverPest } from '../../kinds/farm/read/species.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Request, RequestOf, Setting } from './request.ts';
import { membersOf, type Resolving } from './resolving.ts';

const FARM_ROLES = ['hero', 'crop', 'animal', 'enemy'];
const SETTINGS: Record<Setting, Parameter> = {
  day: { component: 'calendar', parameter: 'daySeconds' },
  rain: { component: 'calendar', parameter: 'rainPercent' },
  goal: { component: 'ledger', parameter: 'goalCoins' },
};
const STEP = 1.5;
const MOST_STEPS = 3;
/** Rain moves by points, since a dry farm has none to multiply. */
const RAIN_STRIDE = 15;

/** Whether a farm has what the request is about. */
export function fitsFarm(request: Request): boolean {
  if ('who' in request && request.who?.role && !FARM_ROLES.includes(request.who.role)) return false;
  if (request.ask === 'number') return !['jump', 'lives', 'health'].includes(request.of);
  if (request.ask === 'ability') return request.value === 'sword';
  if (request.ask === 'add') return FARM_ROLES.includes(request.role);
  if (request.ask === 'lay-out') return request.level === undefined;
  return !['idea', 'goal', 'feel', 'endless-lives', 'shoots'].includes(request.ask);
}

/** The Edits for a request that a farm takes in a way of its own. Undefined for any other. */
export function resolveOnFarm(request: Request, context: Resolving): Edit[] | undefined {
  if (request.ask === 'setting') return resolveSetting(request, context);
  if (request.ask === 'add' && request.role === 'enemy' && isNeverPest(request.wish?.art.id ?? ''))
    return [{ op: 'add', role: 'animal', wish: request.wish }];
  if (!('who' in request) || !request.who) return undefined;
  const members = membersOf(request.who, context);
  const removals = members.map(({ id }): Edit => ({ op: 'remove', cast: id }));
  if (request.ask === 'swap' && request.to && request.who.role === 'enemy' && isNeverPest(request.to.art.id))
    return [...removals, { op: 'add', role: 'animal', wish: request.to }];
  if (request.who.role !== 'crop' || members.length === 0) return undefined;
  const crops = context.game.cast.filter(({ role }) => role === 'crop');
  // How much of a crop is sown is up to the player, so only the sorts can be counted.
  const isSorts = request.ask === 'number' && request.of === 'count' && !request.who.picture;
  if (isSorts && request.amount.value > 0) return [{ op: 'add', role: 'crop' }];
  if (isSorts && crops.length > 1) return removals.slice(-1);
  if (!isSorts && (request.ask !== 'remove' || members.length < crops.length)) return undefined;
  context.notes.lastCrop(request.words);
  return [];
}

function resolveSetting(
  { of, amount: { how, value }, words }: RequestOf<'setting'>,
  { game, notes }: Resolving,
): Edit[] {
  const number = SETTINGS[of];
  const values: Record<string, unknown> =
    game.cast.find(({ id }) => id === 'house')?.components[number.component] ?? {};
  const from = Number(values[number.parameter]);
  const steps = Math.min(Math.max(value, -MOST_STEPS), MOST_STEPS);
  const stepped = of === 'rain' ? from + steps * RAIN_STRIDE : from * STEP ** steps;
  const { wanted, allowed } = limit(
    number,
    { steps: stepped, times: from * value, plus: from + value, exactly: value }[how],
  );
  if (wanted !== allowed && (how !== 'steps' || allowed === from)) notes.limit(words, allowed);
  return [{ op: 'assign', cast: 'house', ...number, value: allowed }];
}
