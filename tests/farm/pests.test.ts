import { expect, test } from 'vitest';
import { barePlot, before, cellOf, farmyard, key, night, plainFarm, wishes } from './farmyard.ts';

const raidedBy = (pest, brief = {}) => plainFarm({ enemies: [{ ...wishes(pest)[0], count: 1 }], ...brief });
const indoors = (game) => before(cellOf(game, 'bed-1'));
const DAY = { ticks: 89 * 60, until: 'woke' };
const growing = ({ plots }) => Object.values(plots).filter(({ crop }) => crop).length;

test('a crow takes the seed and leaves the grown plants', async () => {
  const game = raidedBy('crow', { crops: wishes('carrot') });
  const plot = barePlot(game);
  const [, sown, after] = await farmyard({ game }, { ...before(plot), press: 2 }, { ...indoors(game), ...DAY });
  expect([sown.plots[key(plot)].crop, after.plots[key(plot)].crop]).toEqual(['crop-1', '']);
  expect(growing(after)).toBe(growing(sown) - 1);
});

test('a fox goes for the hens, and only without hens for the crops', async () => {
  const [hens, none] = [raidedBy('fox', { animals: wishes('chicken') }), raidedBy('fox')];
  const [start, raided, , hen] = await farmyard(
    ...[{ game: hens }, { ...indoors(hens), ticks: 89 * 60, until: 'raided' }],
    ...[{ ticks: 1 }, { follow: 'animal-1-1' }],
  );
  expect([raided.counts.raided, growing(raided), hen.job]).toEqual([1, growing(start), 'feed']);
  const [, after] = await farmyard({ game: none }, { ...indoors(none), ...DAY });
  expect(growing(after)).toBe(growing(start) - 1);
});

test('a pest that is run at leaves with nothing', async () => {
  const game = raidedBy('rabbit');
  const [start, , , after] = await farmyard(
    ...[{ game }, { ...indoors(game), ticks: 89 * 60, until: 'warned' }],
    ...[{ follow: 'enemy-1-1' }, { ...indoors(game), ticks: 300 }],
  );
  expect([after.counts.shooed, after.counts.raided, growing(after)]).toEqual([1, undefined, growing(start)]);
});

test.each([
  ['crow', 'scarecrow', 'fence'],
  ['rabbit', 'fence', 'scarecrow'],
])('a %s is kept off by a %s, and no %s is offered', async (pest, guard, other) => {
  const game = raidedBy(pest);
  const bench = { ...before(cellOf(game, 'bench-1')), press: 1, bag: { log: 9 } };
  const [start, opened, , , , after] = await farmyard(
    ...[{ game }, bench, { choose: guard }, { choose: 'done' }, night(game)],
    { ...indoors(game), ...DAY },
  );
  expect(opened.rows).not.toContain(other);
  expect([after.counts.foiled, after.counts.raided, growing(after)]).toEqual([1, undefined, growing(start)]);
});
