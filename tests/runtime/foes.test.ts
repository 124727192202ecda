import { expect } from 'vitest';
import { ROUTES } from '../../core/schema/catalogue/routes.ts';
import { ACTION, arena, withSky } from './arena.ts';
import { left, played, right, spanOf, wait } from './scripted.ts';

const foe = (parts) => ({ more: { F: ['enemy', { harm: {}, health: {}, ...parts }] } });
const watch = (rows, parts, ...keys) => ({ game: arena(withSky(rows), foe(parts)), keys, follow: 'F' });

/** How far each route takes an enemy from a home at (168, 176): across, then down. */
const GROUNDS = {
  patrol: [
    [120, 216],
    [176, 176],
  ],
  hop: [
    [120, 216],
    [148, 176],
  ],
  fly: [
    [120, 216],
    [164, 188],
  ],
  swoop: [
    [120, 216],
    [176, 212],
  ],
  swim: [
    [120, 216],
    [173, 179],
  ],
  rush: [
    [120, 216],
    [176, 176],
  ],
  dangle: [
    [168, 168],
    [176, 212],
  ],
  bite: [
    [152, 184],
    [176, 176],
  ],
  haunt: [
    [168, 168],
    [176, 176],
  ],
};

for (const route of Object.keys(ROUTES)) {
  played(
    `${route} keeps to its ground`,
    [watch([' H        F      ', '#'.repeat(17)], { [route]: {} }, wait(900))],
    ({ trace }) => {
      const spans = ['x', 'y'].map((axis) => spanOf(trace.map(({ other }) => other[axis])));
      expect(spans).toEqual(GROUNDS[route].map((span) => span.map((end) => expect.closeTo(end, -0.5))));
    },
  );
}

played(
  'a walker turns at an edge and at a wall, and a swimmer keeps to its water',
  [
    watch([' H      F   #', '###  ########'], { patrol: { rangeTiles: 20 } }, wait(600)),
    watch([' H   ~~~F~~~   ', '#'.repeat(15)], { swim: { rangeTiles: 20 } }, wait(900)),
  ],
  (...runs) => {
    for (const { trace } of runs)
      expect(spanOf(trace.map(({ other }) => other.x))).toEqual([expect.closeTo(88, -1), expect.closeTo(184, -1)]);
  },
);

played(
  'a ghost and a turret go for the hero, but not at a checkpoint',
  [{ haunt: {} }, { shoot: { shot: 'hero' } }].flatMap((parts) =>
    ['  H   F', ' CH   F'].map((line) => watch([line, '#######'], parts, wait(300))),
  ),
  (...runs) => expect(runs.map(({ count }) => count('hero-hurt') > 0)).toEqual([true, false, true, false]),
);

const CENTRE = 15.5 * 16;
const PIT = [
  ' '.repeat(31),
  `####${' '.repeat(23)}####`,
  `####  H${' '.repeat(8)}B${' '.repeat(11)}####`,
  '#'.repeat(31),
];
const kept = (keeper, hero, ...keys) => ({
  game: arena(withSky(PIT, 14), { hero, more: { B: keeper } }),
  keys,
  follow: 'B',
  assisted: true,
});
const boss = (attacks) => [
  'boss',
  { harm: {}, health: { points: 3, graceTicks: 20 }, boss: {}, ...attacks },
  { width: 42, height: 42 },
];
const threeAttacks = boss({ charge: {}, pounce: { fromPhase: 2 }, volley: { fromPhase: 3, shot: 'hero' } });
const fight = kept(threeAttacks, { sword: {} }, { ticks: 4000, chase: true, held: ACTION, until: 'boss-defeated' });

played(
  'a boss has three phases, with another attack in each, and is hurt only while dizzy',
  [fight],
  ({ trace, ticksOf }) => {
    const hits = [...ticksOf('boss-hurt'), ...ticksOf('boss-defeated')];
    const attacks = hits.map((hit, phase) =>
      ticksOf('warned')
        .filter((tick) => tick < hit && tick > (hits[phase - 1] ?? 0))
        .map((tick) => trace[tick - 1].other.attack)
        .sort(),
    );
    expect(attacks).toEqual([['charge'], ['charge', 'pounce'], ['charge', 'pounce', 'volley']]);
    expect(ticksOf('blocked').length).toBeGreaterThan(0);
    for (const tick of hits) expect(trace[tick - 1].other).toMatchObject({ guarded: false, harmless: true });
    for (const tick of ticksOf('warned')) expect(trace[tick + 40].other.x).toBe(trace[tick - 1].other.x);
  },
);

for (const attack of ['charge', 'pounce', 'volley', 'rain']) {
  const parts = { [attack]: ['volley', 'rain'].includes(attack) ? { shot: 'hero' } : {} };
  played(
    `${attack} is shown first, reaches a cornered hero and stays in the arena`,
    [kept(boss(parts), {}, left(900))],
    (found) => {
      const { trace, ticksOf, tickOf } = found;
      expect(tickOf('hero-hurt') - tickOf('warned')).toBeGreaterThan(55);
      expect(found.count('warned')).toBeGreaterThan(1);
      for (const tick of ticksOf('hero-hurt'))
        if (!parts[attack].shot) expect(trace[tick - 1].other.guarded).toBe(true);
      const across = trace.flatMap(({ other, crowd }) => [other.x, ...crowd]);
      expect(Math.max(...across.map((x) => Math.abs(x - CENTRE)))).toBeLessThan(11.5 * 16);
    },
  );
}

const siege = ['fixture', { siege: { shot: 'hero', seconds: 5 } }];

played(
  'a siege is survived by lasting, and going down starts its count again',
  [kept(siege, {}, wait(400)), { ...kept(siege, { health: { points: 1 } }, wait(400)), assisted: false }],
  (lasted, downed) => {
    expect([lasted.count('survived'), lasted.at('survived').crowd]).toEqual([1, []]);
    expect([downed.count('down') > 0, downed.count('survived')]).toEqual([true, 0]);
  },
);

const STATEFUL = {
  'a boss fight': { ...fight, keys: [{ ...fight.keys[0], ticks: 500 }] },
  'a siege': kept(siege, {}, right(160)),
};

for (const [name, each] of Object.entries(STATEFUL)) {
  played(
    `saving and restoring at every tick of ${name} changes nothing`,
    [each, { ...each, restoring: true }],
    (live, restored) => expect([restored.trace, restored.digest]).toEqual([live.trace, live.digest]),
  );
}
