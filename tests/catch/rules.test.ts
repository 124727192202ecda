import { expect, test } from 'vitest';
import { Rainfall } from '../../core/schema/catalogue/catch.ts';
import { countCast } from '../../core/summary.ts';
import { wish } from '../arcade/games.ts';
import { assign, edited } from '../edit/games.ts';
import { drive } from '../runtime/drive.ts';
import { left, played, right, wait } from '../runtime/scripted.ts';
import { swept } from '../sweep.ts';
import { catching } from './weather.ts';

const ONE = { levels: 1, hero: wish('cat'), pickups: [wish('apple')] };
const HARMLESS = { ...ONE, enemies: [], hazards: [] };
const until = (event, ticks = 1500) => ({ ticks, until: event });

played(
  'in a dodging game, whoever stands still is hit, stays on the ground, and goes down',
  [{ game: catching({ ...ONE, goal: 'survive', pickups: [], difficulty: 3 }), keys: [until('returned', 3000)] }],
  ({ trace, count, last }) => {
    expect([count('hero-hurt') >= 2, last.lives, last.hearts]).toEqual([true, 2, 3]);
    expect(new Set(trace.map(({ y }) => y)).size).toBe(1);
  },
);

played(
  'a wave in which too little is caught comes again, and costs nothing',
  [{ game: catching(HARMLESS), keys: [left(90), until('repeated')] }],
  ({ count, last }) => {
    expect([count('repeated'), count('checkpoint'), last.hearts, last.lives]).toEqual([1, 0, 4, 3]);
    expect(count('missed')).toBeGreaterThan(10);
  },
);

const easy = catching({ ...HARMLESS, difficulty: 1 });
easy.levels[0].actors.find(({ id }) => id === 'exit').components.exit.count = 0;
played(
  'the way out opens after the third wave, and the hero has to go to it',
  [{ game: easy, keys: [until('exit-opened', 5000), wait(60), right(200, { until: 'exit-reached' })] }],
  ({ count, tickOf, last }) => {
    expect([count('checkpoint'), last.phase]).toEqual([2, 'level-won']);
    expect(tickOf('exit-reached') - tickOf('exit-opened')).toBeGreaterThan(90);
  },
);

const greedy = structuredClone(easy);
greedy.levels[0].actors.find(({ id }) => id === 'exit').components.exit.count = countCast(easy).get('pickup-1');
played(
  'a quota that is raised once the way out is open brings the waves back',
  [{ game: easy, keys: [until('exit-opened', 5000), wait(1), { ...until('collected'), game: greedy }] }],
  ({ ticksOf, tickOf }) => expect(ticksOf('collected').at(-1)).toBeGreaterThan(tickOf('exit-opened')),
);

test('in every pattern and at any speed, all that is good can be caught with nothing bad', async () => {
  const crowded = { ...ONE, difficulty: 5, pickups: [wish('apple'), wish('feather')], hazards: [wish('bomb', 120)] };
  const games = swept(Rainfall.options.toReversed(), 3).map((rainfall, index) => {
    const brief = index % 3 === 2 ? { ...crowded, boss: wish('crow'), enemies: [wish('spider')] } : crowded;
    const { game } = edited(catching(brief, index), assign('hero.run.speed', [200, 70, 340][index % 3]));
    game.levels[0].actors.find(({ id }) => id === 'downpour').components.forecast.rainfall = rainfall;
    return game;
  });
  const found = await drive('tally', { cases: games.map((game) => ({ game, guides: [] })) });
  for (const [index, { ending, counts, stars }] of found.entries()) {
    const falling = countCast(games[index]);
    expect([ending, stars, counts.missed, counts.struck]).toEqual(['won', [true, true, true], undefined, undefined]);
    expect(counts.collected).toBe(falling.get('pickup-1') + falling.get('pickup-2'));
    expect(counts.dodged).toBe(falling.get('hazard-1') + (falling.get('enemy-1') ?? 0));
    expect([counts['perk-gained'], counts['chain-grew']]).toEqual([3, 4]);
    expect(counts.score).toBeGreaterThan(counts.collected * 30);
    expect(counts['boss-defeated']).toBe(falling.get('boss'));
  }
});
