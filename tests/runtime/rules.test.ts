import { expect, test } from 'vitest';
import { playtest } from '../../core/godot/playtest.ts';
import { ACTION, arena, withSky } from './arena.ts';
import { played } from './scripted.ts';

const right = (ticks) => [{ ticks, x: 1 }];

played(
  'pickups score once, and the exit wins the level and then the game',
  [{ game: arena(withSky([' H o o  X ', '##########'])), keys: right(300) }],
  ({ events, last }) => {
    expect(events.filter((event) => event === 'collected')).toHaveLength(2);
    expect(last).toMatchObject({ score: 20, phase: 'won' });
  },
);

played(
  'rules are data: without its rule, the exit wins nothing',
  [{ game: arena(withSky([' H  X ', '######']), { rules: [] }), keys: right(300) }],
  ({ last }) => {
    expect(last.phase).toBe('playing');
  },
);

const drop = (letter) => withSky([' H ', '   ', '   ', ` ${letter} `, '###']);

played(
  'landing on an enemy defeats it; walking into it, or landing on a hazard, costs a heart',
  [
    { game: arena(drop('e')), keys: [{ ticks: 60 }] },
    { game: arena(withSky([' H  e ', '######'])), keys: right(40) },
    { game: arena(drop('!')), keys: [{ ticks: 60 }] },
    { game: arena(drop('e'), { hero: { stomp: undefined } }), keys: [{ ticks: 60 }] },
  ],
  (stomp, walk, spikes, cannotStomp) => {
    expect(stomp.last).toMatchObject({ hearts: 3, score: 100 });
    for (const hurt of [walk, spikes, cannotStomp]) expect(hurt.last).toMatchObject({ hearts: 2, score: 0 });
  },
);

played(
  'a fall costs a heart, and play goes on from the checkpoint within a second',
  [{ game: arena(withSky([' H  C      ', '######     '])), keys: right(150) }],
  ({ trace, tickOf }) => {
    expect(tickOf('returned') - tickOf('hero-fell')).toBeLessThan(60);
    expect(trace[tickOf('returned') - 1]).toMatchObject({ x: 72, hearts: 2, lives: 3, phase: 'playing' });
  },
);

const brink = withSky([' H    ', '##    ']);

played(
  'the last heart costs a life and the last life loses, unless there are no lives to lose',
  [
    { game: arena(brink, { lives: 2 }), keys: right(900) },
    { game: arena(brink, { lives: null }), keys: right(900) },
  ],
  (limited, unlimited) => {
    expect(limited.events.filter((event) => event === 'hero-fell')).toHaveLength(6);
    expect(limited.last).toMatchObject({ lives: 0, phase: 'lost' });
    expect(unlimited.trace.some(({ phase }) => phase === 'lost')).toBe(false);
  },
);

const slab = { width: 48, height: 16 };
const ride = (parts) => arena(withSky(['  H          ', '  L          ']), { more: { L: ['fixture', parts, slab] } });

played(
  'a spring throws, a lift carries, and a slab gives way and comes back',
  [
    { game: arena(withSky([' H S ', '#####'])), keys: right(70) },
    { game: ride({ platform: {}, shuttle: { acrossTiles: 6, speed: 48 } }), keys: [{ ticks: 120 }] },
    { game: ride({ platform: {}, crumble: { returnTicks: 60 } }), keys: [{ ticks: 135 }] },
  ],
  (spring, lift, crumble) => {
    expect(spring.rise / 16).toBeCloseTo(8, 0);
    expect(lift.last).toMatchObject({ x: expect.closeTo(40 + 96, 0), grounded: true });
    expect(crumble.events.slice(0, 3)).toEqual(['landed', 'crumbled', 'hero-fell']);
    expect(crumble.last.grounded).toBe(true);
  },
);

const hero = { shoot: { shot: 'hero', everyTicks: 10, speed: 240, rangeTiles: 14 } };
const fire = [{ ticks: 200, held: ACTION }];
const nest = { N: ['fixture', { swarm: { member: 'hero', count: 5, rangeTiles: 1 } }] };
const turret = { T: ['enemy', { shoot: { shot: 'hero' } }] };

played(
  'shots defeat enemies and swarmers, stop at walls, and hurt the hero only when hostile',
  [
    { game: arena(withSky([' H    e', '#######']), { hero }), keys: fire },
    { game: arena(withSky([' H  # e', '#######']), { hero }), keys: fire },
    {
      game: arena(withSky([' H        N', '###########']), { hero, more: nest }),
      keys: [...fire, ...fire, { ticks: 90 }],
    },
    { game: arena(withSky([' H        N', '###########']), { more: nest }), keys: [{ ticks: 330 }] },
    { game: arena(withSky([' H    T', '#######']), { more: turret }), keys: [{ ticks: 100 }] },
  ],
  (open, walled, swarm, swarmed, shotAt) => {
    expect(open.last).toMatchObject({ score: 100, hearts: 3 });
    expect(walled.last.score).toBe(0);
    expect([swarm.trace[0].crowd.length >= 5, swarm.last.crowd]).toEqual([true, []]);
    expect(swarmed.events).toContain('hero-hurt');
    expect(shotAt.last.hearts).toBe(2);
    expect(shotAt.tickOf('enemy-shot')).toBeGreaterThanOrEqual(30);
  },
);

test('the expert fails a level that cannot be finished', async () => {
  const { won, runs } = await playtest(arena(withSky([' H                X ', '###              ###'])));
  expect(won).toBe(false);
  expect(runs[0].errors).toEqual([]);
  expect(['stuck', 'lost']).toContain(runs[0].ending);
});

test('a script error fails the playtest', async () => {
  const { won, runs } = await playtest(arena(withSky([' H X ', '#####']), { rules: [{ when: 'exit-reached' }] }));
  expect(won).toBe(false);
  expect(runs[0]).toMatchObject({ ending: 'error', errors: [expect.stringContaining('SCRIPT ERROR')] });
});
