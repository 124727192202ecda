import { expect, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { makeGame } from '../../core/make.ts';
import { paintPoster } from '../../core/pack/poster.ts';
import { describeGame } from '../../core/summary.ts';
import { repair } from '../../core/tune/repair.ts';
import { validate } from '../../core/validate.ts';
import { drawFarmBrief } from '../../evals/draw-brief.ts';
import { IS_SWEEP } from '../sweep.ts';
import { assign, plainFarm, wishes } from './farmyard.ts';

const farm = (brief, seed = 1) => assemble({ kind: 'farm', language: 'en', ...brief }, seed);
const arts = (game, role) => describeGame(game).cast.flatMap((member) => (member.role === role ? member.art : []));

test('any brief gives a sound farm, the same each time, and seeds give other land', () => {
  const games = Array.from({ length: 60 }, (_, seed) => assemble(drawFarmBrief(1000 + seed), seed).game);
  expect(games.flatMap(validate)).toEqual([]);
  expect(assemble(drawFarmBrief(1007), 7).game).toEqual(games[7]);
  expect(new Set(games.map(({ levels }) => levels[0].idea)).size).toBe(3);
  expect(new Set(games.map((game) => describeGame(game).layout)).size).toBeGreaterThan(35);
});

test('what is unsaid is filled in, but never with pests, and an animal farmer gets overalls', () => {
  const { game, notes } = farm({ hero: wishes('cat')[0], season: 'winter' });
  expect(describeGame(game)).toMatchObject({ kind: 'farm', goal: 'earn', levels: 1, lives: null });
  expect(['hero', 'crop', 'animal', 'enemy'].map((role) => arts(game, role))).toEqual([
    ['cat-farmer'],
    ['cabbage', 'carrot', 'turnip'],
    ['chicken', 'cow', 'sheep'],
    [],
  ]);
  expect(notes).toEqual([]);
  expect(arts(farm({ pests: true, animals: [] }).game, 'enemy')).toEqual(['crow', 'rabbit']);
});

test.each([
  ['a Halloween farm', 'autumn'],
  ['nông trại halloween trên đảo', 'autumn'],
  ['a spooky farm, not in summer', 'autumn'],
  ['Santa grows carrots', 'winter'],
  ['a Halloween farm in spring', 'spring'],
])('"%s" starts in %s', (text, season) => {
  expect([1, 2, 3].map((seed) => makeGame(text, seed).game.look.season)).toEqual([season, season, season]);
});

test('land, a place and produce that were refused are not chosen', () => {
  for (const seed of [1, 2, 3]) {
    const { game } = makeGame('a farm with no river and no eggs, not in a meadow', seed);
    expect([game.levels[0].idea, game.look.place]).toEqual(['island', 'forest']);
    expect(arts(game, 'animal')).toEqual(['cow', 'sheep', 'goat']);
  }
});

test.each([
  ['a farm with no milk', ['chicken', 'sheep', 'duck']],
  ['a farm without wool', ['chicken', 'cow', 'duck']],
  ['nông trại không có sữa, không có len', ['chicken', 'duck', 'pig']],
  ['a farm with milk and wool', ['chicken', 'cow', 'sheep']],
])('"%s" keeps %j', (text, animals) => {
  expect(arts(makeGame(text, 1).game, 'animal')).toEqual(animals);
});

test('a sum to earn that was asked for outlasts a change of difficulty', () => {
  const goalOf = (brief) =>
    applyEdits(farm(brief).game, [{ op: 'set', field: 'difficulty', value: 3 }]).game.cast.find(
      ({ id }) => id === 'house',
    ).components.ledger.goalCoins;
  expect([goalOf({ coins: 5000 }), goalOf({})]).toEqual([5000, 1200]);
});

test('a flock too large for the pen leaves room for the others, and says so', () => {
  const { game, notes } = farm({ animals: [{ ...wishes('chicken')[0], count: 99 }, ...wishes('pig')] });
  expect(arts(game, 'animal')).toEqual(['chicken', 'pig']);
  expect(notes).toMatchObject([{ code: 'limited', about: 'Chicken' }]);
});

test('a swap changes the texts that named the crop, and not the land', () => {
  const before = plainFarm();
  const { game } = applyEdits(before, [{ op: 'swap', cast: 'crop-1', to: wishes('pizza')[0] }]);
  expect([before.title, game.title, game.story]).toEqual(
    [/Carrot/, /Pizza/, /pizzas/].map((word) => expect.stringMatching(word)),
  );
  expect(game.levels).toEqual(before.levels);
});

test('what a farm cannot have changes nothing and says so, and the last crop stays', () => {
  const game = plainFarm({ crops: wishes('carrot') });
  for (const edit of [
    { op: 'add', role: 'boss' },
    { op: 'ability', ability: 'dash', has: true },
  ]) {
    expect(applyEdits(game, [edit])).toMatchObject({ game, changes: [], notes: [{ code: 'unsupported' }] });
  }
  expect(() => applyEdits(game, [{ op: 'remove', cast: 'crop-1' }])).toThrow(/needs a crop/);
});

test('a platformer refuses crops, animals and a money goal with a note', () => {
  const { game } = assemble({ kind: 'platformer', language: 'en', levels: 1 }, 1);
  for (const edit of [
    { op: 'add', role: 'crop' },
    { op: 'set', field: 'goal', value: 'earn' },
  ]) {
    expect(applyEdits(game, [edit])).toMatchObject({ game, changes: [], notes: [{ code: 'unsupported' }] });
  }
});

test('a wall round the house is found', () => {
  const game = plainFarm();
  game.levels[0].tiles = game.levels[0].tiles.map((row) => row.replaceAll(/[:.]/g, '~'));
  expect(validate(game)).toMatchObject([{ code: 'cut-off' }]);
});

test('the novice reaches the goal too, later than the expert', async () => {
  const game = plainFarm({ enemies: wishes('crow'), difficulty: 1 });
  const [expert, novice] = await Promise.all(['expert', 'novice'].map((bot) => playtest(game, { bot })));
  expect([expert.won, novice.won]).toEqual([true, true]);
  expect(novice.runs[0].seconds).toBeGreaterThan(expert.runs[0].seconds);
});

test.runIf(IS_SWEEP)('a goal out of reach is lowered until the bot meets it', async () => {
  const hurried = plainFarm({}, [
    assign('calendar', 'daySeconds', 30),
    { ...assign('walk', 'speed', 25), cast: 'hero' },
    assign('ledger', 'goalCoins', 1500),
  ]);
  const { beaten, changes } = await repair({ ...hurried, setBy: {} });
  expect(beaten).toBe(true);
  expect(changes).toMatchObject([{ what: 'cast.house.ledger.goalCoins', from: 1500 }]);
});

test('its poster shows the season', () => {
  const [summer, winter] = ['summer', 'winter'].map((season) => decodePng(paintPoster(plainFarm({ season }))));
  const pale = ({ pixels }) => pixels.filter((colour) => ((colour >>> 16) & 255) > 200).length;
  expect(pale(winter)).toBeGreaterThan(3 * pale(summer));
});
