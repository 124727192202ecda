/** Games for tests that care only which is which. One is made, and given other titles. */
import { makeGame } from '../../core/make.ts';

const { game, brief, notes, readBy } = makeGame('a cat collects fish in a meadow, 1 level');

export function addGame(library, title) {
  const content = { words: 'a cat', edits: [], brief, game: { ...game, title }, notes, changes: [], readBy };
  return library.games.create(content).gameId;
}

export function addVersion(library, id, title) {
  const parent = library.games.version(id);
  const changes = [{ what: 'title', from: parent.game.title, to: title }];
  return library.games.append(parent, { ...parent, words: '', game: { ...parent.game, title }, changes }).number;
}

export function saveOf(fields = {}) {
  return JSON.stringify({ format: 1, best: 10, level: 0, stars: [0], snapshot: '', ...fields });
}
