import { castInPlay } from '../../assemble/cast.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import { Role } from '../../schema/vocabulary.ts';

/** A Game holds only the fixtures that it uses, and the work may call for any. */
export function withFixtures<Result>(game: Game, fixtures: readonly CastMember[], work: () => Result): Result {
  game.cast.push(...fixtures.filter(({ id }) => !game.cast.some((member) => member.id === id)));
  const result = work();
  game.cast = byRole(castInPlay(game.cast, game.levels));
  return result;
}

export function byRole(cast: readonly CastMember[]): CastMember[] {
  return cast.toSorted((a, b) => Role.options.indexOf(a.role) - Role.options.indexOf(b.role));
}
