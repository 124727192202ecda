import { expect } from 'vitest';
import { ACTION } from '../runtime/arena.ts';
import { hold, left, played, right, wait } from '../runtime/scripted.ts';
import { dummy, foe, rooms } from './room.ts';

const weakling = (wave) => foe('burst', { health: { points: 1 }, entrance: { wave } });

played(
  'a key opens one door',
  [
    { game: rooms(['RH D X']), keys: [right(120)] },
    { game: rooms(['RHkD X']), keys: [right(120)], restoring: true },
    { game: rooms(['RHkD D X']), keys: [right(160)] },
  ],
  (...runs) =>
    expect(runs.map((run) => [run.count('unlocked'), run.count('exit-reached')])).toEqual([
      [0, 0],
      [1, 1],
      [1, 0],
    ]),
);

const gated = rooms(['Rs H sG X'], { own: { G: { barrier: { opensBy: 'switch', count: 2 } } } });
played(
  'a gate needs all its switches',
  [
    { game: gated, keys: [right(120)] },
    { game: gated, keys: [left(30), right(140)] },
  ],
  (one, both) => expect([one.count('exit-reached'), both.count('exit-reached')]).toEqual([0, 1]),
);

played(
  'a pot is in the way until it is broken, which an unarmed hero does by bumping it',
  [
    { game: rooms(['RH p X']), keys: [right(90)] },
    { game: rooms(['RH p X']), keys: [right(90, { held: ACTION })] },
    { game: rooms(['RH p X'], { abilities: [] }), keys: [right(90)] },
  ],
  (...runs) => expect(runs.map((run) => run.count('exit-reached'))).toEqual([0, 1, 1]),
);

played(
  'a keg takes enemies with it, and spares the hero',
  [{ game: rooms(['RHK#e'], { more: { e: dummy(5) } }), keys: [right(20, { held: ACTION })] }],
  (run) => expect([run.count('enemy-defeated'), run.last.hearts]).toEqual([1, 4]),
);

played(
  'spikes hurt only while they are up',
  [5, 50].map((ticks) => ({ game: rooms(['RH^   ']), keys: [wait(ticks), right(30)] })),
  (early, late) => expect([early.last.hearts, late.last.hearts]).toEqual([3, 4]),
);

played(
  'chests give a heart and faster shots',
  ['vigour', 'fury'].map((gift) => ({
    game: rooms(['RHc '], { own: { c: { hoard: { gift } } } }),
    keys: [right(20), hold(ACTION, 90)],
    restoring: true,
  })),
  (vigour, fury) => {
    expect([vigour.last.hearts, fury.last.hearts]).toEqual([5, 4]);
    expect([vigour.count('hero-shot'), fury.count('hero-shot')]).toEqual([5, 7]);
  },
);

const ambush = rooms([`${'R'.padEnd(25)}C H S  A k    a b`], {
  more: { a: weakling(1), b: weakling(2) },
  own: { k: { entrance: { wave: 99 } } },
});
played(
  'an ambush shuts the hero in, sends its waves in turn, and then gives its key',
  [
    { game: ambush, keys: [right(90, { until: 'sealed' }), left(60)] },
    { game: ambush, keys: [right(90), hold(ACTION, 600, { until: 'room-cleared' }), left(120)] },
    { game: ambush, keys: [right(90), { ticks: 3000, until: 'returned' }, right(90)] },
  ],
  (fleeing, fighting, falling) => {
    expect(fleeing.last.x).toBeGreaterThan(31 * 16);
    const turns = fighting.events.filter((event) => ['arrived', 'enemy-defeated', 'key-used'].includes(event));
    expect(turns).toEqual(['arrived', 'enemy-defeated', 'arrived', 'enemy-defeated', 'arrived', 'key-used']);
    expect(fighting.last.x).toBeLessThan(30 * 16);
    expect(falling.at('returned')).toMatchObject({ x: 26 * 16 + 8, lives: 2, hearts: 4 });
    expect(falling.count('sealed')).toBe(2);
  },
);

played(
  'enemies who are added to a room that was won fight there',
  [0, 1].map((wave) => ({
    game: rooms(['RH      ']),
    keys: [wait(30), hold(ACTION, 400, { game: rooms(['RH     a'], { more: { a: weakling(wave) } }) })],
  })),
  (...runs) => expect(runs.map((run) => run.count('enemy-defeated'))).toEqual([1, 1]),
);

const ordeal = (row) => rooms([row], { more: { a: weakling(1) }, own: { A: { ordeal: { seconds: 8 } } } });
played(
  'an ordeal brings enemies back, or drops rocks, and keeps the exit shut until its time is up',
  [
    { game: ordeal('AHX      a'), keys: [right(10), hold(ACTION, 600)] },
    { game: ordeal('AH      X'), keys: [wait(200)] },
  ],
  (fighting, alone) => {
    expect(fighting.count('enemy-defeated')).toBeGreaterThan(2);
    expect(fighting.tickOf('survived')).toBeGreaterThan(8 * 60);
    expect(fighting.tickOf('exit-reached')).toBeGreaterThan(fighting.tickOf('survived'));
    expect(alone.count('hero-hurt')).toBeGreaterThan(0);
  },
);
