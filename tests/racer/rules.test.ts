import { expect } from 'vitest';
import { MIDDLE, raced, racer, straight } from './races.ts';

const [JUMP, ACTION, CONFIRM] = [1, 2, 16];
const SPEED = 230;
const START = { ticks: 200, held: CONFIRM, until: 'race-began' };
const TO_THE_END = { ticks: 6000 };
const go = (game, ...keys) => ({ game, keys: [START, ...keys] });
const rivalAt = (speed) => ({ parts: { 'enemy-1': { motorist: { speed } } } });

raced(
  'the lights wait for the first key, and then count three before anyone moves',
  [{ game: straight([['enemy-1', -10, 40]]), keys: [{ ticks: 600 }, START, { ticks: 120 }] }],
  ({ moments: [waiting, off, going], count }) => {
    expect([waiting.speed, waiting.leads, count('light-lit')]).toEqual([0, [10], 3]);
    expect(off.tick - waiting.tick).toBeGreaterThan(90);
    expect(going.speed).toBeCloseTo(SPEED);
  },
);

raced(
  'the brake, the verge and the barrier each cost speed, and the barrier holds',
  [
    go(straight(), { ticks: 100 }, { ticks: 60, x: -1 }),
    go(straight(), { ticks: 100 }, { ticks: 28, y: 1 }, { ticks: 60 }, { ticks: 90, y: 1 }),
    go(
      straight([], { parts: { race: { race: { widthPercent: 135 } } } }),
      { ticks: 100 },
      { ticks: 28, y: 1 },
      { ticks: 60 },
    ),
  ],
  (braked, { moments: [, , , onVerge, atBarrier] }, wider) => {
    expect(braked.last.speed).toBeCloseTo(SPEED * 0.4);
    expect(onVerge.speed).toBeCloseTo(SPEED * 0.6);
    expect([atBarrier.speed < onVerge.speed, atBarrier.y]).toEqual([true, MIDDLE + 56 + 32]);
    expect(wider.last.speed).toBeCloseTo(SPEED);
  },
);

raced(
  'ice and oil keep a car sliding',
  [
    ...['road', 'ice'].map((surface) => go(straight([], { surface }), { ticks: 100 }, { ticks: 8, y: 1 })),
    go(straight([['road-oil', 300, 0]]), { ticks: 300, until: 'skidded' }, { ticks: 8, y: 1 }),
  ],
  (road, ...slippery) => {
    for (const { last } of slippery) expect(last.y - MIDDLE).toBeLessThan((road.last.y - MIDDLE) / 2);
  },
);

raced(
  'a crash costs a heart and speed, a near miss fills the tank, and a wide berth does neither',
  [0, 16, 40].map((south) => go(straight([['hazard-1', 300, south]]), { ticks: 130, until: 'hero-hurt' })),
  (crash, near, wide) => {
    expect([crash, near, wide].map(({ last }) => last.hearts)).toEqual([4, 5, 5]);
    expect(crash.last.speed).toBeLessThan(SPEED / 2);
    expect([near.count('near-miss'), wide.count('near-miss')]).toEqual([1, 0]);
    expect(near.last.tank).toBeGreaterThan(wide.last.tank);
  },
);

raced(
  'traffic hurts from either way, and a rival only jostles',
  [
    go(straight([['enemy-2', 200, 0]]), { ticks: 400 }),
    go(straight([['enemy-2', 900, 0, { oncoming: {} }]]), { ticks: 260 }),
    go(straight([['enemy-1', -10, 4]]), { ticks: 60 }),
  ],
  (behind, headOn, jostled) => {
    expect([behind, headOn, jostled].map(({ last }) => last.hearts)).toEqual([4, 4, 5]);
    expect(jostled.count('bumped')).toBeGreaterThan(0);
  },
);

raced(
  'a slipstream fills the tank, which buys a burst that an empty one does not',
  [
    go(
      straight([['enemy-2', 6, 0]], { parts: { 'enemy-2': { motorist: { speed: SPEED } } } }),
      { ticks: 200, until: 'tank-filled' },
      { ticks: 12, y: 1 },
      { ticks: 20, held: JUMP },
    ),
    go(straight(), { ticks: 150, held: JUMP }),
  ],
  (sheltered, alone) => {
    expect([sheltered.count('burst'), alone.count('burst')]).toEqual([1, 0]);
    expect(sheltered.last.speed).toBeCloseTo(SPEED * 1.4);
  },
);

raced(
  'arrows boost, a ramp clears what lies beyond it, a shield takes a crash, and a magnet reaches across the road',
  [
    go(straight([['road-boost', 300, 0]]), { ticks: 300, until: 'boosted' }, { ticks: 20 }),
    go(
      straight([
        ['road-ramp', 300, 0],
        ['hazard-1', 400, 0],
      ]),
      { ticks: 220 },
    ),
    go(
      straight([
        ['road-shield', 300, 0],
        ['hazard-1', 400, 0],
      ]),
      { ticks: 220 },
    ),
    go(
      straight([
        ['pickup-1', 200, 45],
        ['road-magnet', 300, 0],
        ['pickup-1', 400, 45],
      ]),
      { ticks: 220 },
    ),
  ],
  (boosted, leapt, shielded, drawn) => {
    expect(boosted.last.speed).toBeCloseTo(SPEED * 1.4);
    expect([leapt.last.hearts, leapt.count('landed')]).toEqual([5, 1]);
    expect([shielded.last.hearts, shielded.count('shielded')]).toEqual([5, 1]);
    expect(drawn.count('collected')).toBe(1);
  },
);

raced(
  'a shot clears a hazard and spins traffic out of harm’s way',
  [
    go(
      straight(
        [
          ['hazard-1', 200, 0],
          ['enemy-2', 420, 0],
        ],
        { abilities: { shoot: true } },
      ),
      { ticks: 400, held: ACTION },
    ),
  ],
  ({ count }) => expect([count('smashed'), count('enemy-defeated') > 0]).toEqual([1, true]),
);

raced(
  'too low a place costs a life and starts the race again, but not with assist',
  [
    go(straight([['enemy-1', -10, 40]], rivalAt(100)), TO_THE_END),
    go(
      straight(
        [
          ['enemy-1', -10, 40],
          ['pickup-1', 100, 0],
        ],
        rivalAt(400),
      ),
      { ...TO_THE_END, until: 'hero-fell' },
      { ticks: 60 },
      { ticks: 200 },
    ),
    { ...go(straight([['enemy-1', -10, 40]], rivalAt(400)), TO_THE_END), assisted: true },
  ],
  (won, { moments: [, lost, again], count }, assisted) => {
    expect(won.last).toMatchObject({ phase: 'level-won', place: 1, stars: 3 });
    expect(lost).toMatchObject({ failure: 'outraced', lives: 2, place: 2 });
    expect([again.leads, again.speed, count('collected')]).toEqual([[10], 0, 2]);
    expect(assisted.last).toMatchObject({ phase: 'level-won', place: 2, stars: 2 });
  },
);

raced(
  'second place is not enough where the champion is first',
  ['exit', 'boss'].map((goal) => {
    const parts = { boss: { motorist: { speed: 400 } }, 'enemy-1': { motorist: { speed: 100 } } };
    const game = straight(
      [
        ['boss', -10, 40],
        ['enemy-1', -10, -40],
      ],
      { goal, boss: true, parts },
    );
    return go(game, { ...TO_THE_END, until: 'hero-fell' });
  }),
  (placed, beaten) => {
    expect(placed.last).toMatchObject({ phase: 'level-won', place: 2 });
    expect(beaten.last).toMatchObject({ failure: 'outraced', place: 2 });
  },
);

raced(
  'with no rivals the clock can run out, and a wreck carries on from where it happened',
  [
    go(straight(), { ...TO_THE_END, x: -1, until: 'hero-fell' }),
    go(
      straight([['hazard-1', 600, 0]], { parts: { hero: { health: { points: 1 } } } }),
      { ticks: 400, until: 'hero-defeated' },
      { ticks: 80 },
    ),
  ],
  (slow, { moments: [, wrecked, after] }) => {
    expect(slow.last).toMatchObject({ failure: 'too-late', lives: 2, laps: 0 });
    expect(after).toMatchObject({ lives: 2, hearts: 1, phase: 'playing' });
    expect(after.along).toBeGreaterThan(wrecked.along);
  },
);

raced(
  'a missed pickup comes round again on an extra lap, and a later lap’s is not there before it',
  [
    go(
      straight([['pickup-1', 900, 40]], { exit: { needs: 'collected', count: 1 } }),
      { ...TO_THE_END, until: 'lap-done' },
      { ...TO_THE_END, bot: 'expert' },
    ),
    go(straight([['pickup-1', 900, 0, { fromLap: { lap: 2 } }]], { laps: 2 }), { ...TO_THE_END, until: 'collected' }),
  ],
  (extra, later) => {
    expect(extra.all('lap-done')).toMatchObject([{ item: 'extra-lap' }]);
    expect(extra.last).toMatchObject({ phase: 'level-won', laps: 2 });
    expect([later.count('collected'), later.last.laps]).toEqual([1, 1]);
  },
);

raced(
  'the expert works through the field over a whole race, and one who never steers is beaten',
  [
    go(racer(), { ticks: 600, bot: 'expert' }, { ...TO_THE_END, bot: 'expert' }),
    go(racer({ lives: 1, difficulty: 3 }), TO_THE_END),
  ],
  ({ moments: [, early, end] }, straightOn) => {
    expect(early.place).toBeGreaterThan(2);
    expect(end).toMatchObject({ phase: 'level-won', place: 1 });
    expect(straightOn.last.phase).toBe('lost');
  },
);
