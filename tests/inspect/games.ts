export function member(game, id) {
  return game.cast.find((each) => each.id === id);
}

/** Points at the first of a cast member in the first level, or with no `cast` at the ground. */
export function firstOf(game, cast) {
  const actor = game.levels[0].actors.find((each) => each.cast === cast)?.id;
  return { level: 0, cast, actor, all: false };
}
