import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { playHash } from '../../core/hash.ts';
import { SHOOTER_STYLE } from '../../core/kinds/shooter/style.ts';
import { beatOf, STRAIN, wavesOf } from '../../core/kinds/shooter/timeline.ts';
import { countCast } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { memberOf } from '../arcade/games.ts';
import { shooter, wish } from './flight.ts';

const enemyWaves = (level) => wavesOf(level).filter(({ member }) => member.startsWith('enemy-'));
const actorOf = (level, id) => level.actors.find((actor) => actor.id === id);

test('with nothing said, a spaceship flies three stages of space, each with its own idea and boss', () => {
  const game = shooter();
  expect([memberOf(game, 'hero').art.id, game.look.place, game.form]).toEqual(['spaceship', 'space', 'sideways']);
  expect(new Set(game.levels.map(({ idea }) => idea)).size).toBe(3);
  expect(game.levels.map((level) => actorOf(level, 'boss').cast)).toEqual(['captain-1', 'captain-2', 'boss']);
});

test('a dragon shooting cupcakes has no ships, and the cupcakes fly in many ways', () => {
  const game = shooter({ hero: wish('dragon'), enemies: [wish('cupcake')] });
  const fighters = game.cast.filter(({ role }) => ['hero', 'enemy', 'boss'].includes(role));
  expect(new Set(fighters.map(({ art }) => art.id))).toEqual(new Set(['dragon', 'cupcake']));
  for (const waves of game.levels.map(enemyWaves)) {
    expect(new Set(waves.map(({ manner }) => manner)).size).toBeGreaterThanOrEqual(4);
    expect(new Set(waves.map(({ formation }) => formation)).size).toBeGreaterThanOrEqual(4);
  }
});

test('enemies fly as what they are', () => {
  const { cast } = shooter({ enemies: ['bat', 'eagle', 'tank', 'space-invader'].map((id) => wish(id)) });
  const manners = cast.filter(({ role }) => role === 'enemy').map(({ components }) => components.flier.manner);
  expect(manners).toEqual(['weaver', 'diver', 'gunship', 'marcher']);
});

test.each([
  ['cat', 'riding'],
  ['rocket', 'nosed'],
  ['owl', 'free'],
])('a hero who becomes a %s is shown %s', (id, carriage) => {
  const { game } = applyEdits(shooter({ hero: wish('pizza') }), [{ op: 'swap', cast: 'hero', to: wish(id) }]);
  expect(memberOf(game, 'hero').components.bearing).toEqual({ carriage });
});

test('each stage opens at once, rests between its fights, and ends busier than it began', () => {
  for (const level of shooter({ difficulty: 3 }).levels) {
    const busy = STRAIN.map((_, beat) => enemyWaves(level).filter((wave) => beatOf(wave) === beat).length);
    expect(busy.map(Boolean)).toEqual(STRAIN.map(Boolean));
    expect(busy.at(-1)).toBeGreaterThan(busy[0]);
  }
});

test('harder games have more enemies, and two seeds have different waves', () => {
  const counts = [1, 3, 5].map((difficulty) => countCast(shooter({ difficulty })).get('enemy-1'));
  expect(counts[0]).toBeLessThan(counts[1]);
  expect(counts[1]).toBeLessThan(counts[2]);
  const [one, other] = [1, 2].map((seed) =>
    shooter({}, seed)
      .levels.flatMap(enemyWaves)
      .map(({ formation }) => formation),
  );
  expect(one).not.toEqual(other);
});

test.each([1, 7, 200])('%i of each, as asked, are in the game and in its quotas', (count) => {
  const cast = { enemies: [wish('bee', count)], pickups: [wish('honey', count)], hazards: [wish('rock', count)] };
  for (const [levels, goal] of [
    [1, 'defeat'],
    [12, 'collect'],
  ]) {
    const game = shooter({ ...cast, levels, goal, everyOne: true });
    expect(['enemy-1', 'pickup-1', 'hazard-1'].map((id) => countCast(game).get(id))).toEqual([count, count, count]);
    expect(game.levels.reduce((sum, level) => sum + actorOf(level, 'exit').components.exit.count, 0)).toBe(count);
    expect(new Set(game.levels.map(({ name }) => name)).size).toBe(levels);
  }
});

describe('checking', () => {
  test('drawn briefs make valid games, which finishing again leaves alone', () => {
    for (let seed = 1; seed <= 25; seed++) {
      const game = shooter(drawBrief(seed, 'shooter'), seed);
      expect(validate(game), `brief ${seed}`).toEqual([]);
      const before = playHash(game);
      SHOOTER_STYLE.finish(game);
      expect(playHash(game), `brief ${seed}`).toBe(before);
    }
  });

  test.each([
    ['quota-too-high', (level) => Object.assign(actorOf(level, 'exit').components.exit, { count: 9999 })],
    ['no-exit', (level) => level.actors.splice(level.actors.indexOf(actorOf(level, 'exit')), 1)],
    ['no-sortie', (level) => level.actors.splice(level.actors.indexOf(actorOf(level, 'sortie')), 1)],
  ])('%s is reported', (code, spoil) => {
    const game = shooter({ goal: 'defeat', levels: 1 });
    spoil(game.levels[0]);
    expect(validate(game)).toMatchObject([{ code }]);
  });
});
