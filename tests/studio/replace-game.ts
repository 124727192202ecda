/** Saves as the next version a Game that no sentence or Edit would give. */
export function replaceGame(studio, id, game) {
  const version = studio.library.games.version(id);
  studio.library.games.append(version, { ...version, game });
}
