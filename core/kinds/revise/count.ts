import { byId } from '../../edit/lookup.ts';
import { limitedNote } from '../../limited-note.ts';
import type { Change, EditOf } from '../../schema/edit.ts';
import type { Game } from '../../schema/game.ts';
import { countCast } from '../../summary.ts';
import type { Patch } from '../kind.ts';
import { type Casting, comesInNumbers } from './casting.ts';

export function totalOf(game: Pick<Game, 'cast' | 'levels'>, id: string): number {
  return countCast(game).get(id) ?? 0;
}

export function setCount(casting: Casting, patch: Patch, { cast, count }: Omit<EditOf<'count'>, 'op'>): Change {
  const { game, notes } = patch;
  const member = byId(game.cast, cast);
  const from = totalOf(game, cast);
  if (comesInNumbers(member)) casting.recount(patch, member, count);
  const to = totalOf(game, cast);
  const given = member.role === 'hero' ? 1 : to;
  if (given !== count) notes.push(limitedNote(game.language, member.name, count, given));
  return { what: `cast.${cast}.count`, from, to };
}
