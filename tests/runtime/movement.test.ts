import { expect } from 'vitest';
import { arena, JUMP, withSky } from './arena.ts';
import { hold, played, right, wait } from './scripted.ts';

const flat = withSky([' H                            ', '##############################']);
const settle = { ticks: 2 };

played('full speed takes a tenth of a second', [{ game: arena(flat), keys: [{ ticks: 8, x: 1 }] }], ({ trace }) => {
  expect(trace.findIndex(({ vx }) => vx > 1.99)).toBe(5);
});

played(
  'a held jump is as high as the Game says, a tap is much lower, and the fall is quicker than the rise',
  [
    { game: arena(flat), keys: [settle, { ticks: 70, held: JUMP }] },
    { game: arena(flat), keys: [settle, { ticks: 2, held: JUMP }, { ticks: 60 }] },
    { game: arena(flat, { hero: { jump: { heightTiles: 6 } } }), keys: [settle, { ticks: 70, held: JUMP }] },
  ],
  (held, tapped, taller) => {
    expect(held.rise / 16).toBeCloseTo(4, 0.5);
    expect(taller.rise / 16).toBeCloseTo(6, 0.5);
    expect(tapped.rise).toBeLessThan(held.rise / 2);
    const heights = held.trace.map(({ y }) => y);
    const top = heights.indexOf(Math.min(...heights));
    expect(held.trace.findIndex(({ grounded }, tick) => grounded && tick > top) - top).toBeLessThan(top - 1);
  },
);

const ledge = arena(withSky([' H        ', '###       ', '###       ', '###       ', '##########']));
const DELAYS = Array.from({ length: 32 }, (_, ticks) => ticks);

played(
  'a jump still works for six ticks after a ledge, and not later',
  DELAYS.map((ticks) => ({ game: ledge, keys: [right(ticks), hold(JUMP, 1)] })),
  (...runs) => {
    const leaves = runs.at(-1).trace.findIndex(({ grounded }) => !grounded) + 1;
    expect([5, 6].map((late) => runs[leaves + late].count('jumped'))).toEqual([1, 0]);
  },
);

const drop = arena(withSky([' H ', '   ', '   ', '   ', '   ', '###']));

played(
  'a jump pressed just before landing is remembered, and one pressed long before is not',
  DELAYS.map((ticks) => ({ game: drop, keys: [wait(ticks), hold(JUMP, 20)] })),
  (...runs) => {
    const lands = runs.at(-1).tickOf('landed');
    expect([5, 10].map((early) => runs[lands - early].count('jumped'))).toEqual([1, 0]);
  },
);

const corner = withSky(['#   ', '    ', '    ', ' H  ', '####']);
const clip = [{ ticks: 3, x: -1 }, { ticks: 6 }, { ticks: 40, held: JUMP }];

played(
  'a head that only clips a corner is nudged past it',
  [
    { game: arena(corner), keys: clip },
    { game: arena(corner, { hero: { body: { nudgePixels: 0 } } }), keys: clip },
  ],
  (nudged, bumped) => {
    expect(nudged.rise).toBeGreaterThan(60);
    expect(bumped.rise).toBeLessThan(30);
  },
);

played(
  'a ledge lets the hero up through it, and then holds',
  [{ game: arena(withSky(['===', '   ', ' H ', '###'])), keys: [settle, { ticks: 70, held: JUMP }] }],
  ({ trace, last }) => {
    expect(trace[0].y - last.y).toBe(48);
    expect(last.grounded).toBe(true);
  },
);

const press = [{ ticks: 20, held: JUMP }, { ticks: 1 }];
const thrice = [settle, ...press, ...press, ...press];

played(
  'only a hero with an air jump can jump twice, and never three times',
  [
    { game: arena(flat), keys: thrice },
    { game: arena(flat, { hero: { jump: { airJumps: 1 } } }), keys: thrice },
  ],
  (single, double) => {
    expect(single.events).not.toContain('air-jumped');
    expect(double.events.filter((event) => event === 'air-jumped')).toHaveLength(1);
    expect(double.rise).toBeGreaterThan(single.rise + 32);
  },
);
