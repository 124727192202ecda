import { expect, test } from 'vitest';
import { describeGame } from '../../core/summary.ts';
import { changesSince, tweakGame } from '../../core/tweak.ts';
import { CAT, KNIGHT } from './games.ts';

const THREE = 'jump 20% higher and add a dash, night colors';

test.each([
  [THREE, KNIGHT],
  ['nhảy cao hơn 20% và thêm lướt, màu ban đêm', CAT],
])('"%s" changes those three things and keeps the terrain', (words, original) => {
  const untouched = structuredClone(original);
  const { game, changes, notes } = tweakGame(original, words);
  expect(changes.toSorted((a, b) => a.what.localeCompare(b.what))).toEqual([
    { what: 'abilities.dash', from: 'off', to: 'on' },
    { what: 'cast.hero.jump.heightTiles', from: 4, to: 4.8 },
    { what: 'palette', from: 'natural', to: 'night' },
  ]);
  const before = describeGame(original);
  const abilities = expect.toSatisfy((now) => now.toSorted().join() === [...before.abilities, 'dash'].sort().join());
  expect(describeGame(game)).toEqual({ ...before, jumpHeight: 4.8, palette: 'night', abilities });
  expect(notes).toEqual([]);
  expect(original).toEqual(untouched);
});

test.each([
  ['let my friend join online', KNIGHT, 'unsupported', /You can change the cast/],
  ['cho chơi online với bạn', CAT, 'unsupported', /Bạn có thể đổi nhân vật/],
  ['make the wolves slower', KNIGHT, 'unsupported', /It has: Knight, Bat, Slime/],
  ['remove the knight', KNIGHT, 'unsupported', /exactly one hero/],
  ['redo level 9', KNIGHT, 'unsupported', /from 1 to 3/],
  ['flibber the wozzle', KNIGHT, 'not-understood', /Try “jump higher”/],
  ['3 lives', KNIGHT, 'limited', /like that already/],
  ['undo', KNIGHT, 'limited', /nothing to undo/],
])('"%s" changes nothing and says what can be done', (words, game, code, message) => {
  expect(tweakGame(game, words)).toMatchObject({
    game,
    changes: [],
    undone: false,
    notes: [{ code, about: words, message: expect.stringMatching(message) }],
  });
});

test('what cannot be done leaves the rest of the words standing', () => {
  const { changes, notes } = tweakGame(KNIGHT, 'add voice chat, 500 lives');
  expect(changes).toEqual([{ what: 'lives', from: 3, to: 99 }]);
  expect(notes.map(({ code, about }) => [code, about]).sort()).toEqual([
    ['limited', '500 lives'],
    ['unsupported', 'add voice chat'],
  ]);
});

test('an enemy who is to jump higher hops, and the hero jumps as before', () => {
  expect(tweakGame(KNIGHT, 'make the slimes jump higher').changes).toMatchObject([
    { what: 'cast.enemy-2.way', to: 'hop' },
  ]);
});

test('a note is in the language of the words, whatever the game is in', () => {
  expect(tweakGame(KNIGHT, 'cho chơi online với bạn').notes[0].message).toMatch(/^Mình chưa/);
  expect(tweakGame(CAT, 'let my friend join online').notes[0].message).toMatch(/^Playseed cannot/);
});

test.each(['undo', 'put it back how it was', 'quay lại như cũ'])('"%s" goes back a version', (words) => {
  const night = tweakGame(KNIGHT, 'make it night');
  const undone = tweakGame(night.game, words, KNIGHT);
  expect(undone).toMatchObject({ game: KNIGHT, undone: true, changes: [], notes: [] });
  expect(changesSince(night, undone)).toEqual([{ what: 'palette', from: 'night', to: 'natural' }]);
});

test('a change that comes with an undo is made to the earlier version', () => {
  const more = tweakGame(KNIGHT, '9 lives, night colours');
  const tweaked = tweakGame(more.game, 'undo that and add one life', KNIGHT);
  expect(describeGame(tweaked.game)).toMatchObject({ lives: 4, palette: 'natural' });
  expect(changesSince(more, tweaked)).toContainEqual({ what: 'lives', from: 9, to: 4 });
});
