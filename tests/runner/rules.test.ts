import { expect, test } from 'vitest';
import { guidesFor } from '../../core/kinds/index.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { wish } from '../arcade/games.ts';
import { JUMP } from '../runtime/arena.ts';
import { drive } from '../runtime/drive.ts';
import { hold, played, right, wait } from '../runtime/scripted.ts';
import { course, runner } from './course.ts';

const go = right(1);
const onTo = (until) => ({ ticks: 900, until });
const CACTUS = { 'hazard-1': 9 };
const FLAP = { form: 'flap' };

function atSpeed(game, speed) {
  const changed = structuredClone(game);
  changed.cast[0].components.sprint.speed = speed;
  return changed;
}

played(
  'the hero waits for the player, then runs faster and faster to the finish',
  [{ game: course('flat flat flat'), keys: [wait(30), go, onTo('goal-reached'), wait(150)] }],
  ({ trace, at, last }) => {
    expect(trace[29].x).toBe(trace[0].x);
    expect(at('goal-reached').vx).toBeGreaterThan(trace[90].vx * 1.1);
    expect(last).toMatchObject({ phase: 'level-won', vx: expect.closeTo(0, 1) });
  },
);

played(
  'a jump is as high and as long at any speed, and a tap is lower',
  [
    ...[100, 280].map((speed) => ({
      game: atSpeed(course('flat flat flat'), speed),
      keys: [go, wait(50), hold(JUMP, 99, { until: 'landed' })],
    })),
    { game: course('flat'), keys: [go, wait(50), hold(JUMP, 3), onTo('landed')] },
  ],
  (slow, fast, tap) => {
    const length = ({ at, last }) => last.x - at('jumped').x;
    expect(Math.abs(length(fast) - length(slow))).toBeLessThan(9);
    expect(Math.abs(fast.rise - slow.rise)).toBeLessThan(3);
    expect(tap.rise).toBeLessThan(slow.rise * 0.65);
  },
);

played(
  'a slide passes under a tunnel, and whoever runs into one or into a step is hurt and scrambles on',
  [
    { game: course('tunnel'), keys: [go, { ...onTo('goal-reached'), y: 1 }] },
    { game: course('tunnel'), keys: [go, onTo('goal-reached')], restoring: true },
    { game: course('rise'), keys: [go, onTo('goal-reached')] },
  ],
  (...runs) => {
    expect(runs.map(({ last }) => [last.phase, last.hearts])).toEqual([3, 2, 2].map((hearts) => ['level-won', hearts]));
    expect(runs.map(({ count }) => count('cleared'))).toEqual([1, 0, 0]);
  },
);

played(
  'a pit costs a heart and goes back to the checkpoint, and with assist it throws the hero out',
  [
    { game: course('flat checkpoint gap'), keys: [go, onTo('returned'), wait(5)] },
    { game: course('gap gap'), keys: [go, onTo('goal-reached')], assisted: true },
  ],
  (fallen, assisted) => {
    expect(Math.abs(fallen.at('returned').x - fallen.at('checkpoint').x)).toBeLessThan(20);
    expect(fallen.last.hearts).toBe(2);
    expect(fallen.last.vx).toBeGreaterThan(0);
    expect([assisted.last.phase, assisted.last.hearts, assisted.count('hero-fell')]).toEqual(['level-won', 3, 0]);
  },
);

played(
  'a shield takes one blow, slow motion slows, and a boss catches a hero who stumbles twice',
  [
    { game: course('token-shield hurdle', {}, { 'hazard-1': 1 }), keys: [go, onTo('goal-reached')] },
    { game: course('token-slow flat'), keys: [go, onTo('perk-gained'), wait(30)] },
    { game: course('hurdle flat hurdle', { boss: wish('bear') }, { 'hazard-1': 2 }), keys: [go, onTo('caught')] },
  ],
  (shielded, slowed, chased) => {
    expect([shielded.count('shielded'), shielded.last.hearts]).toEqual([1, 3]);
    expect(slowed.last.vx).toBeLessThan(slowed.at('perk-gained').vx * 0.8);
    expect([chased.count('hero-hurt'), chased.last.hearts, chased.last.lives]).toEqual([2, 0, 2]);
  },
);

const unmet = course('flat', { goal: 'collect', pickups: [wish('coin')] }, { 'pickup-1': 2 });
unmet.levels[0].actors.find(({ cast }) => cast === 'pickup-1').y -= 120;
unmet.levels[0].actors.find(({ id }) => id === 'exit').components.exit.count = 2;
played(
  'a finish whose quota is not met sends the hero round again',
  [{ game: unmet, keys: [go, onTo('lapped')] }],
  (run) => {
    expect([run.count('collected'), run.last.phase]).toEqual([1, 'playing']);
    expect(run.last.x).toBeLessThan(130);
  },
);

played(
  'a flier hovers until the first flap, is hurt by the ground, and cannot fly over a pillar',
  [
    { game: course('gate', FLAP), keys: [wait(60), hold(JUMP, 1), onTo('hero-hurt')] },
    { game: course('gate', FLAP), keys: [{ ticks: 400, pressed: JUMP, until: 'hero-hurt' }] },
  ],
  (dropped, soared) => {
    expect(dropped.trace[59]).toMatchObject({ x: dropped.trace[1].x, y: expect.closeTo(dropped.trace[1].y, 0) });
    expect(dropped.rise).toBeCloseTo(30, -1);
    expect(dropped.last.y).toBeGreaterThan(230);
    expect([soared.count('hero-hurt'), soared.last.y < 40]).toEqual([1, true]);
  },
);

test('at any speed, the designed line gathers every pickup and touches nothing', async () => {
  const cast = { enemies: ['frog', 'crow'].map((id) => wish(id)), pickups: [wish('coin')], hazards: [wish('cactus')] };
  const moves = 'hurdle duck gap tunnel climb rise hurdle dive drop bounce';
  const run = course(moves, { ...cast, difficulty: 5 }, { ...CACTUS, 'enemy-1': 2, 'enemy-2': 3, 'pickup-1': 100 });
  const flight = runner({ ...cast, ...FLAP, levels: 1, difficulty: 5 });
  const games = [atSpeed(run, 90), atSpeed(run, 300), atSpeed(flight, 260)];
  const found = await drive('tally', { cases: games.map((game) => ({ game, guides: guidesFor(game) })) });
  for (const [index, { ending, counts }] of found.entries()) {
    const pickups = games[index].levels[0].actors.filter(({ cast: id }) => id === 'pickup-1').length;
    expect([ending, counts.collected, counts['hero-hurt'], counts['hero-fell']]).toEqual([
      'won',
      pickups,
      undefined,
      undefined,
    ]);
  }
});

test('endless play follows the ending, speeds up round by round, and keeps a best score of its own', async () => {
  const bundle = packBundle(course('gap hurdle', {}, CACTUS), 'test');
  const found = await drive('endless', { rounds: 3 }, { bundle });
  expect(found.speeds).toEqual([...new Set(found.speeds)].sort((a, b) => a - b));
  expect([found.phase, found.again]).toEqual(['lost', [1, 0, 1]]);
  expect(found.score).toBeGreaterThan(JSON.parse(found.won).best);
  expect(JSON.parse(found.lost)).toEqual({ ...JSON.parse(found.won), bestEndless: found.score });
});
