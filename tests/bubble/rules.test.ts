import { expect } from 'vitest';
import { boardParts } from '../../core/kinds/playfield/grounds.ts';
import { stowedIn } from '../../core/kinds/playfield/stowage.ts';
import { partsOf, wish } from '../arcade/games.ts';
import { ACTION, board, JUMP, played } from '../playfield/board.ts';

const bubbles = (rows, brief?, change?) => board('bubble', rows, brief, change);
/** A hair right of straight up, which is column 5 of an even row and of an odd one. */
const fire = (load, aim = [241, 36]) => ({ load, aim, press: JUMP, ticks: 40 });
const impatient = (game) => Object.assign(partsOf(game, 'playfield').ceiling, { shotsPerDrop: 2 });
const COLUMN = ['f....a', '....b', '.....c', '....d', '.....e', '....b', '.....c', '....d', '.....e', '....b'].join(
  '/',
);

played(
  'two alike stay, and a third pops them',
  { game: bubbles('f....a'), steps: [fire('a'), fire('a')] },
  (two, three) => {
    expect(two).toMatchObject({ rows: 'f....a/.....a', counts: { stuck: 1 } });
    expect(three).toMatchObject({ rows: 'f', hand: 'ff', counts: { 'bubble-burst': 3, score: 30 } });
  },
);

played(
  'what hung from a match falls, stones too, and the last colour takes the board with it',
  { game: bubbles('f...aa/...b/...#c'), steps: [fire('a', [250, 53]), fire('f', [142, 53]), fire('f', [162, 36])] },
  (fallen, _, cleared) => {
    expect(fallen).toMatchObject({ rows: 'f', counts: { 'bubble-fell': 3 } });
    expect(cleared).toMatchObject({ rows: '', phase: 'level-won' });
  },
);

played('a shot bounces off a wall', { game: bubbles('f'), steps: [fire('a', [440, 36])] }, (after) => {
  expect(after).toMatchObject({ rows: 'f....a', counts: { banked: 1 } });
});

played(
  'keys turn the cannon as far as its stop, and the spare can be swapped in',
  {
    game: bubbles('ab'),
    steps: [
      { load: '*', x: 1, ticks: 3 },
      { x: -1, press: ACTION, ticks: 120 },
    ],
  },
  (nudged, held) => {
    expect(nudged.lean).toBeGreaterThan(0);
    expect(nudged.lean).toBeLessThan(0.03);
    expect(held).toMatchObject({ lean: -0.8, hand: [...nudged.hand].reverse().join('') });
  },
);

played(
  'a bomb takes what is round it',
  { game: bubbles('fedcb#bcdef/...bcdb/.....*'), steps: [fire('a')] },
  (after) => {
    expect(after.rows).toBe('fedcb.bcdef');
  },
);

played(
  'lightning takes its row',
  { game: bubbles('abcdefabcde/bcdef=abcd'), steps: [fire('a', [247, 53])] },
  (after) => {
    expect(after.rows).toBe('abcdefabcde');
  },
);

played(
  'a rainbow pops every colour that it touches',
  { game: bubbles('f...aabb'), steps: [fire('?', [250, 53])] },
  (after) => {
    expect(after.rows).toBe('f');
  },
);

played(
  'ice must melt before it matches',
  { game: bubbles('f....AA'), steps: [fire('a', [250, 53]), fire('a')] },
  (melted, popped) => {
    expect([melted.rows, popped.rows]).toEqual(['f....aa/.....a', 'f']);
  },
);

const overflowing = [fire('a', [100, 150]), fire('f', [380, 150])];
played(
  'the ceiling comes down by shots, and over the line a life is lost and the board dealt again',
  {
    game: bubbles(`${COLUMN}/.....c`, {}, impatient),
    steps: [{ ticks: 600 }, ...overflowing, { until: 'hero-shot', ticks: 60 }],
  },
  (idle, _, over, again) => {
    expect(idle).toMatchObject({ drop: 0, hint: 'near-line' });
    expect(over).toMatchObject({ drop: 1, lives: 2, phase: 'down' });
    expect(again).toMatchObject({ drop: 0, rows: idle.rows, phase: 'playing' });
  },
);

for (const [what, brief, assisted] of [
  ['assist', {}, true],
  ['a shield', { abilities: { shield: true } }, false],
]) {
  played(
    `with ${what}, the lowest rows fall instead`,
    { game: bubbles(`${COLUMN}/.....c`, brief, impatient), assisted, steps: overflowing },
    (_, after) => {
      expect(after).toMatchObject({ lives: 3, phase: 'playing', drop: 0, counts: { relieved: 1, 'bubble-fell': 3 } });
    },
  );
}

played(
  'popping all of the named thing wins a goal of collecting',
  {
    game: bubbles('f....aa', { goal: 'collect', pickups: [wish('apple')] }, ({ levels: [level] }) => {
      stowedIn(level)[0].mark = 'a';
      boardParts(level).boardTask.quota = 2;
    }),
    steps: [{ ticks: 1 }, fire('a')],
  },
  (before, after) => {
    expect([before.phase, after.phase, after.counts.collected]).toEqual(['playing', 'level-won', 3]);
  },
);

played(
  'the friend is freed by cutting the bubble loose',
  { game: bubbles('f...aaaa/....@@/.....@', { friend: wish('chick') }), steps: [fire('a', [290, 53])] },
  (after) => expect(after).toMatchObject({ phase: 'level-won', counts: { freed: 1 } }),
);

played(
  'a bubble traps an enemy, and earns a rainbow',
  {
    game: bubbles('f....a', { enemies: [wish('bee', 2)] }),
    steps: [{ until: 'intruded' }, { ticks: 175 }, fire('a')],
  },
  (_, __, after) => {
    expect(after).toMatchObject({ rows: 'f....a', counts: { 'enemy-defeated': 1 } });
    expect(after.hand).toContain('?');
  },
);

played(
  'a boss is hurt by each pop, and throws bubbles back',
  {
    game: bubbles('f....aa', { boss: wish('dragon') }, (game) => {
      partsOf(game, 'boss').meddler.everyShots = 2;
    }),
    steps: [{ ticks: 1 }, fire('a'), fire('b')],
  },
  (fresh, hurt, thrown) => {
    expect(fresh.boss - hurt.boss).toBe(3);
    expect(thrown).toMatchObject({ left: 5, counts: { 'bubble-thrown': 3 } });
  },
);
