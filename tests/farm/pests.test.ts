import { expect } from 'vitest';
import { barePlot, before, cellOf, farmed, key, night, plainFarm, wishes } from './farmyard.ts';

const raidedBy = (pest, brief = {}) => plainFarm({ enemies: [{ ...wishes(pest)[0], count: 1 }], ...brief });
const indoors = (game) => before(cellOf(game, 'bed-1'));
const DAY = { ticks: 89 * 60, until: 'woke' };
const growing = ({ plots }) => Object.values(plots).filter(({ crop }) => crop).length;

const crows = raidedBy('crow', { crops: wishes('carrot') });
const plot = barePlot(crows);

farmed(
  'a crow takes the seed and leaves the grown plants',
  [[{ game: crows }, { ...before(plot), press: 2 }, { ...indoors(crows), ...DAY }]],
  ([, sown, after]) => {
    expect([sown.plots[key(plot)].crop, after.plots[key(plot)].crop]).toEqual(['crop-1', '']);
    expect(growing(after)).toBe(growing(sown) - 1);
  },
);

const [hens, none] = [raidedBy('fox', { animals: wishes('chicken') }), raidedBy('fox')];

farmed(
  'a fox goes for the hens, and only without hens for the crops',
  [
    [{ game: hens }, { ...indoors(hens), ...DAY, until: 'raided' }, { ticks: 1 }, { follow: 'animal-1-1' }],
    [{ game: none }, { ...indoors(none), ...DAY }],
  ],
  ([start, raided, , hen], [, after]) => {
    expect([raided.counts.raided, growing(raided), hen.job]).toEqual([1, growing(start), 'feed']);
    expect(growing(after)).toBe(growing(start) - 1);
  },
);

const rabbits = raidedBy('rabbit');
const chase = [{ ...indoors(rabbits), ...DAY, until: 'warned' }, { follow: 'enemy-1-1' }];

farmed(
  'a pest that is run at leaves with nothing',
  [[{ game: rabbits }, ...chase, { ...indoors(rabbits), ticks: 300 }]],
  ([start, , , after]) =>
    expect([after.counts.shooed, after.counts.raided, growing(after)]).toEqual([1, undefined, growing(start)]),
);

for (const [pest, guard, other] of [
  ['crow', 'scarecrow', 'fence'],
  ['rabbit', 'fence', 'scarecrow'],
]) {
  const game = raidedBy(pest);
  const bench = { ...before(cellOf(game, 'bench-1')), press: 1, bag: { log: 9 } };
  farmed(
    `a ${pest} is kept off by a ${guard}, and no ${other} is offered`,
    [[{ game }, bench, { choose: guard }, { choose: 'done' }, night(game), { ...indoors(game), ...DAY }]],
    ([start, opened, , , , after]) => {
      expect(opened.rows).not.toContain(other);
      expect([after.counts.foiled, after.counts.raided, growing(after)]).toEqual([1, undefined, growing(start)]);
    },
  );
}
