import { valueIn } from '../../edit/numbers.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import type { TweakNotes } from './notes.ts';
import type { Who } from './request.ts';

export interface Resolving {
  /** The game as the maker saw it when they spoke. */
  original: Game;
  /** With the earlier requests carried out. */
  game: Game;
  notes: TweakNotes;
}

/** Whom the maker meant: those they could see, or else those they have just asked for. */
export function membersOf(who: Who, { original, game }: Resolving): CastMember[] {
  if (who.fixture) return game.cast.filter(({ id }) => id === who.fixture);
  if (who.ids) return game.cast.filter(({ id }) => who.ids?.includes(id));
  const seen = who.picture ? matching(who, original).map(({ id }) => id) : [];
  const still = game.cast.filter(({ id }) => seen.includes(id));
  return still.length > 0 ? still : matching(who, game);
}

export function noteNobody(words: string, { game, notes }: Resolving): [] {
  notes.nobody(
    words,
    game.cast.filter(({ role }) => role !== 'fixture').map(({ name }) => name),
  );
  return [];
}

function matching({ role, picture, name, having, except = [] }: Who, { cast }: Game): CastMember[] {
  const roles = role
    ? [role]
    : picture
      ? ['hero', 'enemy', 'pickup', 'hazard', 'friend', 'boss', 'crop', 'animal', 'tower']
      : ['hero', 'enemy'];
  const found = cast.filter(
    (member) =>
      roles.includes(member.role) &&
      (!having || valueIn(member, having) === having.value) &&
      (picture
        ? [member.art.id, member.art.outfit].includes(picture)
        : role === 'hero' || role === 'boss' || !except.includes(member.art.id)),
  );
  const namesakes = found.filter((member) => member.name === name);
  if (namesakes.length > 0) return namesakes;
  // "The bats" are not their king.
  const commoners = found.filter((member) => member.role !== 'boss');
  return commoners.length > 0 ? commoners : found;
}
