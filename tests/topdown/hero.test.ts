import { expect } from 'vitest';
import { ACTION, DASH, JUMP, SPECIAL } from '../runtime/arena.ts';
import { hold, left, played, right, wait } from '../runtime/scripted.ts';
import { duel, dummy, rooms } from './room.ts';

const star = (abilities, gap) => {
  const rows = Array.from({ length: 11 }, () => Array(11).fill(' '));
  for (const x of [-gap, 0, gap]) for (const y of [-gap, 0, gap]) rows[5 + y][5 + x] = x || y ? 'e' : 'H';
  rows[0][0] = 'R';
  return rooms(
    rows.map((row) => row.join('')),
    { abilities, more: { e: dummy() } },
  );
};

played(
  'aim assist finds enemies in all eight directions, for shots, a sword and bombs',
  [
    { game: star(['shoot'], 4), keys: [hold(JUMP, 420)] },
    { game: star(['sword'], 2), keys: [hold(ACTION, 240)] },
    { game: star(['bomb'], 4), keys: [hold(SPECIAL, 1700)] },
  ],
  (...runs) => {
    expect(runs.map((run) => run.count('enemy-defeated'))).toEqual([8, 8, 8]);
    expect(runs.map((run) => run.last.hearts)).toEqual([4, 4, 4]);
  },
);

played(
  'a pool stops feet and not shots, and a wall stops both',
  ['~', '#'].map((tile) => ({
    game: rooms([`RH ${tile} e`], { more: { e: dummy() } }),
    keys: [right(90, { held: ACTION })],
  })),
  (pool, wall) => {
    expect([pool.count('enemy-defeated'), wall.count('enemy-defeated')]).toEqual([1, 0]);
    for (const run of [pool, wall]) expect(run.last.x).toBeLessThan(4 * 16);
  },
);

const lane = rooms(['RH  e     '], { more: { e: dummy(9, { harm: {} }) } });
played(
  'a dash passes through an enemy unhurt, where a walk is hurt and knocked back',
  [
    { game: lane, keys: [right(14), right(14, { held: DASH }), right(10)], restoring: true },
    { game: lane, keys: [right(60, { until: 'hero-hurt' }), wait(20)] },
  ],
  (dashing, walking) => {
    expect([dashing.last.hearts, walking.last.hearts]).toEqual([4, 3]);
    expect(dashing.last.x).toBeGreaterThan(6 * 16);
    expect(walking.at('hero-hurt').x - walking.last.x).toBeGreaterThan(12);
  },
);

played(
  'a dash goes the way that is held, and must rest before the next',
  [{ game: duel(dummy()), keys: [hold(DASH, 12, { y: -1 }), wait(2), left(5, { held: DASH })] }],
  (run) => {
    expect(run.trace[0].y - run.last.y).toBeGreaterThan(40);
    expect(run.count('dashed')).toBe(1);
  },
);
