import { expect, test } from 'vitest';
import { arena, JUMP, withSky } from './arena.ts';
import { play, playAll } from './scripted.ts';

const flat = withSky([' H                            ', '##############################']);
const settle = { ticks: 2 };

test('full speed takes a tenth of a second', async () => {
  const { trace } = await play(arena(flat), [{ ticks: 8, x: 1 }]);
  expect(trace.findIndex(({ vx }) => vx > 1.99)).toBe(5);
});

test('a held jump is as high as the Game says, a tap is much lower, and the fall is quicker than the rise', async () => {
  const [held, tapped, taller] = await playAll(
    { game: arena(flat), keys: [settle, { ticks: 70, held: JUMP }] },
    { game: arena(flat), keys: [settle, { ticks: 2, held: JUMP }, { ticks: 60 }] },
    { game: arena(flat, { hero: { jump: { heightTiles: 6 } } }), keys: [settle, { ticks: 70, held: JUMP }] },
  );
  expect(held.rise / 16).toBeCloseTo(4, 0.5);
  expect(taller.rise / 16).toBeCloseTo(6, 0.5);
  expect(tapped.rise).toBeLessThan(held.rise / 2);
  const heights = held.trace.map(({ y }) => y);
  const top = heights.indexOf(Math.min(...heights));
  expect(held.trace.findIndex(({ grounded }, tick) => grounded && tick > top) - top).toBeLessThan(top - 1);
});

test('a jump still works for six ticks after a ledge, and not later', async () => {
  const game = arena(withSky([' H        ', '###       ', '###       ', '###       ', '##########']));
  const { trace } = await play(game, [{ ticks: 40, x: 1 }]);
  const leaves = trace.findIndex(({ grounded }) => !grounded) + 1;
  const late = (ticks) => ({
    game,
    keys: [
      { ticks: leaves + ticks, x: 1 },
      { ticks: 1, held: JUMP },
    ],
  });
  const [inTime, tooLate] = await playAll(late(5), late(6));
  expect(inTime.events).toContain('jumped');
  expect(tooLate.events).not.toContain('jumped');
});

test('a jump pressed just before landing is remembered, and one pressed long before is not', async () => {
  const game = arena(withSky([' H ', '   ', '   ', '   ', '   ', '###']));
  const lands = (await play(game, [{ ticks: 60 }])).tickOf('landed');
  const early = (ticks) => ({ game, keys: [{ ticks: lands - ticks }, { ticks: 20, held: JUMP }] });
  const [inTime, tooEarly] = await playAll(early(5), early(10));
  expect(inTime.events).toContain('jumped');
  expect(tooEarly.events).not.toContain('jumped');
});

test('a head that only clips a corner is nudged past it', async () => {
  const rows = withSky(['#   ', '    ', '    ', ' H  ', '####']);
  const keys = [{ ticks: 3, x: -1 }, { ticks: 6 }, { ticks: 40, held: JUMP }];
  const [nudged, bumped] = await playAll(
    { game: arena(rows), keys },
    { game: arena(rows, { hero: { body: { nudgePixels: 0 } } }), keys },
  );
  expect(nudged.rise).toBeGreaterThan(60);
  expect(bumped.rise).toBeLessThan(30);
});

test('a ledge lets the hero up through it, and then holds', async () => {
  const { trace, last } = await play(arena(withSky(['===', '   ', ' H ', '###'])), [settle, { ticks: 70, held: JUMP }]);
  expect(trace[0].y - last.y).toBe(48);
  expect(last.grounded).toBe(true);
});

test('only a hero with an air jump can jump twice, and never three times', async () => {
  const press = [{ ticks: 20, held: JUMP }, { ticks: 1 }];
  const keys = [settle, ...press, ...press, ...press];
  const [single, double] = await playAll(
    { game: arena(flat), keys },
    { game: arena(flat, { hero: { jump: { airJumps: 1 } } }), keys },
  );
  expect(single.events).not.toContain('air-jumped');
  expect(double.events.filter((event) => event === 'air-jumped')).toHaveLength(1);
  expect(double.rise).toBeGreaterThan(single.rise + 32);
});
