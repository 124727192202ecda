import type { CastMember, Game } from '../schema/game.ts';
import type { Art } from '../schema/vocabulary.ts';

/** Whatever hurt a bot. A fixture has no name that a maker gave, so the studio words it by its `id`. */
export interface Culprit {
  /** `fall`, `shot`, or the id of a cast member. */
  id: string;
  name: string | null;
  art: Art | null;
}

/** Shots are all one culprit, and a giant bat is a bat. */
export function culpritOf({ cast }: Game, cause: string): Culprit {
  const member = cast.find(({ id }) => id === cause);
  if (!member) return { id: cause, name: null, art: null };
  const named = [member, ...cast].find(({ role, name }) => role !== 'fixture' && name === member.name);
  if (isShot(member, cast)) return { id: 'shot', name: null, art: member.art };
  return { id: (named ?? member).id, name: named?.name ?? null, art: (named ?? member).art };
}

function isShot({ id }: CastMember, cast: Game['cast']): boolean {
  const parts = cast.flatMap(({ components }) => Object.values(components));
  return /(^|-)shot(-|$)/.test(id) || parts.some((part) => part && 'shot' in part && part.shot === id);
}
