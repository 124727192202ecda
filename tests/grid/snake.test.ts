import { expect, test } from 'vitest';
import { packBundle } from '../../core/pack/bundle.ts';
import { drive } from '../runtime/drive.ts';
import { played, wait } from '../runtime/scripted.ts';
import { board, cellOf, tap } from './board.ts';

/** Ten ticks a cell, on a field whose middle row is drawn. */
function snake(middle, parts = {}) {
  const [wall, open] = ['+', '.'].map((tile) => `++${tile.repeat(middle.length)}++`);
  const hero = { ...parts.hero, serpent: { speed: 96, ...parts.hero?.serpent } };
  const rows = [wall, open, open, open, `++${middle}++`, open, open, open.replace('.', 'o'), wall];
  return board('snake', rows, { ...parts, hero, feast: { feast: { servesAll: true }, ...parts.feast } });
}
const CURL = [...tap('up', 19), ...tap('left', 19), ...tap('down', 40)];

played(
  'it waits for the player, never turns straight back, and takes two quick turns one after the other',
  [
    { game: snake('....H......'), keys: [wait(300)] },
    { game: snake('....H......'), keys: [...tap('right', 9), ...tap('left', 9)] },
    { game: snake('....H......'), keys: [...tap('right', 16), ...tap('up', 0), ...tap('left', 21)] },
    { game: snake('....H......'), keys: tap('left', 19) },
  ],
  (...runs) => {
    expect(runs.map(({ last }) => cellOf(last).map(Math.round))).toEqual([
      [6, 4],
      [8, 4],
      [7, 3],
      [4, 4],
    ]);
  },
);

const FED = {
  game: snake('....H..oo....', { hero: { serpent: { growTiles: 4 } } }),
  keys: [...tap('right', 69), ...CURL],
};
played(
  'a short tail can be curled round, and one that has grown cannot',
  [{ ...FED, game: snake('....H........') }, FED, { ...FED, restoring: true }],
  (short, grown, restored) => {
    expect([short.count('down'), grown.count('collected'), grown.count('down')]).toEqual([0, 2, 1]);
    expect(restored.digest).toBe(grown.digest);
  },
);

played(
  'it holds back at a wall for a late turn; a crash costs a life and it starts again, or with hearts left it waits',
  [
    { game: snake('....H..'), keys: [...tap('right', 26), ...tap('up', 12)] },
    { game: snake('....H..'), keys: tap('right', 200) },
    { game: snake('....H.!....'), keys: tap('right', 40) },
    { game: snake('....H..', { hero: { health: { points: 2 } } }), keys: [...tap('right', 400), ...tap('up', 19)] },
  ],
  (late, crashed, pricked, hurt) => {
    expect([late.count('down'), cellOf(late.last)[1] < 3]).toEqual([0, true]);
    expect([crashed.last.lives, cellOf(crashed.last), crashed.last.phase]).toEqual([2, [6, 4], 'playing']);
    expect(cellOf(pricked.at('down'))).toEqual([7, 4]);
    expect([hurt.last.hearts, hurt.last.lives, cellOf(hurt.last).map(Math.round)]).toEqual([1, 3, [8, 2]]);
  },
);

played(
  'food with a speed runs from the hero, and an enemy hurts the head',
  [
    ...[0, 40].map((speed) => ({
      game: snake('....H...o.......', { pickup: { morsel: { speed } } }),
      keys: tap('right', 39),
    })),
    { game: snake('....H.e', { enemy: { prowler: { speed: 5 } } }), keys: tap('right', 24) },
  ],
  (still, fleeing, met) => {
    expect([still.count('collected'), fleeing.count('collected'), met.count('down')]).toEqual([1, 0, 1]);
  },
);

const TO_THE_FOOD = [...tap('left', 39), ...tap('down', 29)];
played(
  'the last meal wins, or opens the way out, where food may keep coming',
  [
    { game: snake('....H..'), keys: TO_THE_FOOD },
    ...[false, true].map((refills) => ({
      game: snake('....H.X', { feast: { feast: { refills } } }),
      keys: [...TO_THE_FOOD, ...tap('right', 59), ...tap('up', 35)],
    })),
  ],
  (eaten, left, feasting) => {
    expect(eaten.last.phase).toBe('level-won');
    expect(left.tickOf('level-won') - left.tickOf('exit-opened')).toBeGreaterThan(60);
    expect([left.count('served'), feasting.count('served') > 1]).toEqual([1, true]);
  },
);

test('a key that is tapped during the hit-stop of a crash still turns it', async () => {
  const steps = [
    { call: 'wish', wish: 'new-game' },
    { call: 'push', x: 1, ticks: 200, untilHitStop: true },
    { call: 'push', y: -1, ticks: 1, as: 'tapped' },
    { call: 'push', ticks: 22, as: 'later' },
  ];
  const bundle = packBundle(snake('....H..', { hero: { health: { points: 2 } } }), 'test');
  const { tapped, later } = await drive('desk', { steps }, { bundle });
  expect([tapped.frozen, cellOf(tapped.hero), cellOf(later.hero).map(Math.round)]).toEqual([true, [8, 4], [8, 2]]);
});
