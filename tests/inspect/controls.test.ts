import { expect, test } from 'vitest';
import { placedActors } from '../../core/assemble/cast.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { shotOf } from '../../core/edit/fires.ts';
import { declared } from '../../core/edit/numbers.ts';
import { inspect } from '../../core/inspect/inspect.ts';
import { sayOf } from '../../core/inspect/say.ts';
import { shownParameters } from '../../core/inspect/shown.ts';
import { stopsOf } from '../../core/inspect/stops.ts';
import { editsForTurn } from '../../core/inspect/turn.ts';
import { choiceLabel } from '../../core/schema/catalogue/labels/choices.ts';
import { labelOf } from '../../core/schema/catalogue/labels/parameters.ts';
import { ComponentName } from '../../core/schema/components.ts';
import { Way } from '../../core/schema/edit.ts';
import { countCast } from '../../core/summary.ts';
import { tweakGame } from '../../core/tweak.ts';
import { gameFor } from '../../evals/pointed.ts';
import { amountInWords } from '../../renderer/text/dial-words.ts';
import { firstOf, member } from './games.ts';

const SHOWN = ComponentName.options.flatMap(shownParameters);
const KINDS = ['crabs', 'aliens', 'slimes', 'zombies', 'farm'];

const turn = (game, target, key, value) => applyEdits(game, editsForTurn(game, target, { key, value })).game;
const control = (game, target, key) => inspect(game, target, 'en').controls.find((each) => each.key === key);

test('every parameter and choice that is shown has its words in both languages', () => {
  const isWorded = (label) => Boolean(label?.en && label.vi);
  expect(SHOWN.filter((each) => !isWorded(labelOf(each)))).toEqual([]);
  const choices = [...Way.options, ...SHOWN.flatMap((each) => declared(each).enum ?? [])];
  expect(choices.filter((each) => !isWorded(choiceLabel(each)))).toEqual([]);
  expect(SHOWN.filter((each) => declared(each).type === 'string' && !declared(each).enum)).toEqual([]);
});

test('a slider stops only where the catalogue allows, and at no more places than can be dragged to', () => {
  for (const number of SHOWN.filter((each) => typeof declared(each).default === 'number')) {
    const { default: usual, minimum, maximum, type } = declared(number);
    const stops = stopsOf(number, usual, usual);
    expect(stops).toContain(usual);
    expect(stops.length).toBeGreaterThan(2);
    expect(stops.length).toBeLessThan(60);
    expect(stops.filter((stop) => stop < minimum || stop > maximum || (type === 'integer' && stop % 1))).toEqual([]);
  }
});

test('amounts are in the maker’s units', () => {
  expect(amountInWords('everyTicks', 90, 'en')).toBe('1.5 s');
  expect(amountInWords('everyTicks', 90, 'vi')).toBe('1,5 giây');
  expect(amountInWords('speed', 120, 'en')).toBe('7.5 blocks/s');
});

test.each(KINDS)('in a new game of %s, all is as usual, nothing goes by an id, and no label comes twice', (name) => {
  const game = gameFor(name);
  for (const { id, name } of inspect(game, { level: 0, all: true }, 'vi').cast) {
    const dials = inspect(game, { level: 0, cast: id, all: true }, 'vi').controls.filter(
      ({ sort }) => sort === 'slider',
    );
    expect(name).not.toBe(id);
    expect(dials.filter(({ value, usual }) => value !== usual)).toEqual([]);
    const labels = dials.map(({ key }) => labelOf({ component: key.split('.')[0], parameter: key.split('.')[1] }).en);
    expect(labels).toEqual([...new Set(labels)]);
  }
});

test.each(KINDS)('every control of an enemy in %s comes to rest where it was put', (name) => {
  const game = gameFor(name);
  const target = firstOf(game, 'enemy-1');
  const pizza = { art: { id: 'pizza' }, name: 'Pizza' };
  for (const { key, sort, value, stops, choices } of inspect(game, target, 'en').controls) {
    const other = (stops ?? choices)?.find((each) => each !== value && (!stops || each > value));
    const wanted = { switch: !value, picture: pizza }[sort] ?? other;
    expect(control(turn(game, target, key, wanted), target, key).value, key).toEqual(wanted);
  }
});

test('the level’s own controls are those of the whole game', () => {
  const ground = { level: 0, all: false };
  const game = turn(gameFor('farm'), ground, 'calendar.rainPercent', 60);
  expect(member(game, 'house').components.calendar.rainPercent).toBe(60);
});

test('one part of a level changes alone, and all like it change even where they had their own value', () => {
  const target = firstOf(gameFor('crabs'), 'spring');
  const heights = (game) =>
    placedActors(game.cast, game.levels[0]).flatMap(({ components }) => components.spring?.heightTiles ?? []);
  const one = turn(gameFor('crabs'), target, 'spring.heightTiles', 12);
  expect(heights(one).filter((height) => height === 12)).toHaveLength(1);
  expect(new Set(heights(turn(one, { ...target, all: true }, 'spring.heightTiles', 14)))).toEqual(new Set([14]));
});

test.each([
  // A platformer's new level comes before the boss's.
  [
    'crabs',
    -1,
    ['harder', 'add a level', 'play as a cat', 'make it winter', 'another layout', 'wolves instead of crabs'],
  ],
  [
    'slimes',
    0,
    ['harder', 'add a level', 'play as a cat', 'make it winter', 'another layout', 'wolves instead of slimes'],
  ],
])('one of the %s that was singled out stays one, and as it was made, through later tweaks', (name, home, tweaks) => {
  const before = gameFor(name);
  let { game } = sayOf(before, firstOf(before, 'enemy-1'), '9 health, shoot pizzas and fly');
  const made = member(game, 'enemy-2').components;
  expect(game.story).toBe(before.story);
  for (const words of tweaks) {
    const tweaked = tweakGame(game, words);
    game = tweaked.game;
    const special = member(game, 'enemy-2');
    expect(tweaked.changes, words).not.toEqual([]);
    expect(
      [countCast(game).get('enemy-2'), special.components.health.points, shotOf(game, special).art.id],
      words,
    ).toEqual([1, 9, 'pizza']);
    expect([Object.keys(special.components).sort(), special.components.foe?.tactic], words).toEqual([
      Object.keys(made).sort(),
      made.foe?.tactic,
    ]);
    expect(
      game.levels.at(home).actors.filter(({ cast }) => cast === 'enemy-2'),
      words,
    ).toHaveLength(1);
  }
  expect(tweakGame(game, 'turn it into a shooter').notes).not.toEqual([]);
});

test('more animals can come after one was singled out', () => {
  const { game } = sayOf(gameFor('farm'), firstOf(gameFor('farm'), 'animal-1'), 'make it pink');
  const counts = countCast(tweakGame(game, '4 cows').game);
  expect([counts.get('animal-1'), counts.get('animal-2')]).toEqual([4, 1]);
});

test('a named shot leaves the cast with its last user, and the usual one comes back', () => {
  const fires = (game, to) => applyEdits(game, [{ op: 'fires', cast: 'enemy-1', to }]).game;
  const pizzas = fires(gameFor('aliens'), { art: { id: 'pizza' }, name: 'Pizza' });
  expect(shotOf(pizzas, member(pizzas, 'enemy-1')).box).toEqual(member(pizzas, 'enemy-shot').box);
  expect(fires(pizzas).cast).toEqual(gameFor('aliens').cast);
});

test('past the most that can be singled out, words get a note and a control is refused', () => {
  const before = gameFor('slimes');
  const coins = before.levels[0].actors.filter(({ cast }) => cast === 'pickup-1');
  const edits = coins
    .slice(1, 21)
    .map(({ id }, at) => ({ op: 'single-out', level: 'level-1', actor: id, as: `pickup-${at + 2}` }));
  const { game } = applyEdits(before, edits);
  const target = firstOf(game, 'pickup-1');
  expect(sayOf(game, target, 'red')).toMatchObject({ changes: [], notes: [{ code: 'limited' }] });
  expect(() => turn(game, target, 'collectible.score', 50)).toThrow('At most 20');
});

test.each([
  { op: 'single-out', level: 'level-1', actor: 'nobody', as: 'enemy-2' },
  { op: 'single-out', level: 'level-1', actor: firstOf(gameFor('crabs'), 'enemy-1').actor, as: 'boss' },
  { op: 'single-out', level: 'level-1', actor: firstOf(gameFor('crabs'), 'hero').actor, as: 'hero-2' },
  { op: 'way', cast: 'enemy-1', way: 'burrow' },
  { op: 'fires', cast: 'pickup-1' },
  { op: 'fires', cast: 'enemy-1', to: { art: { id: 'no-such-thing' }, name: 'X' } },
  { op: 'choose', cast: 'enemy-1', component: 'health', parameter: 'points', value: true },
  { op: 'choose', cast: 'boss', component: 'volley', parameter: 'shot', value: 'hero' },
  { op: 'choose', cast: 'enemy-1', component: 'health', parameter: 'constructor', value: 'x' },
])('%j is refused', (edit) => {
  expect(() => applyEdits(gameFor('crabs'), [edit])).toThrow(expect.objectContaining({ code: 'bad-input' }));
});
