import { expect, test } from 'vitest';
import { cellAt, cellsOf } from '../../core/kinds/farm/grid.ts';
import { assign, barePlot, before, cellOf, farmed, farmyard, key, night, plainFarm, wishes } from './farmyard.ts';

const game = plainFarm();
const plot = barePlot(game);
const use = (id, press = 1) => ({ ...before(cellOf(game, id)), press });
const tend = (press) => ({ ...before(plot), press });
const RICH = { coins: 500, bag: { log: 20, stone: 20 } };
const make = (recipe) => [{ ...use('bench-1'), ...RICH, choose: recipe }, { choose: 'done' }];

farmed(
  'one key digs, sows, waters and harvests, and the crate pays',
  [[{ game }, tend(1), tend(1), tend(1), night(game), night(game), tend(1), night(game), tend(1), use('bin-1')]],
  (states) => {
    expect(states.slice(1, 9).map(({ plots }) => Object.values(plots[key(plot)]))).toEqual([
      ['', -1, false],
      ['crop-1', 0, false],
      ['crop-1', 1, true],
      ['crop-1', 2, false],
      // A night without water adds nothing.
      ['crop-1', 2, false],
      ['crop-1', 2, true],
      ['crop-1', 3, false],
      ['', -1, false],
    ]);
    const [harvested, sold] = states.slice(-2);
    expect(harvested.bag).toEqual({ 'crop-1': 1 });
    expect(sold.coins - harvested.coins).toBe(sold.order?.item === 'crop-1' ? 0 : 13);
  },
);

farmed(
  'the stall sells what there is money for, and the clock stops meanwhile',
  [[{ game }, use('stall-1'), { choose: 'crop-2' }, { choose: 'crop-2' }, { ticks: 600, choose: 'crop-2' }]],
  ([start, opened, bought, short, waited]) => {
    expect(opened.rows).toEqual(['crop-1', 'crop-2', 'done']);
    expect([start.coins, bought.coins, short.coins]).toEqual([30, 6, 0]);
    expect(waited).toMatchObject({
      hour: opened.hour,
      seed_in_hand: 'crop-2',
      seeds: { 'crop-2': 5 },
      counts: { refused: 1 },
    });
  },
);

const cow = { follow: 'animal-1-1' };

farmed(
  'a fed cow gives milk in the morning, and a hungry one does not',
  [[{ game }, night(game), cow, { press: 2 }, night(game), cow, { press: 1 }]],
  (states) => {
    expect([states[2].job, states[3].bag, states[5].job, states[6].bag]).toEqual(['feed', {}, 'gather', { milk: 1 }]);
  },
);

const jetty = cellsOf(game.levels[0].tiles, '=').find(({ x, y }) => game.levels[0].tiles[y][x + 1] === '~');
const cast = (reel) => ({ stand: jetty, face: [1, 0], press: 1, reel });

farmed(
  'a fish is landed only in the bright part of the bar, and the pond runs out until morning',
  [[{ game }, cast(false), ...Array(5).fill(cast(true)), night(game), cast(true)]],
  (states) => {
    expect(states[1]).toMatchObject({ bag: {}, counts: { slipped: 1 } });
    expect([states[6].counts.caught, states[6].job, states[8].counts.caught]).toEqual([5, 'no-fish', 6]);
  },
);

farmed(
  'trees and rocks give wood and stone, and come back',
  [[{ game }, use('tree-1', 3), use('rock-1', 3), ...Array(4).fill(night(game))]],
  (states) => {
    expect(states[2].bag).toMatchObject({ log: 2, stone: 2 });
    expect(states.map(({ felled }) => felled)).toEqual([0, 1, 2, 2, 1, 1, 0]);
  },
);

farmed(
  'a wide hoe digs a row, and a sprinkler waters its bed only',
  [[{ game }, ...make('hoe'), tend(1), ...make('sprinkler'), night(game)]],
  (states) => {
    expect(states[1]).toMatchObject({ coins: 480, bag: { stone: 17 }, rows: expect.not.arrayContaining(['hoe']) });
    expect(states[3].counts.tilled).toBeGreaterThanOrEqual(3);
    const post = cellOf(game, 'sprinkler-1');
    const plots = Object.entries(states.at(-1).plots);
    for (const [place, { wet }] of plots) {
      const [x, y] = place.split(',');
      expect(wet, place).toBe(Math.abs(x - post.x) <= 2 && Math.abs(y - post.y) <= 1);
    }
    expect(new Set(plots.map(([, { wet }]) => wet)).size).toBe(2);
  },
);

const rainy = plainFarm({}, [assign('calendar', 'rainPercent', 100)]);

farmed(
  'rain waters everything, and a farmer who stays out wakes in bed with the takings',
  [[{ game: rainy }, { ...use('bin-1'), bag: { milk: 2 } }, { ticks: 90 * 60, until: 'woke' }]],
  ([, , morning]) => {
    expect(morning).toMatchObject({
      day: 1,
      hour: 6,
      dropped_off: true,
      indoors: true,
      showing: 'morning',
      last_takings: 44,
    });
    expect(Object.values(morning.plots).map((each) => each.wet)).toEqual(Array(8).fill(true));
  },
);

test("a visitor's order is kept back from the crate, and pays double", async () => {
  const [, { order }] = await farmyard({ game }, night(game));
  const { price } = game.cast.find(({ id }) => id === order.item).components.goods;
  const [, , sold, delivered] = await farmyard(
    { game },
    night(game),
    { ...use('bin-1'), bag: { [order.item]: order.count + 1 } },
    use('visitor-baker'),
  );
  expect([sold.earned, delivered.earned - sold.earned]).toEqual([price, 2 * price * order.count]);
  expect(delivered).toMatchObject({ bag: {}, order: null, orders_filled: 1 });
});

const spend = cellsOf(game.levels[0].tiles, ',').map((cell) => ({ ...before(cell), press: 3 }));

farmed(
  'a farmer with no money and no seeds is given some',
  [[{ game, coins: 0 }, ...spend.slice(-12), night(game)]],
  (states) => {
    expect(states.slice(-2).map(({ seeds }) => seeds['crop-1'])).toEqual([0, 4]);
  },
);

const two = plainFarm({ levels: 2, coins: 100 });
const sell = { ...use('bin-1'), bag: { gem: 4 } };

farmed(
  'a goal turns the season next morning, the last one wins, and the farm carries on',
  [
    [
      { game: two },
      sell,
      { press: 2 },
      night(game),
      { ...sell, ticks: 300 },
      { game: two, carry: true },
      { ...sell, bag: { gem: 9 } },
    ],
  ],
  (states) => {
    expect(states[1]).toMatchObject({ showing: 'season', season: 0, earned: 20 });
    expect(states.slice(3).map(({ phase, season, goals_met }) => [phase, season, goals_met])).toEqual([
      ['playing', 1, 1],
      ['won', 1, 2],
      ['playing', 1, 2],
      ['playing', 1, 3],
    ]);
  },
);

const armed = plainFarm({ abilities: { sword: true }, hero: wishes('knight')[0] });
const tree = cellAt(armed.levels[0].actors.find(({ cast, x, y }) => cast === 'tree' && x > 64 && x < 600 && y > 48));

farmed(
  'the farmer is stopped only at the feet, walks in at the door, and faces the way they walk with a sword out',
  [
    [
      { game: armed },
      { ...before(tree), y: -1, ticks: 40 },
      { stand: { x: tree.x - 1, y: tree.y - 1 }, x: 1, ticks: 22 },
      { x: -1, held: 2, ticks: 10 },
      { ...before(cellOf(armed, 'door-in')), y: -1, ticks: 20 },
    ],
  ],
  ([, trunk, behind, left, inside]) => {
    expect(Math.floor(trunk.at.y / 16)).toBe(tree.y + 1);
    expect(Math.floor(behind.at.x / 16)).toBe(tree.x + 1);
    expect([left.heading, left.counts.slashed, inside.indoors]).toEqual([[-1, 0], 1, true]);
  },
);
