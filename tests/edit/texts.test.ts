import { expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { completeBrief } from '../../core/theme/complete.ts';
import { add, edited, made, remove, set, swap, wish } from './games.ts';

const asked = { levels: 1, boss: false, season: 'winter', palette: 'night', place: 'forest' };
const game = made(asked);
const textsOf = ({ title, story, ending, levels }) =>
  [title, story, ending, ...levels.map(({ name }) => name)].join('\n');

/** The same game under each title that it could have been given. */
function titled(whole, more = {}) {
  const cast = { hero: wish('cat'), enemies: [wish('crab')], pickups: [wish('cookie')] };
  const brief = { kind: 'platformer', language: whole.language, ...cast, ...asked, ...more };
  const titles = Array.from({ length: 40 }, (_, seed) => completeBrief(brief, createRandom(seed)).title);
  return [...new Set(titles)].map((title) => ({ ...whole, title }));
}

test.each([
  [swap('hero', 'dog'), /\bcat/i],
  [swap('pickup-1', 'gem'), /cookie/i],
  [remove('enemy-1'), /crab/i],
  [set('place', 'beach'), /forest|trail/i],
  [set('season', 'summer'), /frozen|snow/i],
])('no text goes stale after %j', (edit, stale) => {
  const games = titled(game);
  expect(games.map(textsOf).join()).toMatch(stale);
  for (const before of games) {
    const { game: after } = edited(before, edit);
    expect(textsOf(after)).not.toMatch(stale);
    expect(after.title === before.title).toBe(!stale.test(before.title));
  }
});

test.each([
  ['friend', { friend: wish('rabbit') }, /rabbit|rescue|saves/i],
  ['boss', { boss: wish('dragon') }, /dragon|battle|showdown/i],
])('no text tells of a %s who has gone', (id, more, stale) => {
  for (const before of titled(made({ ...asked, ...more }), more)) {
    expect(textsOf(before)).toMatch(stale);
    expect(textsOf(edited(before, remove(id)).game)).not.toMatch(stale);
  }
});

test('a Vietnamese game is retold in Vietnamese', () => {
  for (const before of titled(made({ ...asked, language: 'vi' }))) {
    const { game: after } = edited(before, set('place', 'beach'), set('season', 'summer'));
    expect(textsOf(after)).not.toMatch(/rừng|mùa đông/i);
    expect(after.story).toContain('bãi biển');
  }
});

test('a title that is still true stays, and so does any that the maker set', () => {
  const { game: after } = edited(game, add('enemy', 'bat'), add('friend', 'rabbit'));
  expect([after.title, after.story.includes('rabbit')]).toEqual([game.title, true]);
  expect(edited(game, set('title', 'Cat Tales'), swap('hero', 'dog')).game.title).toBe('Cat Tales');
});

test('hero and enemy may trade places', () => {
  const { game: after } = edited(game, swap('hero', 'crab'), swap('enemy-1', 'cat'));
  expect(after.title).toMatch(/^Crab/);
});
