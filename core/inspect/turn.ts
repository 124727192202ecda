import { z } from 'zod';
import { refusal } from '../edit/lookup.ts';
import { speedOf } from '../edit/numbers.ts';
import { canSingleOut } from '../edit/single-out.ts';
import { wayOf } from '../edit/ways.ts';
import { freeId } from '../kinds/revise/members.ts';
import { ComponentName } from '../schema/components.ts';
import { type Edit, type EditOf, Way } from '../schema/edit.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { Ability } from '../schema/vocabulary.ts';
import { controlsFor } from './inspect.ts';
import { keepersOf, type Subject, subjectOf, type Target } from './subject.ts';

/** A control, and where the maker left it. */
export const Turn = z.strictObject({
  key: z.string().max(80),
  value: z.union([z.number(), z.boolean(), z.string().max(40)]),
});
export type Turn = z.infer<typeof Turn>;

/** What makes the one that was pointed at a cast member of its own, if it is one of several. */
export function singling(game: Game, { member, spot }: Subject): EditOf<'single-out'> | undefined {
  return spot && canSingleOut(game, member) ? { op: 'single-out', ...spot, as: freeId(game, member.role) } : undefined;
}

export function editsForTurn(game: Game, target: Target, turn: Turn): Edit[] {
  const subject = subjectOf(game, target);
  const control = controlsFor(game, subject, target).find(({ key }) => key === turn.key);
  const isChoice = control?.sort !== 'choice' || control.choices.includes(String(turn.value));
  if (!control || typeof control.value !== typeof turn.value || !isChoice)
    throw refusal(`That has no control "${turn.key}" which takes ${JSON.stringify(turn.value)}.`);
  if (!subject) return keepersOf(game).flatMap((keeper) => editsOf(keeper, turn, {}));
  const { member, kin, spot } = subject;
  if (target.all) return kin.flatMap((each) => editsOf(each, asFor(each, kin[0] ?? member, turn), { everyOne: true }));
  if (control.value === turn.value && turn.key !== 'way') return [];
  const apart = singling(game, subject);
  if (apart) return [apart, ...editsOf({ ...member, id: apart.as }, turn, {})];
  return editsOf(member, turn, member.role === 'fixture' && spot ? { only: spot } : { everyOne: true });
}

/** One who was singled out and now flies has its speed elsewhere than its sort, who walk. */
function asFor(member: CastMember, sort: CastMember, turn: Turn): Turn {
  const [own, shown] = [speedOf(member), speedOf(sort)];
  const isPace = own && turn.key === `${shown?.component}.speed` && wayOf(member) !== wayOf(sort);
  return isPace ? { ...turn, key: `${own.component}.speed` } : turn;
}

function editsOf(
  { id: cast, components }: CastMember,
  { key, value }: Turn,
  reach: Pick<EditOf<'assign'>, 'only' | 'everyOne'>,
): Edit[] {
  const [group, parameter = ''] = key.split('.');
  if (group === 'ability') return [{ op: 'ability', ability: Ability.parse(parameter), has: value === true }];
  if (group === 'shoots') return [{ op: 'shoots', cast, has: value === true }];
  if (group === 'way') return [{ op: 'way', cast, way: Way.parse(value) }];
  const component = ComponentName.parse(group);
  if (!components[component]) return [];
  const named = { cast, component, parameter, ...reach };
  return [typeof value === 'number' ? { op: 'assign', ...named, value } : { op: 'choose', ...named, value }];
}
