import { expect } from 'vitest';
import { ACTION, arena, DASH, JUMP, SPECIAL, withSky } from './arena.ts';
import { hold, left, played, right, wait } from './scripted.ts';

const run = (rows, hero, ...keys) => ({ game: arena(withSky(rows), { hero }), keys: [wait(2), ...keys] });
const flat = [' H                  ', '####################'];
const cliff = (foot) => [...Array(7).fill(`  ${foot}###`), ` H${foot}###`, '######'];
const kicks = Array(12)
  .fill([right(18, { held: JUMP }), right(1)])
  .flat();

played(
  'only a wall jumper gets up a high cliff',
  [run(cliff(' '), { wallJump: {} }, ...kicks), run(cliff(' '), {}, ...kicks)],
  (able, unable) => expect([able.last.x > 48, unable.last.x > 48]).toEqual([true, false]),
);

played(
  'a dash is level and comes once in each jump, and a jump in the middle of one is not lost',
  [
    run(flat, { dash: {}, glide: {} }, hold(JUMP, 20), hold(DASH, 12), hold(JUMP, 20), hold(JUMP | DASH, 5)),
    run(flat, { dash: {} }, hold(DASH, 3), hold(JUMP, 30)),
  ],
  (dash, jump) => {
    expect(dash.count('dashed')).toBe(1);
    expect(dash.trace[33].y).toBe(dash.trace[22].y);
    expect(dash.trace[33].x).toBeGreaterThan(24 + 48);
    expect(jump.rise).toBeGreaterThan(60);
  },
);

played(
  'a dash ends with the hero',
  [run([' H !    ', '########'], { dash: {}, health: { points: 1 } }, hold(DASH, 90))],
  (dash) => expect([dash.count('returned'), dash.last.x]).toEqual([1, 24]),
);

played(
  'gliding keeps the hero up for longer',
  [run(flat, { glide: {} }, hold(JUMP, 150)), run(flat, {}, hold(JUMP, 150))],
  (glide, fall) => expect(glide.ticksOf('landed').at(-1)).toBeGreaterThan(fall.ticksOf('landed').at(-1) * 2),
);

played(
  'a sword hits what is just ahead, but not behind, far off or through a wall',
  [
    [' H e ', '#####'],
    ['e H  ', '#####'],
    [' H  e', '#####'],
    ['  #  ', ' H#e ', '#####'],
  ].map((rows) => run(rows, { sword: {} }, hold(ACTION, 30))),
  (...runs) => expect(runs.map(({ last }) => last.score)).toEqual([100, 0, 0, 0]),
);

played(
  'a shield takes the first hit and not the next, until it has recharged',
  [480, 30].map((rechargeTicks) => run([' H!#', '####'], { shield: { rechargeTicks } }, right(120))),
  (slow, quick) => {
    expect([slow.count('shielded'), slow.last.hearts]).toEqual([1, 2]);
    expect([quick.count('shielded'), quick.last.hearts]).toEqual([2, 3]);
  },
);

played(
  'a bomb defeats all near it, stays on a ledge and spares the thrower',
  [run([' H    ee  ', '==========', ...Array(6).fill('          ')], { bomb: {} }, hold(SPECIAL, 1), wait(80))],
  ({ last }) => expect(last).toMatchObject({ score: 200, hearts: 3 }),
);

played(
  'a crate is a wall until any weapon breaks it',
  [{}, { sword: {} }, { bomb: {} }, { shoot: { shot: 'hero' } }].map((hero) =>
    run([' H  R   ', '########'], hero, right(120, { held: ACTION | SPECIAL })),
  ),
  (...runs) => expect(runs.map(({ last }) => last.x > 80)).toEqual([false, true, true, true]),
);

played(
  'a ladder is climbed with up or with jump, and holds a hero who stops',
  [{ y: -1 }, { held: JUMP }].map((up) =>
    run(cliff('|'), {}, right(20), { ticks: 40, ...up }, wait(30), { ticks: 70, ...up }, wait(20)),
  ),
  (...runs) => {
    for (const { trace, last } of runs) {
      expect(trace[90].y).toBe(trace[65].y);
      expect(last).toMatchObject({ y: 160, grounded: true });
    }
  },
);

played(
  'going down a ladder from its very edge never enters the cliff',
  [run(['   H  ', ...Array(5).fill('  |###'), '######'], {}, left(5), wait(8), { ticks: 90, y: 1 })],
  ({ trace, last }) => {
    expect(last).toMatchObject({ y: 256, grounded: true });
    expect(trace.filter(({ x, y }) => y > 176 && x > 41)).toEqual([]);
  },
);

played(
  'a swimmer sinks slowly, and can leap out onto the bank',
  [run(['#~~~~###', '#~H~~###', '#~~~~###', '#~~~~###', '########'], {}, wait(60), right(160, { held: JUMP }))],
  ({ trace, last }) => {
    expect(trace[20].y - trace[19].y).toBeCloseTo(1.1);
    expect(last).toMatchObject({ y: 160, grounded: true });
  },
);

played(
  'an updraft lifts the hero with no jump',
  [run([...Array(6).fill('  ^^^'), ' H^^^', '#####'], {}, right(15), wait(70))],
  ({ rise }) => expect(rise).toBeGreaterThan(7 * 16),
);

played(
  'the hero slides on ice, rides a belt, and can walk away from a wall that a belt runs into',
  [run([' H          ', '************'], {}, right(45), wait(45)), run([' H   #', '>>>>>#'], {}, wait(70), left(30))],
  (ice, belt) => {
    expect(ice.last.x - ice.trace[46].x).toBeGreaterThan(32);
    expect(belt.trace[71].x).toBe(73);
    expect(belt.last.x).toBeLessThan(50);
  },
);
