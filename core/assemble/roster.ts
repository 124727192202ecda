import type { CastMember, Game } from '../schema/game.ts';
import type { Role } from '../schema/vocabulary.ts';

export function membersOf({ cast }: Game, wanted: Role): CastMember[] {
  return cast.filter(({ role }) => role === wanted);
}

/** This level's part of a count for the whole game. Later levels take the remainder. */
export function shareOf(count: number | undefined, index: number, levels: number): number | undefined {
  return count === undefined ? undefined : Math.floor((count + index) / levels);
}
