import { expect } from 'vitest';
import { gun, member } from '../../core/kinds/topdown/cast.ts';
import { ACTION } from '../runtime/arena.ts';
import { hold, played, wait } from '../runtime/scripted.ts';
import { wish } from '../runtime/wish.ts';
import { duel, foe, rooms } from './room.ts';

const BEHIND_A_WALL = [
  'R     #      ',
  '  H   #  e   ',
  '      #      ',
  '      #      ',
  '             ',
  '             ',
];
const armed = (tactic) => foe(tactic, tactic === 'snipe' ? gun(3) : {});

for (const tactic of ['chase', 'charge', 'pounce', 'swoop', 'haunt', 'burrow', 'guard', 'snipe', 'burst']) {
  played(
    `${tactic} gets past a wall and hurts a hero who stands still`,
    [
      {
        game: rooms(BEHIND_A_WALL, { more: { e: armed(tactic) } }),
        follow: 'e',
        keys: [{ ticks: 900, until: 'hero-hurt' }],
      },
    ],
    (run) => {
      expect(run.count('hero-hurt')).toBe(1);
      const isInWall = ({ other }) => other.x >> 4 === 7 && other.y < 6 * 16 && !other.harmless;
      expect(run.trace.some(isInWall)).toBe(tactic === 'haunt');
    },
  );
}

for (const tactic of ['charge', 'pounce', 'swoop', 'burrow', 'burst']) {
  const warned = { ticks: 900, until: 'warned' };
  const game = duel(foe(tactic));
  played(
    `${tactic} is shown for half a second, and a step aside escapes it`,
    [
      { game, keys: [warned, wait(80)] },
      { game, keys: [warned, wait(8), { ticks: 36, y: 1, x: tactic === 'swoop' ? -1 : 0 }, wait(36)] },
    ],
    (standing, stepping) => {
      expect(standing.tickOf('hero-hurt') - standing.tickOf('warned')).toBeGreaterThanOrEqual(30);
      expect([standing.last.hearts, stepping.last.hearts]).toEqual([3, 4]);
    },
  );
}

for (const tactic of ['guard', 'burrow']) {
  played(
    `${tactic} cannot be shot from the front until it has struck`,
    [{ game: duel(foe(tactic)), keys: [wait(40), hold(ACTION, 500)] }],
    (run) => {
      expect(run.tickOf('blocked')).toBeLessThan(run.tickOf('lunged'));
      expect(run.tickOf('enemy-hurt')).toBeGreaterThan(run.tickOf('lunged'));
    },
  );
}

played(
  'an enemy in the next room neither moves nor shoots',
  [{ game: rooms([`${'R'.padEnd(26)}H    e  R`], { more: { e: armed('snipe') } }), follow: 'e', keys: [wait(400)] }],
  (run) => {
    expect(run.count('enemy-shot')).toBe(0);
    expect(run.last.other.x).toBe(run.trace[0].other.x);
  },
);

const boss = duel(member('boss', 'boss', wish('dragon'), 3));
const fight = [wait(500), hold(ACTION, 2400, { until: 'boss-defeated' })];
played(
  'a boss is called, takes turns between patterns and its own attacks, and has three phases',
  [{ game: boss, keys: fight, assisted: true }],
  (run) => {
    expect(run.tickOf('arrived') - run.tickOf('boss-called')).toBeGreaterThanOrEqual(60);
    expect(run.tickOf('enemy-shot')).toBeLessThan(run.tickOf('lunged'));
    expect(run.ticksOf('enemy-shot').at(-1)).toBeGreaterThan(run.tickOf('lunged'));
    expect([run.count('enraged'), run.count('boss-defeated')]).toEqual([2, 1]);
  },
);

const brawl = rooms(['R  a    b     ', '              ', '  H     d   e ', '              '], {
  more: { a: foe('haunt'), b: foe('pounce'), d: armed('snipe'), e: foe('charge') },
});
played(
  'a fight goes the same way when it is saved and restored in every tick',
  [false, true].map((restoring) => ({ game: brawl, restoring, keys: [hold(ACTION, 260)] })),
  (straight, restored) => {
    expect(straight.count('lunged')).toBeGreaterThan(0);
    expect(restored.digest).toBe(straight.digest);
  },
);
