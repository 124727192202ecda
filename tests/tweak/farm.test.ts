import { expect, test } from 'vitest';
import { makeGame } from '../../core/make.ts';
import { mergeAnswers } from '../../core/reread/tweak/merge.ts';
import { portraitsOf } from '../../core/summary.ts';
import { carryOut, tweakGame } from '../../core/tweak.ts';
import { guessIntent } from '../../core/understand/tweak/intent.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import { en } from '../../renderer/text/en.ts';
import { tweakWords } from '../../renderer/text/tweak-words.ts';
import { KNIGHT } from './games.ts';

const { game: FARM } = makeGame('a farm game growing carrots and raising chickens');

test.each([
  ['jump higher', /“jump higher”.*On a farm/],
  ['thêm 2 mạng', /“thêm 2 mạng”.*Ở nông trại/],
  ['remove the carrots', /at least one crop/],
  ['make it a platformer', /Start a new game/],
])('"%s" leaves a farm as it is, and says why', (words, message) => {
  const { changes, notes } = tweakGame(FARM, words);
  expect(changes).toEqual([]);
  expect(notes).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test('crops are counted by their sorts', () => {
  const cropsOf = ({ cast }) => cast.filter(({ role }) => role === 'crop').length;
  const { game } = tweakGame(FARM, '4 crops');
  const fewer = ['half the crops', 'only 1 crop'].map((words) => tweakGame(game, words).game);
  expect([game, ...fewer].map(cropsOf)).toEqual([4, 2, 1]);
});

test('a platformer is not made a farm', () => {
  const { changes, notes } = tweakGame(KNIGHT, 'make it a farm');
  expect(changes).toEqual([]);
  expect(notes[0].message).toMatch(/Start a new game/);
});

test('the studio names the day, the rain and the seasons', () => {
  const { game, changes } = tweakGame(FARM, 'longer days, no rain, 3 seasons');
  const cast = { portraits: portraitsOf(game) };
  expect(tweakWords(changes, cast, cast, en, 'farm').map(({ what, after }) => `${what} ${after}`)).toEqual([
    'Seconds in a day 135',
    'Chance of rain (%) 0',
    'Seasons 3',
  ]);
});

test.each([
  ['a cat farmer grows pumpkins', KNIGHT],
  ['nông trại mùa đông, trồng bắp cải, có cáo', KNIGHT],
  ['a ninja platformer with frogs', FARM],
  ['a penguin collects fish and avoids seals', FARM],
  ['game đi cảnh chú mèo nhặt cá', FARM],
])('"%s" over a game of the other kind is a new game', (words, game) => {
  expect(guessIntent(words, sceneOf(game))).toBe('new');
});

test.each([
  { do: 'jump-higher' },
  { do: 'more-lives' },
  { do: 'gain', to: 'dash' },
  { do: 'add', who: 'boss', to: 'dragon' },
])("a model's %j does not change a farm", (answer) => {
  const read = readTweak('make it wibbly', sceneOf(FARM));
  const { changes, notes } = carryOut(mergeAnswers(read, read.unread, [answer], sceneOf(FARM)), FARM);
  expect(changes).toEqual([]);
  expect(notes).toMatchObject([{ code: 'unsupported', about: 'make it wibbly' }]);
});
