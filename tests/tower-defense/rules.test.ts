import { expect } from 'vitest';
import { feetOn } from '../../core/kinds/tower-defense/plots.ts';
import { wish } from '../arcade/games.ts';
import { build, defence, defended, field, press, until, wait } from './field.ts';

const TOUGH = { healthPercent: 10_000 };
const call = press('action');
const last = (reports) => reports.at(-1);
const BENT = [
  [
    [0, 5],
    [3, 1],
    [10, 5],
    [13, 5],
  ],
];

defended(
  'the mouse builds, upgrades twice and sells, and nothing is built on the road or without the coins',
  [
    {
      game: field([TOUGH], { coins: 100 }),
      steps: [
        press('click', { plot: [8, 3] }),
        ...[0, 0, 0].flatMap((card) => [press('click', { plot: [8, 0] }), press('click', { card })]),
        build('long', 9, 0),
        until('wave-began'),
        press('click', { plot: [8, 0] }),
        press('click', { card: 1 }),
      ],
    },
  ],
  ([road, opened, built, , second, , third, dear, , , sold]) => {
    expect([road.isOpen, opened.isOpen]).toEqual([false, true]);
    expect([built, second, third].map(({ towers, coins }) => [...towers.flat(), coins])).toEqual([
      ['rapid', 0, 75],
      ['rapid', 1, 50],
      ['rapid', 2, 10],
    ]);
    expect(dear).toMatchObject({ coins: 10, towers: [['rapid', 2]], counts: { 'too-dear': 1 } });
    expect(sold).toMatchObject({ towers: [], coins: 10 + 63 });
  },
);

defended(
  'keys and a finger do the same: a finger’s first tap on another card only shows it',
  [
    [{ x: 1 }, { y: -1 }, press('jump'), { x: 1 }, press('jump'), press('jump'), press('dash')],
    [press('tap', { plot: [4, 1] }), press('tap', { card: 1 }), press('tap', { card: 1 })],
  ].map((steps) => ({ game: field([{}]), steps })),
  (keys, finger) => {
    expect(keys[5].isOpen).toBe(true);
    expect(finger[1]).toMatchObject({ isOpen: true, towers: [] });
    for (const end of [keys, finger].map(last))
      expect(end).toMatchObject({ cursor: [4, 1], isOpen: false, towers: [['long', 0]], coins: 160 });
  },
);

defended(
  'no wave comes until something is built, an early call pays, and double speed is twice as fast',
  [
    {
      game: field([TOUGH, { wave: 2 }]),
      steps: [wait(900), build('rapid', 12, 0), until('wave-began'), wait(30), call, press('special'), wait(49)],
    },
  ],
  ([idle, built, , , called, fast, later]) => {
    expect([idle.wave, called.wave]).toEqual([0, 2]);
    expect(called.coins - built.coins).toBe(6);
    expect(later.steps - fast.steps).toBe(100);
  },
);

const against = (raid, job, ticks = 330) => ({
  game: field([{ ...TOUGH, ...raid }]),
  steps: [build(job, 3, 2), call, wait(ticks)],
});

defended(
  'armour turns rapid fire but not long shots, and bombs hit a whole swarm but no flier',
  [
    against({}, 'rapid', 500),
    against({ strain: 'armoured' }, 'rapid', 500),
    against({ strain: 'armoured' }, 'long'),
    against({ strain: 'swarming', count: 3 }, 'splash'),
    against({ strain: 'flying' }, 'splash'),
    against({ strain: 'flying' }, 'rapid'),
  ],
  (...cases) => {
    const [plain, armoured, pierced, swarm, missed, flier] = cases.map((reports) => last(reports).wounds);
    expect(armoured[0]).toBeLessThan(plain[0] / 2);
    expect(pierced[0]).toBe(30);
    expect(swarm.every((wound) => wound >= 7)).toBe(true);
    expect([missed[0], flier[0] > 0]).toEqual([0, true]);
  },
);

defended(
  'the fast outrun the plain, and a slowing tower holds them back',
  [against({}, 'rapid'), against({ strain: 'fast' }, 'rapid'), against({ strain: 'fast' }, 'slow')],
  (...cases) => {
    const [plain, fast, slowed] = cases.map((reports) => last(reports).travelled[0]);
    expect(fast).toBeGreaterThan(plain * 1.6);
    expect(slowed).toBeLessThan(fast * 0.8);
  },
);

defended(
  'walkers take both branches of a fork, and fliers leave the road',
  [
    {
      game: field([{ count: 2 }], {
        lanes: [1, 5].map((row) => [
          [0, 3],
          [1, row],
          [11, 3],
          [13, 3],
        ]),
      }),
      steps: [call, wait(420)],
    },
    { game: field([{}, { strain: 'flying' }], { lanes: BENT }), steps: [call, wait(480)] },
  ],
  (fork, flight) => {
    expect(last(fork).ys.toSorted((a, b) => a - b)).toEqual([64, 192]);
    expect(last(flight).ys).toEqual([64, 192]);
  },
);

defended(
  'the same towers win in the crook of a bend and lose by the straight',
  [
    [
      [4, 2],
      [9, 2],
    ],
    [
      [1, 6],
      [12, 6],
    ],
  ].map((plots) => ({
    game: field([{ count: 6, healthPercent: 170, harmTimes: 6 }], { lanes: BENT, lives: 1 }),
    steps: [...plots.map((plot) => build('rapid', ...plot)), until('goal-reached')],
  })),
  (crook, straight) => expect([last(crook).phase, last(straight).phase]).toEqual(['level-won', 'lost']),
);

const overrun = (more) => ({
  game: field([
    { harmTimes: 5, ...TOUGH },
    { harmTimes: 50, ...TOUGH },
  ]),
  steps: [build('rapid', 3, 0), until('hero-hurt'), until('hero-hurt'), wait(60)],
  ...more,
});

defended(
  'whoever gets through takes hearts, the last heart costs a life and the map begins again, unless assist is on',
  [overrun({}), overrun({ assisted: true })],
  ([, hurt, , again], assisted) => {
    expect(hurt.hearts).toBe(7);
    expect(again).toMatchObject({ phase: 'playing', lives: 2, hearts: 12, wave: 0, towers: [], coins: 200 });
    expect(last(assisted)).toMatchObject({ phase: 'level-won', lives: 3, hearts: 12 });
  },
);

defended(
  'cards that are open when the map is overrun are closed',
  [
    {
      game: field([{ harmTimes: 50, ...TOUGH }]),
      steps: [call, { plot: [3, 0] }, press('jump'), until('hero-hurt'), wait(60)],
    },
  ],
  ([, , opened, , again]) => expect([opened.isOpen, again.lives, again.isOpen]).toEqual([true, 2, false]),
);

defended(
  'a boss stuns only the towers near it',
  [{ game: field([{ member: 'boss' }]), steps: [build('rapid', 4, 2), build('rapid', 9, 2), call, until('quaked')] }],
  (reports) => expect(last(reports).stunned).toEqual([true, false]),
);

const withGift = field(
  [
    { count: 2, purseCoins: 20 },
    { wave: 2, ...TOUGH },
  ],
  { pickups: [wish('gem', 1)], hazards: [wish('rock', 1)] },
);
withGift.levels[0].actors.push({ id: 'gift', cast: 'tower-1', ...feetOn([2, 2]) });

defended(
  'a tower that the maker placed fights for nothing, kills and pickups pay, and clutter has to be cleared',
  [
    {
      game: withGift,
      steps: [
        build('long', 5, 2),
        { choice: 0 },
        build('long', 5, 2),
        { plot: [13, 6], ticks: 200 },
        until('wave-began'),
        { plot: [1, 3], ticks: 200 },
      ],
    },
  ],
  ([blocked, cleared, , , paid, gathered]) => {
    expect(blocked).toMatchObject({ towers: [['rapid', 0]], coins: 200 });
    expect(cleared.coins).toBe(190);
    expect([paid.counts['enemy-defeated'], paid.counts.collected, paid.coins]).toEqual([2, undefined, 170]);
    expect([gathered.counts.collected, gathered.coins]).toEqual([1, 186]);
  },
);

defended(
  'a game with no enemies still has waves',
  [{ game: defence({ enemies: [] }), steps: [call, wait(200)] }],
  (reports) => expect(last(reports).wounds.length).toBeGreaterThan(2),
);
