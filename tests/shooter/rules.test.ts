import { describe, expect } from 'vitest';
import { Manner } from '../../core/schema/catalogue/shooter.ts';
import { flightGame } from '../../evals/bench/flight.ts';
import { SPECIAL } from '../runtime/arena.ts';
import { flown, shooter, stage, wish } from './flight.ts';

const wait = (ticks, until) => ({ ticks, until });
const expert = (until, ticks = 9000) => ({ bot: 'expert', ticks, until });
const UNARMED = { hero: { blaster: null, shield: null } };
const LATER = { member: 'hoop', count: 1, atSeconds: 60, lane: 1 };
const inView = ({ x, y }) => x >= 0 && x <= 480 && y >= 0 && y <= 270;
const span = (values) => Math.max(...values) - Math.min(...values);
const pathOf = ({ trace }) => trace.flatMap(({ fliers }) => fliers);

describe('waves', () => {
  flown(
    'the hero fires unasked, and an enemy takes as many hits as it has health',
    [2, 5].map((points) => ({
      game: stage([{ count: 1 }], { parts: { 'enemy-1': { health: { points } } } }),
      keys: [wait(400, 'enemy-defeated')],
    })),
    (weak, strong) => {
      expect([weak.count('flier-hurt'), strong.count('flier-hurt')]).toEqual([1, 4]);
      expect([weak.count('enemy-defeated'), strong.count('enemy-defeated')]).toEqual([1, 1]);
    },
  );

  flown(
    'enemies fly at the speed in the cast, from the right or from the top',
    [{ speed: 60 }, { speed: 120 }, { speed: 60, form: 'upward' }].map(({ speed, form }) => ({
      game: stage([{ count: 1, lane: 1 }], { form, parts: { 'enemy-1': { flier: { speed } } } }),
      keys: [wait(120)],
    })),
    (slow, fast, upward) => {
      const step = (run) => ['x', 'y'].map((axis) => pathOf(run).at(-1)[axis] - pathOf(run).at(-2)[axis]);
      expect([step(slow), step(fast)]).toEqual([
        [-1, 0],
        [-2, 0],
      ]);
      expect(step(upward)[0]).toBe(0);
      expect(step(upward)[1]).toBeGreaterThan(0.5);
    },
  );

  flown(
    'each manner flies its own path, and leaves in the end',
    Manner.options.map((manner) => ({
      game: stage([{ count: 1, manner, lane: 0.8 }], { parts: UNARMED }),
      keys: [wait(1500, 'exit-opened')],
      assisted: true,
      every: 2,
    })),
    (...runs) => {
      const paths = Object.fromEntries(Manner.options.map((manner, index) => [manner, pathOf(runs[index])]));
      expect(runs.map((run) => run.count('exit-opened'))).toEqual(runs.map(() => 1));
      expect(span(paths.drifter.map(({ y }) => y))).toBe(0);
      expect(span(paths.weaver.map(({ y }) => y))).toBeGreaterThan(50);
      expect(paths.looper.at(-1).x).toBeGreaterThan(470);
      expect(Math.min(...paths.looper.map(({ x }) => x))).toBeLessThan(240);
      expect(paths.diver.filter(({ poised }) => poised).length).toBeGreaterThan(15);
      expect(runs[Manner.options.indexOf('diver')].count('hero-hurt')).toBe(1);
      expect(paths.gunship.filter(({ x }) => x > 350).length).toBeGreaterThan(180);
      expect(new Set(Object.values(paths).map((path) => JSON.stringify(path))).size).toBe(runs.length);
    },
  );

  flown(
    'only the middle of the hero can be hit',
    [0, 7].map((ticks) => ({
      game: stage([{ count: 1 }, LATER], { parts: UNARMED }),
      keys: [{ ticks, y: 1 }, wait(450)],
    })),
    (inLine, grazed) => {
      expect([inLine.count('hero-hurt'), grazed.count('hero-hurt')]).toEqual([1, 0]);
      expect(grazed.last.hero.y - inLine.last.hero.y).toBeLessThan(20);
    },
  );

  flown(
    'the hero is kept from the edge at which things come in, and nobody fires from out of sight',
    ['sideways', 'upward'].map((form) => ({
      game: shooter({ form, difficulty: 5, levels: 1 }),
      keys: [{ ticks: 200, ...(form === 'upward' ? { y: -1 } : { x: 1 }) }, expert('boss-warned', 2400)],
      assisted: true,
      every: 200,
    })),
    (sideways, upward) => {
      expect(sideways.trace[0].hero.x).toBeLessThan(432);
      expect(upward.trace[0].hero.y).toBeGreaterThan(48);
      for (const run of [sideways, upward]) {
        expect(run.count('enemy-shot')).toBeGreaterThan(10);
        expect(run.all('enemy-shot').every(inView)).toBe(true);
      }
    },
  );

  flown(
    'a chain multiplies the score, and a whole formation earns a bonus',
    [{ game: stage([{ count: 12 }]), keys: [wait(900, 'wave-cleared')] }],
    (run) => {
      expect(run.all('enemy-defeated').map(({ points }) => points)).toEqual([
        ...Array(7).fill(100),
        ...Array(5).fill(200),
      ]);
      expect(run.all('wave-cleared')).toMatchObject([{ points: 1200 }]);
    },
  );

  flown(
    'drops fall where enemies do',
    [
      {
        game: stage([{ count: 3 }, { member: 'pickup-1', count: 2, formation: 'drops', lane: 1, atSeconds: 1 }]),
        keys: [wait(900, 'exit-opened')],
      },
    ],
    (run) => expect([run.count('enemy-defeated'), run.count('collected')]).toEqual([3, 2]),
  );
});

describe('power-ups', () => {
  const catching = (member, brief) => ({
    game: stage([{ member, count: 1 }, { count: 1, lane: 0.6, atSeconds: 30 }, LATER], brief),
    keys: [wait(500, 'boosted'), wait(420)],
  });

  flown(
    'guns and spread widen the fire, and seekers hit what is off to the side',
    ['boost-heart', 'boost-gun', 'boost-spread', 'boost-homing'].map((member) => catching(member)),
    (plain, gun, spread, homing) => {
      const width = ({ last }) => span(last.shots.map(({ y }) => y));
      expect([width(plain), width(gun)]).toEqual([0, 9]);
      expect(width(spread)).toBeGreaterThan(60);
      expect([plain.count('flier-hurt'), homing.count('flier-hurt')]).toEqual([0, 1]);
    },
  );

  flown(
    'a power-up for a refused ability never comes',
    [true, false].map((bomb) => catching('boost-bomb', { abilities: { bomb } })),
    (had, refused) => expect([had.count('boosted'), refused.count('boosted')]).toEqual([1, 0]),
  );

  flown(
    'the shield takes one hit, and its power-up brings it back',
    [
      {
        game: stage(
          [
            { count: 1 },
            { member: 'boost-shield', count: 1, atSeconds: 2 },
            ...[5, 8].map((atSeconds) => ({ count: 1, atSeconds })),
          ],
          { parts: { hero: { blaster: null } } },
        ),
        keys: [wait(1200, 'hero-hurt')],
      },
    ],
    ({ events }) => {
      const story = events.map(({ event }) => event).filter((event) => /shielded|boosted|hero-hurt/.test(event));
      expect(story).toEqual(['shielded', 'boosted', 'shielded', 'hero-hurt']);
    },
  );

  flown(
    'a bomb clears enemies and their shots, and there are only so many',
    [
      {
        game: stage([{ count: 5, formation: 'wall', manner: 'gunship' }, LATER], { parts: UNARMED }),
        keys: [
          wait(180),
          ...Array(3)
            .fill([{ ticks: 1, held: SPECIAL }, wait(80)])
            .flat(),
        ],
      },
    ],
    (run) => {
      const [before, after] = run.trace.slice(179, 181);
      expect(before.fliers).toHaveLength(5);
      expect(before.flak.length).toBeGreaterThan(0);
      expect([after.fliers, after.flak, run.count('bombed')]).toEqual([[], [], 2]);
    },
  );
});

describe('ends', () => {
  flown(
    'the boss comes after a warning once the waves are cleared, and shows each pattern of three phases',
    [
      {
        game: stage([{ count: 3, atSeconds: 1 }], { boss: true, difficulty: 1 }),
        keys: [expert('level-won')],
        every: 20,
      },
    ],
    (run) => {
      const order = [
        'enemy-defeated',
        'boss-warned',
        'warned',
        'enemy-shot',
        'enraged',
        'boss-defeated',
        'exit-opened',
        'level-won',
      ];
      const ticks = order.map(run.tickOf);
      expect(ticks).not.toContain(undefined);
      expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
      expect(run.tickOf('enemy-shot') - run.tickOf('warned')).toBeGreaterThan(30);
      expect(run.trace.filter(({ tick }) => tick < run.tickOf('boss-warned')).some(({ boss }) => inView(boss))).toBe(
        false,
      );
      expect(run.count('enraged')).toBe(2);
      expect(new Set(run.trace.map(({ boss }) => boss.pattern).filter(Boolean)).size).toBeGreaterThanOrEqual(3);
      expect(run.last.flak).toEqual([]);
    },
  );

  flown(
    'a boss that may not shoot still rams',
    [{ game: stage([], { boss: true, parts: { ...UNARMED, boss: { barrage: null } } }), keys: [wait(600)], every: 10 }],
    (run) => expect([run.count('enemy-shot'), run.count('hero-hurt')]).toEqual([0, 1]),
  );

  flown(
    'those who get away come round again until the goal is met',
    [
      { member: 'enemy-1', needs: 'enemy-defeated' },
      { member: 'pickup-1', needs: 'collected' },
    ].map(({ member, needs }) => ({
      game: stage([{ member, count: 4, lane: 1 }], { exit: { needs, count: 4 } }),
      keys: [wait(1300), expert('level-won')],
      every: 100,
    })),
    (defeat, collect) => {
      for (const run of [defeat, collect]) expect(run.tickOf('exit-opened')).toBeGreaterThan(1300);
      expect([defeat.count('enemy-defeated'), collect.count('collected')]).toEqual([4, 4]);
      expect([defeat.last.phase, collect.last.phase]).toEqual(['level-won', 'level-won']);
    },
  );

  flown(
    'to survive takes the whole time, however empty the sky',
    [{ game: stage([{ count: 1 }], { goal: 'survive' }), keys: [expert('level-won')], every: 500 }],
    (run) => expect([run.tickOf('survived'), run.last.phase]).toEqual([70 * 60, 'level-won']),
  );

  flown(
    'standing still never wins, even where nothing can go wrong',
    ['sideways', 'upward'].map((form) => ({
      game: shooter({ form, levels: 1, difficulty: 1, enemies: [], hazards: [], pickups: [], goal: 'exit' }),
      keys: [wait(9000, 'exit-opened'), wait(600)],
      every: 500,
    })),
    (...runs) => {
      for (const run of runs) expect([run.count('exit-opened'), run.last.phase]).toEqual([1, 'playing']);
    },
  );

  flown(
    'stars are for finishing, shooting most enemies down and the medal',
    [[], [wait(700)]].map((delay) => ({
      game: stage(
        [
          { count: 4, lane: -1 },
          { member: 'medal', count: 1, lane: 1, atSeconds: 3 },
        ],
        { friend: wish('cat') },
      ),
      keys: [...delay, expert('level-won')],
      every: 500,
    })),
    (keen, late) => expect([keen.last.stars, late.last.stars, keen.count('freed')]).toEqual([[3], [1], 1]),
  );

  flown(
    'waves, a boss and going down all carry on from a save as if there had been none',
    [{}, { restoreEvery: 37 }].map((saving) => ({
      game: stage(
        Manner.options.map((manner, index) => ({
          count: 4,
          manner,
          atSeconds: index / 2,
          gunners: 2,
          lane: index / 4 - 0.75,
        })),
        { boss: true, difficulty: 5, lives: 9, parts: { boss: { health: { points: 40 } } } },
      ),
      keys: [wait(2600)],
      every: 500,
      ...saving,
    })),
    (straight, saved) => {
      expect(Math.min(straight.count('hero-defeated'), straight.count('enraged'))).toBeGreaterThan(0);
      expect(saved.digest).toBe(straight.digest);
    },
  );
});

flown(
  'the benchmark’s game keeps 300 enemies and 200 shots in view',
  [{ game: flightGame(), keys: [wait(480)], every: 20 }],
  ({ trace }) => {
    const measured = trace.filter(({ tick }) => tick >= 180);
    expect(measured.map(({ fliers }) => fliers.length)).toEqual(Array(16).fill(300));
    const shots = measured.map(({ flak, shots: own }) => [...flak, ...own].filter(inView).length);
    expect(Math.min(...shots)).toBeGreaterThanOrEqual(200);
  },
);
