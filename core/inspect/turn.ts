import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { refusal } from '../edit/lookup.ts';
import { speedOf } from '../edit/numbers.ts';
import { canSingleOut, hasRoomToSingleOut, MOST_SINGLED_OUT, specialName } from '../edit/single-out.ts';
import { wayOf } from '../edit/ways.ts';
import { PlayseedError } from '../errors.ts';
import { freeId } from '../kinds/revise/members.ts';
import { Wish } from '../schema/brief-base.ts';
import { ComponentName } from '../schema/components.ts';
import { type Edit, type EditOf, Way } from '../schema/edit.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { Ability, MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import type { Control } from './controls.ts';
import { controlsFor, facing } from './inspect.ts';
import { keepersOf, type Subject, subjectOf, type Target } from './subject.ts';

/** A control, and where the maker left it. The key `picture` makes the thing another. */
export const Turn = z.strictObject({
  key: z.string().max(80),
  value: z.union([z.number(), z.boolean(), z.string().max(40), Wish.omit({ count: true })]),
});
export type Turn = z.infer<typeof Turn>;

/** What makes the one that was pointed at a cast member of its own, if it is one of several. */
export function singling(game: Game, { member, spot }: Subject): EditOf<'single-out'> | undefined {
  return spot && canSingleOut(game, member) ? { op: 'single-out', ...spot, as: freeId(game, member.role) } : undefined;
}

export function editsForTurn(game: Game, target: Target, turn: Turn): Edit[] {
  const subject = subjectOf(game, target);
  const control = controlsFor(game, subject).find(({ key }) => key === turn.key);
  const isRecast = turn.key === 'picture' && subject !== undefined && subject.member.role !== 'fixture';
  if (!(isRecast ? typeof turn.value === 'object' : control && takes(control, turn)))
    throw refusal(`That has no control "${turn.key}" which takes such a value.`);
  if (!subject) return keepersOf(game).flatMap((keeper) => editsOf(keeper, turn, {}));
  const { member, kin, spot, all } = subject;
  const sort = facing(subject);
  if (all) return kin.flatMap((each) => editsOf(each, asFor(each, sort, turn), { everyOne: true }));
  const isSo = isDeepStrictEqual(turn.value, isRecast ? { art: member.art, name: member.name } : control?.value);
  if (isSo && turn.key !== 'way') return [];
  const apart = singling(game, subject);
  if (!apart) return editsOf(member, turn, member.role === 'fixture' ? { only: spot } : { everyOne: true });
  if (!hasRoomToSingleOut(game))
    throw new PlayseedError('unsupported', `At most ${MOST_SINGLED_OUT} can be singled out.`);
  // Another colour alone leaves it the name that sets it apart.
  const { value } = turn;
  const taken = game.cast.map(({ name }) => name);
  const isNamesake = isRecast && typeof value === 'object' && value.name === member.name;
  const own = isNamesake ? { ...value, name: specialName(member.name, game.language, taken) } : value;
  return [apart, ...editsOf({ ...member, id: apart.as }, { ...turn, value: own }, {})];
}

function takes(control: Control, { value }: Turn): boolean {
  if (control.sort === 'choice') return control.choices.some((choice) => choice === value);
  return typeof value === typeof control.value;
}

/** One who was singled out keeps its name, and if it now flies has its speed elsewhere than its sort, who walk. */
function asFor(member: CastMember, sort: CastMember, turn: Turn): Turn {
  if (turn.key === 'picture' && typeof turn.value === 'object' && member !== sort)
    return {
      ...turn,
      value: { ...turn.value, name: member.name.replace(sort.name, turn.value.name).slice(0, MAX_NAME_LENGTH) },
    };
  const [own, shown] = [speedOf(member), speedOf(sort)];
  const isPace = own && turn.key === `${shown?.component}.speed` && wayOf(member) !== wayOf(sort);
  return isPace ? { ...turn, key: `${own.component}.speed` } : turn;
}

function editsOf(
  { id: cast, role, components }: CastMember,
  { key, value }: Turn,
  reach: Pick<EditOf<'assign'>, 'only' | 'everyOne'>,
): Edit[] {
  const [group, parameter = ''] = key.split('.');
  if (typeof value === 'object') {
    if (key === 'picture') return [{ op: 'swap', cast, to: value }];
    return [role === 'hero' ? { op: 'shot', to: value } : { op: 'fires', cast, to: value }];
  }
  if (group === 'ability') return [{ op: 'ability', ability: Ability.parse(parameter), has: value === true }];
  if (group === 'shoots') return [{ op: 'shoots', cast, has: value === true }];
  if (group === 'way') return [{ op: 'way', cast, way: Way.parse(value) }];
  const component = ComponentName.parse(group);
  if (!components[component]) return [];
  const named = { cast, component, parameter, ...reach };
  return [typeof value === 'number' ? { op: 'assign', ...named, value } : { op: 'choose', ...named, value }];
}
