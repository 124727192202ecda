import { expect } from 'vitest';
import { ACTION, arena, DASH, JUMP, SPECIAL, withSky } from './arena.ts';
import { hold, left, played, right, wait } from './scripted.ts';

const run = (rows, options, ...keys) => ({ game: arena(withSky(rows), options), keys });
const row = (line, options, ...keys) => run([line, '#'.repeat(line.length)], options, ...keys);
const power = (name) => ({ more: { P: ['fixture', { powerUp: { power: name } }] } });

played(
  'a door opens only for its key',
  [row(' H k D  ', {}, right(80)), row(' H   D  ', {}, right(80))],
  (open, shut) => expect([open.last.x > 96, shut.last.x]).toEqual([true, 73]),
);

const bridged = (top) =>
  run(
    [top, '####  B  ###'],
    {
      more: {
        s: ['fixture', { opener: { sort: 'switch' } }],
        B: ['fixture', { gate: { opensBy: 'switch', bridge: true } }, { width: 80, height: 16 }],
      },
    },
    right(100),
  );

played(
  'a bridge holds only once its switch is pressed',
  [bridged(' Hs         '), bridged(' H          ')],
  (on, off) => expect([on.count('hero-fell'), off.count('hero-fell')]).toEqual([0, 1]),
);

const boulder = { more: { B: ['fixture', { surge: { acrossTiles: 20, lineTiles: 6 } }, { width: 34, height: 38 }] } };
const lava = {
  more: { L: ['fixture', { surge: { upTiles: 4, speed: 40, lineTiles: -4 } }, { width: 320, height: 16 }] },
};
const SURGES = {
  boulder: (...keys) => row(' B H                      ', boulder, ...keys),
  lava: (...keys) => run([' H                  ', '#'.repeat(20), '          L         '], lava, ...keys),
};

for (const [name, surge] of Object.entries(SURGES)) {
  const cross = right(200, { until: 'surged' });
  played(
    `the ${name} waits for the hero, catches one who stands, and waits again; with assist it never comes`,
    [surge(wait(60), cross, wait(500), cross), { ...surge(cross), assisted: true }],
    (caught, assisted) => {
      expect(caught.tickOf('surged')).toBeGreaterThan(60);
      expect(caught.tickOf('hero-fell') - caught.tickOf('surged')).toBeGreaterThanOrEqual(30);
      expect([caught.count('surged'), caught.count('hero-fell'), caught.last.hearts]).toEqual([2, 1, 2]);
      expect(assisted.events).not.toContain('surged');
    },
  );
}

played(
  'a heart heals, a star wins by touch until it fades, and a magnet draws pickups',
  [
    row(' H!P#', power('heart'), right(70)),
    row(' H P e    e', power('star'), right(45), wait(480), right(50)),
    run(['    o   ', '        ', ' H P    ', '########'], power('magnet'), right(40)),
  ],
  (heart, star, magnet) => {
    expect(heart.events).toEqual(expect.arrayContaining(['hero-hurt', 'healed']));
    expect([star.count('enemy-defeated'), star.last.hearts]).toEqual([1, 2]);
    expect(magnet.events).toContain('collected');
  },
);

const TASKS = {
  collected: ['pickup', { collectible: {} }],
  score: ['pickup', { collectible: {} }],
  'enemy-defeated': ['enemy', { health: {} }],
  'boss-defeated': ['boss', { health: {} }],
  survived: ['fixture', { siege: { shot: 'hero', seconds: 5, everyTicks: 300, rangeTiles: 3 } }],
};

for (const [needs, task] of Object.entries(TASKS)) {
  const options = { hero: { sword: {} }, more: { T: task, Y: ['fixture', { exit: { needs, count: 1 } }] } };
  const keys = [right(120, { held: ACTION }), wait(300), left(120)];
  played(`an exit that needs ${needs} is locked until then`, [row(' H Y     T', options, ...keys)], (found) =>
    expect(found.tickOf('exit-reached')).toBeGreaterThan(420),
  );
}

played(
  'with assist no heart or life is lost, and a fall returns to firm ground clear of the edge and of hazards',
  [
    {
      ...run(
        [' H      !    ', '##########   '],
        { lives: 1 },
        right(900),
        right(300, { until: 'returned' }),
        wait(200),
      ),
      assisted: true,
    },
  ],
  (found) => {
    expect(found.count('hero-fell')).toBeGreaterThan(3);
    expect(found.last).toMatchObject({ hearts: 3, lives: 1, grounded: true });
    expect(found.at('returned').x).toBeGreaterThan(96);
    expect(found.ticksOf('hero-hurt').at(-1)).toBeLessThan(found.ticksOf('returned').at(-1));
  },
);

const APPLE = 'cast-111';

played(
  'when a cast member leaves the game, its shots in flight go, and those of others and of stock pictures stay',
  [APPLE, 'hero', 'thrown-bomb'].map((shot) => {
    const { game, keys } = row(' H        ', { hero: { shoot: { shot } } }, hold(ACTION, 2));
    return { game, keys: [...keys, { ticks: 1, game: { ...game, cast: game.cast.filter(({ id }) => id !== APPLE) } }] };
  }),
  (...runs) =>
    expect(runs.map(({ trace }) => trace.map(({ crowd }) => crowd.length).join(''))).toEqual(['110', '111', '111']),
);

const STATEFUL = {
  exploded: row(' H     e ', { hero: { bomb: {} } }, hold(SPECIAL, 1), wait(70)),
  dashed: row(' H        ', { hero: { dash: {} } }, wait(2), hold(JUMP, 10), hold(DASH, 40)),
  'key-used': row(' H k D  ', {}, right(80)),
  surged: SURGES.boulder(right(40), wait(150)),
};

for (const [event, each] of Object.entries(STATEFUL)) {
  played(
    `saving and restoring at every tick round "${event}" changes nothing`,
    [each, { ...each, restoring: true }],
    (live, restored) => {
      expect(live.events).toContain(event);
      expect([restored.trace, restored.digest]).toEqual([live.trace, live.digest]);
    },
  );
}
