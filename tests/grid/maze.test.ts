import { expect } from 'vitest';
import { played, wait } from '../runtime/scripted.ts';
import { board, cellOf, tap } from './board.ts';

/** Ten ticks a cell. */
const maze = (rows, parts = {}) => board('maze', rows, { ...parts, hero: { muncher: { speed: 96 }, ...parts.hero } });
const HUNTING = { labyrinth: { labyrinth: { scatterTicks: 60, huntTicks: 3600 } } };
const FORK = ['++++++++++++', '++H.......++', '+++++.++++++', '+++++.++++++', '++++++++++++'];
const lane = (cells) => ['+'.repeat(cells.length + 4), `++${cells}++`, '+'.repeat(cells.length + 4)];

played(
  'a turn is remembered until its corner, forgiven a little late, and not taken long after',
  [12, 32, 38].map((ticks) => ({ game: maze(FORK), keys: [...tap('right', ticks), ...tap('down', 60)] })),
  (early, late, missed) => {
    expect([early, late, missed].map(({ last }) => cellOf(last))).toEqual([
      [5, 3],
      [5, 3],
      [9, 1],
    ]);
  },
);

played(
  'nobody moves until the player does, and eating everything wins',
  [
    { game: maze(lane('H..o..e')), keys: [wait(600)], follow: 'enemy' },
    { game: maze(lane('H..o..')), keys: tap('right', 70) },
    { game: maze(lane('H..o..'), { labyrinth: { labyrinth: { toEat: 'pickups' } } }), keys: tap('right', 70) },
  ],
  (idle, clear, collect) => {
    expect([idle.events, cellOf(idle.last.other)]).toEqual([[], [8, 1]]);
    expect([clear.count('munched'), clear.count('collected'), clear.last.phase]).toEqual([4, 1, 'level-won']);
    expect([collect.count('munched'), cellOf(collect.last)[0] < 6, collect.last.phase]).toEqual([0, true, 'level-won']);
  },
);

played(
  'a chaser costs a life, and all start again with what was eaten still eaten; assist costs none',
  [false, true].map((assisted) => ({
    game: maze(lane('.H.......e..')),
    keys: tap('right', 200),
    follow: 'enemy',
    assisted,
  })),
  (caught, assisted) => {
    expect(caught.last).toMatchObject({ lives: 2, phase: 'playing', score: caught.at('down').score });
    expect([cellOf(caught.last), cellOf(caught.last.other)]).toEqual([
      [3, 1],
      [11, 1],
    ]);
    expect([assisted.count('hero-hurt') > 0, assisted.count('down')]).toEqual([true, 0]);
  },
);

const POWERED = { game: maze(lane('.HE....ee')), keys: tap('right', 140) };
played(
  'a power pickup turns the tables for a while, each catch is worth double, and a boss takes three',
  [
    POWERED,
    { ...POWERED, restoring: true },
    {
      game: maze(lane('.HE..............e'), { hero: { muncher: { speed: 96, frightTicks: 60 } } }),
      keys: tap('right', 200),
    },
    { game: maze(lane('.HE..B'), { boss: { chaser: { speed: 5 } } }), keys: tap('right', 400, 'boss-defeated') },
  ],
  (powered, restored, tooLate, boss) => {
    const gains = powered
      .ticksOf('enemy-defeated')
      .map((tick) => powered.trace[tick - 1].score - powered.trace[tick - 2].score);
    expect(gains.map((gain) => gain - (gain % 100))).toEqual([200, 400]);
    expect(restored.digest).toBe(powered.digest);
    expect([tooLate.count('enemy-defeated'), tooLate.count('down')]).toEqual([0, 1]);
    expect([boss.count('chaser-bitten'), boss.count('boss-defeated'), boss.count('down')]).toEqual([2, 1, 0]);
  },
);

const FIELD = [
  '+'.repeat(23),
  ...Array.from({ length: 9 }, (_, y) => (y % 2 ? `++${'.+'.repeat(9)}.++` : `++${'.'.repeat(19)}++`)),
  '+'.repeat(23),
]
  .with(9, `++${'.'.repeat(18)}H++`)
  .with(1, `++e${'.'.repeat(18)}++`);
played(
  'a hunter comes for the hero, a shy one keeps away, and each temperament takes its own way',
  ['hunter', 'shy', 'wanderer', 'ambusher'].map((temperament) => ({
    game: maze(FIELD, { ...HUNTING, enemy: { temper: { temperament } } }),
    keys: tap('down', 700, 'down'),
    follow: 'enemy',
  })),
  (hunter, shy, ...others) => {
    expect([hunter.count('down'), shy.count('down')]).toEqual([1, 0]);
    expect(hunter.tickOf('hunt-began')).toBe(61);
    const ways = [hunter, shy, ...others].map(({ trace }) => JSON.stringify(trace.map(({ other }) => cellOf(other))));
    expect(new Set(ways).size).toBe(4);
  },
);

const QUEST = { labyrinth: { labyrinth: { toEat: 'nothing' } } };
played(
  'the way out is locked until the keys are found, and a gate until its switch is pressed',
  [maze(lane('k.H.X'), QUEST), maze(lane('s.H.GX'), QUEST)].map((game) => ({
    game,
    keys: [...tap('right', 40), ...tap('left', 60), ...tap('right', 70)],
  })),
  (keyed, gated) => {
    expect([cellOf(keyed.trace[40]), keyed.trace[40].phase, keyed.last.phase]).toEqual([
      [6, 1],
      'playing',
      'level-won',
    ]);
    expect([cellOf(gated.trace[40]), gated.last.phase]).toEqual([[5, 1], 'level-won']);
  },
);

played(
  'a tunnel leads round to the other side, and a portal to its twin',
  [
    { game: maze(['++++++++++', '...H+.....', '++++++.+++', '++++++++++']), keys: tap('left', 120) },
    { game: maze(lane('.H.O+O..')), keys: tap('right', 60) },
  ],
  (tunnel, portal) => {
    expect(cellOf(tunnel.last)).toEqual([5, 1]);
    expect([cellOf(portal.last), portal.count('warped')]).toEqual([[9, 1], 1]);
  },
);

played(
  'a hazard can be stood on until it rises, and a bonus comes part way through and goes again',
  [
    { game: maze(lane('.H!')), keys: tap('right', 400, 'down') },
    { game: maze(lane('.H.........T')), keys: tap('right', 120) },
    { game: maze(lane('.TH.........')), keys: [...tap('right', 600), ...tap('left', 115)] },
  ],
  (trap, taken, missed) => {
    expect(trap.tickOf('down')).toBeGreaterThan(20);
    expect(taken.count('prize-found')).toBe(1);
    expect([missed.count('treat-offered'), missed.count('prize-found'), cellOf(missed.last)[0] < 3.1]).toEqual([
      1,
      0,
      true,
    ]);
  },
);
