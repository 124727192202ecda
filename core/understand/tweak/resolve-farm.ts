import { isNeverPest } from '../../kinds/farm/read/species.ts';
import { MOST_SORTS } from '../../kinds/farm/stock.ts';
import type { Edit } from '../../schema/edit.ts';
import { signOf } from './arithmetic.ts';
import { recountSorts } from './recount-sorts.ts';
import type { Request } from './request.ts';
import { membersOf, type Resolving } from './resolving.ts';

const FARM_ROLES = ['hero', 'crop', 'animal', 'enemy'];

/** Whether a farm has what the request is about. */
export function fitsFarm(request: Request): boolean {
  if (request.ask === 'dial' && request.who.ids) return true;
  if ('who' in request && request.who?.role && !FARM_ROLES.includes(request.who.role)) return false;
  if (request.ask === 'number') return !['jump', 'lives', 'health'].includes(request.of);
  if (request.ask === 'ability') return request.value === 'sword';
  if (request.ask === 'add') return FARM_ROLES.includes(request.role);
  if (request.ask === 'lay-out') return request.level === undefined;
  return !['idea', 'goal', 'feel', 'endless-lives', 'shoots', 'shot', 'attack', 'form'].includes(request.ask);
}

/** The Edits for a request that a farm takes in a way of its own. Undefined for any other. */
export function resolveOnFarm(request: Request, context: Resolving): Edit[] | undefined {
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
  if (isSorts && (crops.length > 1 || signOf(request.amount) > 0))
    return recountSorts('crop', MOST_SORTS, request, context);
  if (!isSorts && (request.ask !== 'remove' || members.length < crops.length)) return undefined;
  context.notes.lastCrop(request.words);
  return [];
}
