import { expect, test } from 'vitest';
import { placedActors } from '../../core/assemble/cast.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { canReturn } from '../../core/kinds/platformer/check.ts';
import { Reach } from '../../core/kinds/platformer/reach.ts';
import { adding, fill, flatGame, GROUND, put } from '../tune/broken.ts';
import { ability, add, assign, count, edited, made, placed, set, swap, tilesOf } from './games.ts';

const single = { abilities: { 'double-jump': false } };
const lowJump = assign('hero.jump.heightTiles', 2);

function paintedColumns(before, after) {
  const [was, is] = [tilesOf(before)[0], tilesOf(after)[0]];
  return is.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === was[y][x] ? [] : [x])));
}

test('a lower jump gets a step at the wall that is too high, and not at the one that is not', () => {
  const walls = fill(fill(flatGame(single), '#', [20, 24], GROUND - 1), '#', [40, 44], GROUND - 3);
  const { game, changes, notes } = edited(walls, lowJump);
  expect(changes).toEqual([
    { what: 'cast.hero.jump.heightTiles', from: 4, to: 2 },
    { what: 'repairs', from: 0, to: 1 },
  ]);
  expect(notes).toMatchObject([{ code: 'limited', about: 'level 1' }]);
  expect(new Set(paintedColumns(walls, game).map((column) => Math.abs(column - 40) < 4))).toEqual(new Set([true]));
});

test('a medal beyond a lower jump comes down, and the terrain stays', () => {
  const high = adding(flatGame(single), [{ ...put('medal', 30), y: (GROUND - 4) * 16 }]);
  const { game } = edited(high, assign('hero.jump.heightTiles', 1.5));
  expect(tilesOf(game)).toEqual(tilesOf(high));
  expect(placed(game, 'medal')[0][0].y).toBeGreaterThan((GROUND - 1) * 16);
});

test('a level that gets a quota gets a way back', () => {
  const canGoBack = ({ cast, levels: [level] }) => {
    const actors = placedActors(cast, level);
    return canReturn(Reach.of(level.tiles, actors), actors.at(-1));
  };
  const cliff = fill(flatGame({ boss: false }), '#', [0, 20], GROUND - 12);
  for (const actor of cliff.levels[0].actors.slice(0, -1)) actor.y -= 12 * 16;
  expect([cliff, edited(cliff, set('goal', 'collect')).game].map(canGoBack)).toEqual([false, true]);
});

test('a hero too slow for any repair is refused', () => {
  const pit = fill(flatGame(), '~', [20, 45], GROUND - 20);
  expect(() => edited(fill(pit, '#', [30, 31], GROUND - 20), assign('hero.run.speed', 5))).toThrow(
    'would break the game',
  );
});

test.each([
  [
    'a new boss, enemy and hazard',
    { boss: false },
    [add('boss', 'dragon'), add('enemy', 'bat'), add('hazard'), add('friend')],
  ],
  ['a low single jump', {}, [lowJump, ability('double-jump', false)]],
  ['a slow hero and a boulder', { ideas: { chase: true }, boss: false }, [assign('hero.run.speed', 70)]],
  [
    'a new goal and level',
    { boss: false },
    [set('goal', 'defeat'), swap('enemy-1', 'frog'), count('enemy-1', 8), set('levels', 2)],
  ],
])('the expert wins with %s', async (_, asked, edits) => {
  const { game } = edited(made({ levels: 1, ...asked }), ...edits);
  expect(await playtest(game)).toMatchObject({ won: true });
});
