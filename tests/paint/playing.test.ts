import { expect, test } from 'vitest';
import { playtest } from '../../core/godot/playtest.ts';
import { repair } from '../../core/tune/repair.ts';
import { assign, edited } from '../edit/games.ts';
import { swept } from '../sweep.ts';
import { box, cellOf, gameOf, move, paint, place, shutIn, stroke, TILED, thing } from './strokes.ts';

const short = (game) => (game.kind === 'survivor' ? edited(game, assign('horde.onslaught.seconds', 20)).game : game);

test.each(swept(TILED, 1))(
  'the bot ends stuck, with no error, in a %s that is shut, and the tuner spares the paint',
  async (kind) => {
    const game = shutIn(short(gameOf(kind)));
    const verdict = await playtest(game);
    expect(verdict.runs[0].errors).toEqual([]);
    // A horde comes to the hero, wherever that is.
    if (kind === 'survivor') return;
    expect(verdict.runs[0].ending).toBe('stuck');
    expect((await repair(game, { verdict })).game.levels[0].tiles).toEqual(game.levels[0].tiles);
  },
);

test('the bot needs a lift that the maker added to get over their wall', async () => {
  const start = gameOf('platformer');
  const [column, row] = cellOf(start, 'hero');
  const exit = thing(start, 'exit').id;
  const unlocked = edited(start, { op: 'quota', level: 'level-1', count: 0 }).game;
  const walled = stroke(unlocked, paint('#', box(column + 8, row - 9, 8, 10)), move(exit, [column + 12, 2]));
  expect((await playtest(walled)).won).toBe(false);
  expect((await playtest(stroke(walled, place('lift', [column + 1, row - 4])))).won).toBe(true);
});
