import { isDeepStrictEqual } from 'node:util';
import type { CastMember, Game, Level } from '../schema/game.ts';

/** What became of each level and cast member of a game that was changed, by the ids that they had. */
export interface Lineage {
  /** `isNew` if it was laid out anew. */
  level(id: string): { level: Level; isNew: boolean } | undefined;
  member(id: string): CastMember | undefined;
}

/** For a Game that is about to be changed in place. Levels are followed as objects, since a last level changes its id. */
export function follow(game: Game): Lineage {
  const levels = new Map(game.levels.map((level) => [level.id, level]));
  // A shallow copy of a level is still that level.
  const isSame = (level: Level, old?: Level): boolean => level.tiles === old?.tiles;
  return {
    level(id) {
      const same = game.levels.find((level) => isSame(level, levels.get(id)));
      if (same) return { level: same, isNew: false };
      const level = game.levels.find(
        (each) => each.id === id && ![...levels.values()].some((old) => isSame(each, old)),
      );
      return level && { level, isNew: true };
    },
    member: (id) => game.cast.find((member) => member.id === id),
  };
}

/** For a Game that was assembled anew, in which ids mean nothing. */
export function match(before: Game, after: Game): Lineage {
  return {
    level(id) {
      const level = after.levels[before.levels.findIndex((each) => each.id === id)];
      return level && { level, isNew: true };
    },
    member(id) {
      const old = before.cast.find((member) => member.id === id);
      const alike = after.cast.filter(({ role, art }) => role === old?.role && isDeepStrictEqual(art, old.art));
      return alike.find(({ name }) => name === old?.name) ?? alike[0];
    },
  };
}
