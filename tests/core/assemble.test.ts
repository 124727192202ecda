import { expect, test } from 'vitest';
import { assemble } from '../../core/assemble/assemble.ts';
import { describeGame } from '../../core/summary.ts';
import { wish } from '../tune/broken.ts';

const BRIEF = { kind: 'platformer', language: 'en', place: 'forest', levels: 2, enemies: [wish('crab')] };
const make = (asked = {}, seed = 1) => assemble({ ...BRIEF, ...asked }, seed);
const layoutOf = (asked, seed) => describeGame(make(asked, seed).game).layout;
const countOf = (game, name) => describeGame(game).cast.find((member) => member.name === name)?.count;

test('the same brief and seed give the same game, and another seed another layout', () => {
  expect(make()).toEqual(make());
  expect(layoutOf({}, 2)).not.toBe(layoutOf({}, 1));
});

test.each([
  ['enemies of the same sort', { enemies: [wish('robot'), wish('zombie')] }],
  ['the palette', { palette: 'neon' }],
])('changing %s leaves the layout alone', (_, asked) => {
  expect(layoutOf(asked)).toBe(layoutOf());
});

test('counts are honoured across the levels', () => {
  const { game, notes } = make({ enemies: [wish('crab', 5)], pickups: [wish('cookie', 17)] });
  expect([countOf(game, 'crab'), countOf(game, 'cookie'), notes]).toEqual([5, 17, []]);
});

test('a count that does not fit gets a note with the number that did', () => {
  const { game, notes } = make({ levels: 1, enemies: [wish('crab', 200)] });
  const placed = countOf(game, 'crab');
  expect(placed).toBeLessThan(200);
  expect(notes).toEqual([{ code: 'limited', about: 'crab', message: expect.stringContaining(String(placed)) }]);
});

test("only what the maker asked for is recorded as the maker's", () => {
  const play = { feel: 'heavy', abilities: { dash: true, stomp: false }, ideas: { ice: true, keys: false } };
  const { game } = make({ difficulty: 4, hero: wish('knight'), pickups: [wish('cookie', 6)], ...play });
  const paths = `place levels difficulty cast.hero cast.enemy-1 cast.pickup-1 cast.pickup-1.count feel abilities.dash
    abilities.stomp ideas.ice ideas.keys.refused`.split(/\s+/);
  expect(game.setBy).toEqual(Object.fromEntries(paths.map((path) => [path, 'maker'])));
});
