import { describe, expect, test } from 'vitest';
import { makeGame } from '../../core/make.ts';
import { describeGame, portraitsOf } from '../../core/summary.ts';
import { tweakGame } from '../../core/tweak.ts';
import { guessIntent } from '../../core/understand/tweak/intent.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import { en } from '../../renderer/text/en.ts';
import { tweakWords } from '../../renderer/text/tweak-words.ts';
import { KNIGHT } from './games.ts';

const GAMES = {
  platformer: KNIGHT,
  farm: makeGame('a farm game growing carrots and raising chickens').game,
  shooter: makeGame('a sideways shooter where a bee fights wasps and bats').game,
  topdown: makeGame('a top-down adventure where a wizard shoots ghosts').game,
  survivor: makeGame('a survivor game with a cat against zombies').game,
};
const bosses = ({ cast }) => cast.filter(({ role }) => role === 'boss');

test.each([
  ['jump higher', 'shooter', /nobody jumps in a shooter\. You can change/],
  ['nhảy cao hơn', 'survivor', /không có nhảy/],
  ['make it vertical', 'topdown', /no place for flying upward/],
  ['10 waves', 'shooter', /cannot do “10 waves”/],
  ['add a minimap', 'topdown', /like that already/],
  ['make it a farm', 'shooter', /Start a new game/],
  ['turn it into a chess game', 'topdown', /Start a new game/],
  ['make it a shooter', 'farm', /Start a new game/],
])('"%s" leaves a %s as it is, and says why', (words, kind, message) => {
  const { changes, notes } = tweakGame(GAMES[kind], words);
  expect(changes).toEqual([]);
  expect(notes).toMatchObject([{ message: expect.stringMatching(message) }]);
});

describe('"the boss" of a shooter', () => {
  const before = bosses(GAMES.shooter);

  test('is every boss for a number', () => {
    const after = bosses(tweakGame(GAMES.shooter, 'halve the boss health').game);
    expect(before.length).toBeGreaterThan(1);
    expect(after.map(({ components }) => components.health.points)).toEqual(
      before.map(({ components }) => Math.round(components.health.points / 2)),
    );
  });

  test('is the last one for a swap', () => {
    const after = bosses(tweakGame(GAMES.shooter, 'make the boss a crab').game);
    expect(after.map(({ art }) => art.id)).toEqual(before.map(({ id, art }) => (id === 'boss' ? 'crab' : art.id)));
  });
});

test('a game becomes another kind with its cast, look and title, and takes the other changes too', () => {
  const { game, changes, notes } = tweakGame(KNIGHT, 'turn it into a top-down game, and make it winter');
  const named = (one) => one.cast.flatMap(({ role, art }) => (/hero|enemy|pickup/.test(role) ? art.id : []));
  expect(notes).toEqual([]);
  expect(describeGame(game)).toMatchObject({ kind: 'topdown', title: KNIGHT.title, place: 'cave', season: 'winter' });
  expect(named(game)).toEqual(named(KNIGHT));
  expect(changes[0]).toEqual({ what: 'kind', from: 'platformer', to: 'topdown' });
});

test.each([
  [
    'shooter',
    'shoot pizzas, make it vertical, double the fire rate',
    ['Bee: attacks 100% faster', 'Layout Upward', 'Shot Pizza'],
  ],
  ['survivor', 'make the run 3 minutes', ['Seconds in a run 180']],
])('the studio names the changes to a %s', (kind, words, rows) => {
  const { game, changes } = tweakGame(GAMES[kind], words);
  const cast = { portraits: portraitsOf(game) };
  const shown = tweakWords(changes, cast, cast, en, kind).map(({ what, after }) => `${what} ${after}`);
  expect(shown).toEqual(expect.arrayContaining(rows));
});

test.each([
  ['a spaceship shoots aliens', 'topdown'],
  ['survive hordes of zombies', 'shooter'],
  ['a wizard explores a forest and shoots ghosts', 'survivor'],
  ['phi thuyền bắn gà', 'platformer'],
  ['a penguin collects fish and avoids seals', 'shooter'],
])('"%s" asks for a new game while a %s is open', (words, kind) => {
  expect(guessIntent(words, sceneOf(GAMES[kind]))).toBe('new');
});

test('a game that becomes another kind keeps the numbers that fit it, and tells of those that do not', () => {
  const tuned = tweakGame(GAMES.shooter, '7 lives, 30 wasps, and faster bats').game;
  const { game, notes } = tweakGame(tuned, 'make it a top-down game');
  expect(describeGame(game)).toMatchObject({ kind: 'topdown', lives: 7 });
  expect(describeGame(game).cast).toContainEqual(expect.objectContaining({ role: 'enemy', art: 'wasp', count: 30 }));
  expect(notes).toMatchObject([
    { code: 'limited', message: expect.stringMatching(/could not keep settings you chose for Bat/) },
  ]);
});

test.each([
  ['more bombs', 'shooter', /^cast\.hero\.nova\.bombs$/],
  ['dash more often', 'topdown', /^cast\.hero\.dash\.restTicks$/],
  ['longer range', 'topdown', /^cast\.hero\.shoot\.rangeTiles$/],
  ['shoot faster', 'survivor', /^cast\.hero\.autoGun\.everyTicks$/],
  ['too many bullets', 'shooter', /^cast\.(enemy|boss|captain).*Ticks$/],
])('"%s" changes only that number of a %s', (words, kind, path) => {
  const { changes, notes } = tweakGame(GAMES[kind], words);
  expect(notes).toEqual([]);
  expect(changes).not.toEqual([]);
  for (const { what } of changes) expect(what).toMatch(path);
});
