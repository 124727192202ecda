import { describe, expect, test } from 'vitest';
import { assemble } from '../../core/assemble/assemble.ts';
import { placedActors } from '../../core/assemble/cast.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { ActionGoal } from '../../core/kinds/action/brief.ts';
import { Idea } from '../../core/kinds/platformer/brief.ts';
import { ideasIn } from '../../core/kinds/platformer/revise/survey.ts';
import { Place } from '../../core/schema/vocabulary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { wish } from '../runtime/wish.ts';
import { IS_SWEEP, swept } from '../sweep.ts';

function make(fields, seed = 1) {
  const brief = { kind: 'platformer', language: 'en', hero: wish('cat'), place: 'meadow', season: 'summer', ...fields };
  return assemble(brief, seed).game;
}

function partsIn(game, level) {
  return placedActors(game.cast, level).flatMap(({ components }) => Object.keys(components));
}

async function expectWin(game) {
  expect(validate(game)).toEqual([]);
  expect((await playtest(game)).runs).toMatchObject([{ ending: 'won', errors: [] }]);
}

test.each(swept(Place.options, 2))(
  'a default game in the %s has five ideas, and each level its side trips',
  (place) => {
    const game = make({ place });
    expect(new Set(game.levels.map(({ idea }) => idea)).size).toBe(5);
    expect(new Set(game.levels.map(({ light }) => light.join())).size).toBe(5);
    for (const level of game.levels) {
      expect(level.idea).not.toBe('plain');
      expect(level.tiles.join('')).toContain('%');
      expect(level.actors.filter(({ cast }) => cast === 'checkpoint').length).toBeGreaterThanOrEqual(3);
      expect(level.actors.filter(({ cast }) => cast === 'medal')).toHaveLength(1);
      expect(partsIn(game, level).includes('boss')).toBe(level === game.levels.at(-1));
    }
  },
);

test('briefs from all over the schema assemble into valid games', () => {
  for (let seed = 5000; seed < 5020; seed++)
    expect(validate(assemble(drawBrief(seed), seed).game), `seed ${seed}`).toEqual([]);
});

test.each(swept(Idea.options, 2))('the expert wins a level built around %s', async (idea) => {
  const game = make({ levels: 1, difficulty: 3, boss: false, ideas: { [idea]: true } });
  expect(game.levels[0].idea).toBe(idea);
  await expectWin(game);
});

test('an idea that was refused stays out, for swimmers too, and of levels that are added later', () => {
  const ideas = { water: false, springs: false, wind: false };
  const game = make({ levels: 1, enemies: [wish('shark')], ideas });
  const { levels } = applyEdits(game, [{ op: 'set', field: 'levels', value: 4 }]).game;
  expect(levels.flatMap(ideasIn).filter((idea) => idea in ideas)).toEqual([]);
});

test('darkness that was asked for comes, even with no level of its own', () => {
  const [level] = make({ levels: 1, ideas: { ladders: true, darkness: true } }).levels;
  expect(ideasIn(level)).toEqual(['ladders', 'darkness']);
});

test.each(ActionGoal.options)('the expert meets the goal %s', async (goal) => {
  const game = make({ levels: 1, goal, ...(goal === 'rescue' && { friend: wish('mother') }) });
  expect(game.goal).toBe(goal);
  const { exit } = placedActors(game.cast, game.levels[0]).find(({ components }) => components.exit).components;
  const needs =
    { collect: 'collected', defeat: 'enemy-defeated', survive: 'survived', score: 'score' }[goal] ?? 'boss-defeated';
  expect(exit).toEqual({ needs, count: expect.toSatisfy((count) => count > 0) });
  await expectWin(game);
});

test.each([
  ['collect', 'pickup'],
  ['defeat', 'enemy'],
])('to %s them all takes every %s, and the expert does it', async (goal, role) => {
  const game = make({ levels: 1, goal, everyOne: true });
  const placed = placedActors(game.cast, game.levels[0]);
  const { count } = placed.find(({ components }) => components.exit).components.exit;
  expect(count).toBe(placed.filter((actor) => actor.role === role).length);
  await expectWin(game);
});

describe.each([
  ['double-jump', (hero) => Object.assign(hero.jump, { airJumps: 0, heightTiles: 3.5 })],
  ['wall-jump', (hero) => delete hero.wallJump],
  ['dash', (hero) => delete hero.dash],
  ['glide', (hero) => delete hero.glide],
  ['sword', (hero) => delete hero.sword],
  ['shoot', (hero) => delete hero.shoot],
  ['bomb', (hero) => delete hero.bomb],
])('%s', (ability, takeAway) => {
  const game = make({ levels: 2, boss: false, enemies: [], abilities: { 'double-jump': false, [ability]: true } });

  test('is taught, and the levels cannot be finished without it', () => {
    expect(game.levels.flatMap(({ hints }) => hints).filter(({ teach }) => teach === ability)).toHaveLength(1);
    const without = structuredClone(game);
    takeAway(without.cast.find(({ role }) => role === 'hero').components);
    expect(validate(without).map(({ code }) => code)).toContainEqual(expect.stringMatching(/unreachable/));
  });

  test('is used by the expert to win', () => expectWin(game));
});

test.each(swept(['heavy', 'snappy', 'floaty'], 1))('the expert wins with a %s feel', async (feel) => {
  const [usual, felt] = [undefined, feel].map((each) => make({ levels: 1, boss: false, feel: each }));
  expect(felt.cast[0].components.jump.riseTicks).not.toBe(usual.cast[0].components.jump.riseTicks);
  await expectWin(felt);
});

test.each([
  ['crab', 'patrol'],
  ['frog', 'hop'],
  ['bat', 'fly'],
  ['eagle', 'swoop'],
  ['shark', 'swim'],
  ['boar', 'rush'],
  ['spider', 'dangle'],
  ['biting-plant', 'bite'],
  ['ghost', 'haunt'],
  ['cannon', 'shoot'],
])('a %s is met, and knows how to %s', (id, behaviour) => {
  const game = make({ levels: 1, enemies: [wish(id)] });
  const [level] = game.levels;
  const foes = placedActors(game.cast, level).filter(({ role }) => role === 'enemy');
  expect(foes.length).toBeGreaterThan(0);
  for (const { components, x, y } of foes) {
    expect(components).toHaveProperty(behaviour);
    expect(level.tiles[Math.floor((y - 1) / 16)][Math.floor(x / 16)] === '~').toBe(behaviour === 'swim');
  }
});

test.runIf(IS_SWEEP)(
  'the novice dies more in the hardest game than in the easiest, and each death has a cause and a place',
  async () => {
    const [easy, hard] = await Promise.all(
      [1, 5].map(
        async (difficulty) => (await playtest(make({ levels: 2, difficulty, lives: null }), { bot: 'novice' })).runs[0],
      ),
    );
    expect(hard.deaths).toBeGreaterThan(easy.deaths);
    for (const { cause, x } of hard.deathPlaces) {
      expect(cause).toMatch(/^(fall|enemy-.+|hazard-\d|boss|boulder|lava)$/);
      expect(x).toBeGreaterThan(0);
    }
  },
);
