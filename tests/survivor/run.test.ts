import { expect } from 'vitest';
import { wish } from '../runtime/wish.ts';
import { assign, field, many, played, seconds } from './field.ts';

const expert = (length, until) => seconds(length, { bot: 'expert', until });
const standing = (length, until) => seconds(length, { choice: 0, until });

played(
  'a novice levels up within 20 s with any first weapon, and with no enemies at all',
  [{}, { abilities: { sword: true } }, { abilities: { bomb: true } }, { enemies: [] }, { difficulty: 5 }].map(
    (brief) => ({ game: field(brief), steps: [seconds(20, { bot: 'novice', until: 'levelled' })] }),
  ),
  (...runs) => expect(runs.map((run) => run.all('levelled').length)).toEqual([1, 1, 1, 1, 1]),
);

played(
  'a hero who takes cards and cannot lose, but stands still, outlasts the clock and still does not win',
  [{ game: field({ seconds: 20 }), assisted: true, steps: [standing(40)] }],
  (run) => expect(run).toMatchObject({ isOver: true, phase: 'playing' }),
);

played(
  'standing still in the usual game loses every life',
  [{ game: field({ difficulty: 3 }), steps: [standing(240)] }],
  (run) => expect([run.phase, run.all('hero-defeated').length]).toEqual(['lost', 3]),
);

played(
  'a six-minute run has a wave of another shape each minute, elites with chests, and then the boss',
  [{ game: field({ enemies: [many('zombie', 150)], boss: wish('dragon'), goal: 'survive' }), steps: [expert(600)] }],
  (run) => {
    expect(run.all('wave-began').map((wave) => wave.seconds)).toEqual([60, 120, 180, 240, 300]);
    expect(new Set(run.shapes).size).toBe(6);
    expect(run.all('warned').map(({ item }) => item)).toEqual(expect.arrayContaining(run.shapes.slice(1, 5)));
    expect(run.all('elite-defeated')).toHaveLength(5);
    expect(run.all('chest-opened').length).toBeGreaterThanOrEqual(5);
    expect(run.all('boss-defeated')[0].seconds).toBeGreaterThan(300);
    expect(run.all('opened')[0].seconds).toBeGreaterThanOrEqual(360);
    expect(run).toMatchObject({ phase: 'won', stars: [3] });
  },
);

played(
  'two seeds bring their waves in another order',
  [1, 2].map((seed) => ({ game: field({}, [], seed), steps: [] })),
  (one, other) => expect(one.shapes).not.toEqual(other.shapes),
);

const counted = { seconds: 30, enemies: [many('zombie', 20), many('bat', 7)], everyOne: true };
played(
  'as many come as the maker counted, and as many of their pickup fall, whether that is fewer or more',
  [
    { game: field({ ...counted, goal: 'defeat' }), steps: [expert(120)] },
    ...[5, 90].map((count) => ({
      game: field({ ...counted, goal: 'collect', pickups: [many('coin', count)] }),
      steps: [expert(120)],
    })),
  ],
  (fight, few, plenty) => {
    const fallen = (id) => fight.all('enemy-defeated').filter(({ item }) => item.endsWith(id)).length;
    expect([fallen('enemy-1'), fallen('enemy-2'), fight.all('dispersed').length]).toEqual([20, 7, 0]);
    expect([few, plenty].map((run) => run.all('collected').length)).toEqual([5, 90]);
    expect([fight, few, plenty].map(({ phase }) => phase)).toEqual(['won', 'won', 'won']);
  },
);

played(
  'the friend is freed before the way home, and only once the boss is beaten',
  [{ game: field({ seconds: 30, friend: wish('princess'), boss: wish('dragon') }), steps: [expert(150)] }],
  ({ events }) => {
    const order = ['boss-defeated', 'freed', 'exit-reached'];
    expect(events.map(({ event }) => event).filter((event) => order.includes(event))).toEqual(order);
  },
);

const short = { seconds: 21, enemies: [wish('zombie'), wish('bat')] };
const [bossless, bossed] = [field(short), field({ ...short, boss: wish('dragon'), goal: 'survive' })];
const thinned = field(
  { ...short, boss: wish('dragon') },
  ['boss', 'enemy-2'].map((cast) => ({ op: 'remove', cast })),
);
played(
  'a boss who is added in the last wave comes, and those who are taken out leave nothing behind',
  [
    { game: bossless, assisted: true, steps: [standing(17), { ...standing(3), game: bossed }] },
    { game: bossed, assisted: true, steps: [standing(18)] },
    { game: bossed, assisted: true, steps: [standing(18), { ticks: 0, game: thinned }] },
  ],
  (added, before, after) => {
    const castOf = ({ rows }) => rows.map(({ cast }) => cast.replace(/^.*-enemy/, 'enemy'));
    expect(added.all('slammed')).toHaveLength(1);
    expect(castOf(before)).toEqual(expect.arrayContaining(['', 'enemy-2']));
    expect(castOf(after)).not.toContain('');
    expect(after.alive).toBe(castOf(after).filter((cast) => cast === 'enemy-1').length);
  },
);

const lone = { enemies: [many('zombie', 1)] };
played(
  'the horde obeys the health and speed of its cast member',
  [[], [assign('enemy-1', 'health', 'points', 9), assign('enemy-1', 'pursue', 'speed', 5)]].map((edits) => ({
    game: field({ ...lone, abilities: { sword: true } }, edits),
    steps: [seconds(2)],
  })),
  ({ rows: [usual] }, { rows: [changed] }) => {
    expect([usual.points, changed.points]).toEqual([2, 9]);
    expect(changed.away - usual.away).toBeGreaterThan(30);
  },
);

played(
  'enemies shoot only when they are given a gun',
  [[], [{ op: 'shoots', cast: 'enemy-1', has: true }]].map((edits) => ({
    game: field({ abilities: { sword: true } }, edits),
    steps: [standing(15)],
  })),
  (unarmed, armed) => {
    expect(unarmed.all('enemy-shot')).toEqual([]);
    expect(armed.all('hero-hurt').map(({ cause }) => cause)).toContain('enemy-shot');
  },
);

function walledOff(game) {
  const [level] = game.levels;
  const hero = level.actors.find(({ id }) => id === 'hero');
  const [column, row] = [Math.floor(hero.x / 16), Math.floor(hero.y / 16)];
  const paint = (tile, cells) => ({ op: 'paint', level: level.id, tile, cells });
  const lane = [-2, -1, 0, 1, 2].flatMap((down) => [1, 2, 3, 4, 5, 6].map((across) => [column + across, row + down]));
  const wall = [-1, 0, 1].map((down) => [column + 3, row + down]);
  const walled = field({ ...lone, abilities: { sword: true } }, [paint('.', lane), paint('#', wall)]);
  Object.assign(
    walled.levels[0].actors.find(({ cast }) => cast === 'enemy-1'),
    { x: hero.x + 96, y: hero.y },
  );
  return walled;
}

played(
  'an enemy finds its way round a wall',
  [{ game: walledOff(field(lone)), steps: [standing(8, 'enemy-defeated')] }],
  (run) => expect(run.all('enemy-defeated')).toHaveLength(1),
);

const armed = { gun: 6, moons: 6, boomerang: 6, wisps: 6, frost: 6, lightning: 6, aura: 3, vigour: 2, boots: 1 };
played(
  'a run with most weapons, a boss and cards goes the same way when it is saved and restored again and again',
  [0, 97].map((restoringEvery) => ({
    game: field({ seconds: 24, enemies: [many('archer', 120)], boss: wish('dragon'), abilities: { bomb: true } }),
    ranks: armed,
    restoringEvery,
    steps: [seconds(26, { circling: true, choice: 0 })],
  })),
  (live, restored) => {
    expect(live.all('boss-defeated')).toHaveLength(1);
    expect(restored).toMatchObject({ digest: live.digest, hearts: live.hearts });
  },
);
