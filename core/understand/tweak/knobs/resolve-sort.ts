import { declared, valueIn } from '../../../edit/numbers.ts';
import { shownName } from '../../../edit/shown-name.ts';
import type { Edit } from '../../../schema/edit.ts';
import type { RequestOf } from '../request.ts';
import { membersOf, noteNobody, type Resolving } from '../resolving.ts';

export function resolveSort({ who, sort, wanted, words }: RequestOf<'sort'>, context: Resolving): Edit[] {
  const { component, parameter } = sort;
  const members = membersOf(who, context);
  if (members.length === 0) return noteNobody(words, context);
  return members.flatMap((member): Edit[] => {
    const from = valueIn(member, sort);
    if (from === undefined) context.notes.notFor(words, shownName(member, context.game.language));
    const isSo = typeof sort.value === 'number' ? Number(from) > 0 === sort.value > 0 : from === sort.value;
    // One who is left to chance may turn out so too.
    const mayBeSo = isSo || from === declared(sort).default;
    const value = wanted ? sort.value : sort.otherwise;
    if (from === undefined || value === undefined || (wanted ? isSo : !mayBeSo)) return [];
    const named = { cast: member.id, component, parameter, everyOne: true };
    return [typeof value === 'number' ? { op: 'assign', ...named, value } : { op: 'choose', ...named, value }];
  });
}
