import { expect, test } from 'vitest';
import { inspect } from '../../core/inspect/inspect.ts';
import { sayOf } from '../../core/inspect/say.ts';
import { tweakGame } from '../../core/tweak.ts';
import { guessIntent } from '../../core/understand/tweak/intent.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import { gameFor, missesOf, pointedRows } from '../../evals/pointed.ts';
import { THINGS_TO_TRY } from '../../renderer/text/things-to-try.ts';
import { firstOf, member } from './games.ts';

const CRABS = gameFor('crabs');

test.each(pointedRows().map((row) => [row.text, row.at, row]))('"%s", said of %s', (_text, _at, row) => {
  expect(missesOf(row)).toEqual([]);
});

const SUBJECTS = {
  hero: ['slimes', 'hero'],
  enemy: ['slimes', 'enemy-1'],
  boss: ['aliens', 'boss'],
  pickup: ['slimes', 'pickup-1'],
  hazard: ['slimes', 'hazard-1'],
  crop: ['farm', 'crop-1'],
  animal: ['farm', 'animal-1'],
  pest: ['farm', 'enemy-1'],
  farmer: ['farm', 'hero'],
  level: ['aliens', undefined],
  land: ['farm', undefined],
};

test.each(Object.entries(SUBJECTS))(
  'each thing to try on a %s changes the game, with no note',
  (topic, [name, cast]) => {
    const game = gameFor(name);
    for (const idea of [...THINGS_TO_TRY.en[topic], ...THINGS_TO_TRY.vi[topic]]) {
      const { changes, notes } = sayOf(game, firstOf(game, cast), idea);
      expect({ idea, notes, isChanged: changes.length > 0 }).toEqual({ idea, notes: [], isChanged: true });
    }
  },
);

test('words that come to nothing leave it one of its sort, and the note calls it by that name', () => {
  const { game, changes, notes } = sayOf(CRABS, firstOf(CRABS, 'pickup-1'), 'faster');
  expect([game, changes]).toEqual([CRABS, []]);
  expect(notes[0].message).toContain('for Apple');
});

test('words about the whole game are done, whatever was pointed at', () => {
  const { changes } = sayOf(CRABS, firstOf(CRABS, 'enemy-1'), 'make it night');
  expect(changes).toEqual([{ what: 'palette', from: 'natural', to: 'night' }]);
});

test.each(['make it scary', 'make it invincible', 'đừng cho nó hát', 'flibber it'])(
  '"%s" removes nobody, and gets a note',
  (text) => {
    const { changes, notes } = sayOf(CRABS, firstOf(CRABS, 'enemy-1'), text);
    expect([changes, notes.length]).toEqual([[], 1]);
  },
);

test('what is said of all like it reaches one that was singled out', () => {
  const target = firstOf(CRABS, 'enemy-1');
  const special = sayOf(CRABS, target, '3 health').game;
  const { game } = sayOf(special, { ...target, all: true }, 'double the health');
  expect(['enemy-1', 'enemy-2'].map((id) => member(game, id).components.health.points)).toEqual([2, 6]);
});

test('a shot stands for whoever fires it, and a giant of the horde for its sort', () => {
  const armed = tweakGame(gameFor('zombies'), 'make the zombies throw pizzas').game;
  expect(member(armed, member(armed, 'enemy-1').components.spit.shot).art).toEqual({ id: 'pizza' });
  for (const cast of ['shot-1', 'giants-enemy-1'])
    expect(inspect(armed, { level: 0, cast, all: false }, 'en').subject).toMatchObject({ id: 'enemy-1', placings: [] });
});

test.each([
  ['make the crabs shoot fireballs', { ask: 'shoots', to: { art: { id: 'fireball' } } }],
  ['the crabs should fly', { ask: 'gait', value: 'fly' }],
  ['another layout', { ask: 'lay-out' }],
  ['the ending says "Happy birthday, Lan!"', { what: 'ending', text: 'Happy birthday, Lan!' }],
  ['The ending says: no bats, jump higher!', { what: 'ending', text: 'no bats, jump higher!' }],
  [
    'the story is “A wolf wants 3 lives, and it’s night”',
    { what: 'story', text: 'A wolf wants 3 lives, and it’s night' },
  ],
  ['made by Lan', { what: 'author', text: 'Lan' }],
  ['author: Minh & Na.', { what: 'author', text: 'Minh & Na' }],
  ['lời kết là "Chúc mừng sinh nhật!"'.normalize('NFD'), { what: 'ending', text: 'Chúc mừng sinh nhật!' }],
  ['tac gia la bé Na', { what: 'author', text: 'bé Na' }],
  [`call level 1 "Grandma's Garden"`, { ask: 'level-name', level: 1, text: "Grandma's Garden" }],
  ['đặt tên màn 1 là "Vườn của bà"', { ask: 'level-name', level: 1, text: 'Vườn của bà' }],
])('in the main box, %s is one change to this game', (text, request) => {
  expect(readTweak(text, sceneOf(CRABS))).toMatchObject({ requests: [request], notes: [] });
  expect(guessIntent(text, sceneOf(CRABS))).toBe('change');
});

test('texts to be shown go together with other changes', () => {
  const { game, notes } = tweakGame(CRABS, 'made by Lan, make it night and the ending says "Well done, and again!"');
  expect([game.author, game.look.palette, game.ending, notes]).toEqual(['Lan', 'night', 'Well done, and again!', []]);
});

test.each(['the story is boring', `the ending says "${'la '.repeat(120)}"`])(
  'a text that is not dictated, or does not fit, gets a note',
  (text) => {
    const { changes, notes } = tweakGame(CRABS, text);
    expect([changes, notes.length]).toEqual([[], 1]);
  },
);
