import type { Edit } from '../../schema/edit.ts';
import type { AddedRole } from '../../suggest/choices.ts';
import { moved, signOf } from './arithmetic.ts';
import type { Amount } from './request.ts';
import type { Resolving } from './resolving.ts';

/** Towers and crops are counted by their sorts. The last to come is the first to go, and one stays. */
export function recountSorts(
  role: AddedRole,
  most: number,
  { amount, words }: { amount: Amount; words: string },
  { game, notes }: Resolving,
): Edit[] {
  const members = game.cast.filter((member) => member.role === role);
  const from = members.length;
  const asked = amount.how === 'steps' ? from + signOf(amount) : Math.round(moved(from, amount, 1));
  const to = Math.min(Math.max(asked, 1), most);
  if (to !== asked) notes.limit(words, to);
  if (to < from) return members.slice(to).map(({ id }) => ({ op: 'remove', cast: id }));
  return Array.from({ length: to - from }, () => ({ op: 'add', role }));
}
