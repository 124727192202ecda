import { shownName } from '../../edit/shown-name.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Request } from './request.ts';
import { membersOf, type Resolving } from './resolving.ts';

/** A part of the level keeps its picture and its number, since the level is built round it. */
function fitsFixture(request: Request): boolean {
  return request.ask === 'number' ? request.of !== 'count' : ['attack', 'dial', 'remove'].includes(request.ask);
}

/** The Edits for a request about something that was pointed at. `usual` gives those for a whole cast member. */
export function resolvePointed(request: Request, context: Resolving, usual: () => Edit[]): Edit[] {
  if (!('who' in request) || !request.who?.ids) return usual();
  const { game, notes } = context;
  const { only } = request.who;
  const fixture = membersOf(request.who, context).find(({ role }) => role === 'fixture');
  if (fixture && (!fitsFixture(request) || (request.ask === 'remove' && fixture.components.exit))) {
    notes.notFor(request.words, shownName(fixture, game.language));
    return [];
  }
  if (request.ask === 'remove' && only) return [{ op: 'take-out', ...only }];
  if (request.ask === 'remove' && fixture)
    return game.levels.flatMap(({ id: level, actors }) =>
      actors.filter(({ cast }) => cast === fixture.id).map(({ id: actor }): Edit => ({ op: 'take-out', level, actor })),
    );
  const reach = only ? { only } : { everyOne: true };
  return usual().map((edit) => ('parameter' in edit ? { ...edit, ...reach } : edit));
}
