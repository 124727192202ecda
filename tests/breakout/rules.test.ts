import { expect } from 'vitest';
import { partsOf, wish } from '../arcade/games.ts';
import { board, JUMP, played } from '../playfield/board.ts';

const stingy = (game) => Object.assign(partsOf(game, 'playfield').brickGifts, { everyBricks: 99 });
/** Twelve bricks out of the way, so that the ball gets no help, over rows whose first cell is at x 232, y 106. */
const wall = (rows, brief?) =>
  board(
    'breakout',
    `${'a'.repeat(12)}${'/'.repeat(10)}${rows.map((row) => '.'.repeat(15) + row).join('/')}`,
    brief,
    stingy,
  );
const upwards = { ball: [240, 160, 0, -1], ticks: 30 };
const miss = { ball: [130, 240, 0, 1], until: 'hero-defeated', ticks: 30 };
const hold = { ball: [340, 200, 0, -1], ticks: 25 };

played(
  'nothing happens until the serve, and the paddle stops at the frame',
  {
    game: wall([]),
    steps: [
      { x: -1, ticks: 300 },
      { press: JUMP, ticks: 2 },
    ],
  },
  (waiting, served) => {
    expect(waiting).toMatchObject({ ways: [], hint: 'serve', x: 112 + waiting.width / 2 });
    expect(served.ways[0][1]).toBeLessThan(-0.9);
  },
);

played(
  'the paddle sends a ball further aside the nearer its end, and faster as the rally goes on',
  { game: wall([]), steps: [218, 246, 264].map((x) => ({ ball: [x, 210, 0, 1], until: 'bounced' })) },
  (left, middle, right) => {
    const across = [left, middle, right].map(({ ways }) => Math.round(ways[0][0] * 10));
    expect(across).toEqual([-8, 3, 8]);
    expect(right.pace).toBeGreaterThan(left.pace);
  },
);

played(
  'a plain brick takes one hit, a tough one two, and steel any number',
  { game: wall(['#-', 'B-', 'c-']), steps: [1, 2, 3, 4, 5].map(() => upwards) },
  (...hits) => {
    expect(hits.map(({ left }) => left)).toEqual([13, 13, 12, 12, 12]);
    expect(hits.map(({ ways }) => Math.sign(ways[0][1]))).toEqual([1, 1, 1, 1, 1]);
  },
);

played('a bomb takes its neighbours', { game: wall(['B-c-', '*-d-....e']), steps: [upwards] }, (after) => {
  expect(after).toMatchObject({ left: 13, counts: { exploded: 1 } });
});

played(
  'a fireball goes through, and more balls mean that one can be lost',
  {
    game: wall(['a-', 'B-', 'c-']),
    steps: [{ drop: 'perk-fire', ticks: 20 }, upwards, { drop: 'perk-split', ticks: 20 }, { x: 1, until: 'ball-gone' }],
  },
  (_, burnt, split, fewer) => {
    expect(burnt.left).toBe(12);
    expect([split.ways.length, fewer.ways.length, fewer.lives]).toEqual([3, 2, 3]);
  },
);

played(
  'power-ups widen the paddle and slow the ball, and a hazard shrinks the paddle',
  {
    game: wall([], { hazards: [wish('rock')] }),
    steps: [
      { ticks: 1 },
      { drop: 'hazard-1', ticks: 40 },
      { ticks: 300 },
      { drop: 'perk-wide', ticks: 40 },
      { drop: 'perk-slow', ticks: 20 },
    ],
  },
  (usual, shrunk, recovered, wide, slow) => {
    expect([usual, shrunk, recovered, wide].map(({ width }) => width)).toEqual([56, 36, 56, 84]);
    expect(slow.pace).toBeLessThan(usual.pace * 0.7);
  },
);

played(
  'lasers fire only while a ball is up',
  { game: wall(['...c-'], { abilities: { shoot: true } }), steps: [{ ticks: 200 }, hold, hold] },
  (waiting, _, live) => expect([waiting.left, live.left]).toEqual([13, 12]),
);

played(
  'a net saves one ball, and the next costs a life',
  { game: wall([]), steps: [{ drop: 'perk-shield', ticks: 20 }, miss, miss, { ticks: 50 }] },
  (_, netted, lost, ready) => {
    expect(netted).toMatchObject({ lives: 3, counts: { netted: 1 } });
    expect([lost.lives, ready.phase, ready.hint]).toEqual([2, 'playing', 'serve']);
  },
);

for (const [difficulty, assisted, left, lives] of [
  [2, false, 12, 2],
  [3, false, 13, 2],
  [3, true, 12, 3],
]) {
  played(
    `a lost ball at difficulty ${difficulty}${assisted ? ' with assist' : ''} leaves ${left} bricks`,
    { game: wall(['c-'], { difficulty }), assisted, steps: [upwards, miss] },
    (_, lost) => expect(lost).toMatchObject({ left, lives }),
  );
}

played(
  'the ball bends towards the last few bricks, and the very last fall by themselves',
  {
    game: board('breakout', `//${'.'.repeat(22)}a-b-c-d-`),
    steps: [{ ball: [200, 210, 0, -1], until: 'brick-broken', ticks: 90 }, hold, hold, hold, hold],
  },
  (bent, ...later) => expect([bent.left, later.at(-1).phase]).toEqual([3, 'level-won']),
);

played(
  'the boss comes in when the wall is down, and must be beaten',
  {
    game: board('breakout', 'a', { boss: wish('dragon') }, (game) => {
      partsOf(game, 'boss').health.points = 1;
      partsOf(game, 'boss').intruder.speed = 5;
    }),
    steps: [hold, hold, hold, hold, { ball: [330, 160, 0, -1], ticks: 60 }],
  },
  (_, bare, ...later) => {
    expect(bare).toMatchObject({ left: 0, boss: 1, phase: 'playing' });
    expect(later.at(-1)).toMatchObject({ boss: 0, phase: 'level-won' });
  },
);

const past = { ball: [130, 70, 0, -1], until: 'point-won', ticks: 30 };
played(
  'a rival returns what it can reach, and is beaten by three that it cannot',
  {
    game: board('breakout', '', { form: 'pong', enemies: [wish('crab')] }),
    steps: [{ ball: [250, 150, 0, -1], until: 'sent-back' }, past, past, past, { ticks: 10 }],
  },
  (returned, first, ...later) => {
    expect(returned.ways[0][1]).toBeGreaterThan(0);
    expect(first).toMatchObject({ conceded: 1, ways: [], phase: 'playing' });
    expect(later.at(-1)).toMatchObject({ conceded: 3, phase: 'level-won' });
  },
);
