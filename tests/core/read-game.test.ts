import { expect, test } from 'vitest';
import { GAME_FORMAT, readGame } from '../../core/schema/game.ts';
import { flatGame } from '../tune/broken.ts';

const game = flatGame();

test('a game comes back from JSON as it was', () => {
  expect(readGame(JSON.parse(JSON.stringify(game)))).toEqual(game);
});

test('a newer format asks for an update, whatever else it holds', () => {
  expect(() => readGame({ format: GAME_FORMAT + 1 })).toThrow(expect.objectContaining({ code: 'newer-format' }));
});

test.each([
  [null, 'expected object'],
  [{ ...game, format: undefined }, 'format'],
  [{ ...game, levels: [] }, 'levels'],
  [{ ...game, lives: 0 }, 'lives'],
  [{ ...game, script: 'print(1)' }, 'script'],
  [{ ...game, levels: [{ ...game.levels[0], tiles: ['..?'] }] }, 'levels[0].tiles[0]'],
])('damaged game %# is refused, saying where', (json, where) => {
  const failure = { code: 'invalid-game', message: expect.stringContaining(where) };
  expect(() => readGame(json)).toThrow(expect.objectContaining(failure));
});
