import { expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { playHash } from '../../core/hash.ts';
import { CATCH_STYLE } from '../../core/kinds/catch/style.ts';
import { countCast, describeGame } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { wish } from '../arcade/games.ts';
import { edited, remove, swap } from '../edit/games.ts';
import { randomEdit } from '../edit/random-edit.ts';
import { swept } from '../sweep.ts';
import { catching, exitOf } from './weather.ts';

const rolesOf = (game) => describeGame(game).cast.map(({ role }) => role);
const holderOf = ({ cast }) => cast.find(({ id }) => id === 'holder')?.art.id;
const seeds = Array.from({ length: 60 }, (_, index) => index + 1);

test('unasked, three levels with their own patterns have one thing to catch and one to dodge', () => {
  const game = catching();
  expect(rolesOf(game)).toEqual(['hero', 'pickup', 'hazard']);
  expect(new Set(game.levels.map(({ idea }) => idea)).size).toBe(3);
});

test('a dodging game has more to dodge and no quota, and a toddler’s has nothing that hurts', () => {
  const [usual, dodging] = [catching(), catching({ goal: 'survive' })];
  expect(countCast(dodging).get('hazard-1')).toBeGreaterThan(countCast(usual).get('hazard-1') * 2);
  expect([rolesOf(dodging), exitOf(dodging.levels[0]).components.exit.count]).toEqual([['hero', 'hazard'], 0]);
  expect(catching({ enemies: [], hazards: [] }).cast.filter(({ components }) => components.harm)).toEqual([]);
});

test.each([1, 200])('%i of each, as asked, fall and make the quotas', (count) => {
  const game = catching({ pickups: [wish('egg', count)], hazards: [wish('rock', count)], everyOne: true });
  expect(['pickup-1', 'hazard-1'].map((id) => countCast(game).get(id))).toEqual([count, count]);
  const quotas = game.levels.map((level) => exitOf(level).components.exit).filter(({ needs }) => needs === 'collected');
  expect(quotas.reduce((sum, quota) => sum + quota.count, 0)).toBe(count);
});

test('the hero holds a basket or what the maker named, and a bucket or a pan holds nothing', () => {
  const named = catching({ holder: wish('bucket') });
  const vessels = ['bucket', 'frying-pan'].map((id) => catching({ hero: wish(id), levels: 1 }));
  expect([catching(), named, ...vessels].map(holderOf)).toEqual(['catch-basket', 'bucket', undefined, undefined]);
  expect(holderOf(edited(named, swap('holder', 'bowl')).game)).toBe('bowl');
});

test('a boss and a friend throw in every level and count once, unless the friend is to be rescued', () => {
  const throwers = ({ levels }) => levels.map(({ actors }) => actors.filter(({ y }) => y > 1 && y < 200).length);
  const brief = { boss: wish('monkey'), friend: wish('cat') };
  const game = catching(brief);
  expect([throwers(game), countCast(game).get('boss'), countCast(game).get('friend')]).toEqual([[2, 2, 2], 1, 1]);
  const rescue = catching({ ...brief, goal: 'rescue' });
  expect([throwers(rescue), exitOf(rescue.levels[2]).cast]).toEqual([[1, 1, 1], 'friend']);
  const { game: alone } = edited(game, remove('boss'), remove('friend'));
  expect([throwers(alone), validate(alone)]).toEqual([[0, 0, 0], []]);
});

test('a quota of more than falls is reported', () => {
  const game = catching({ levels: 1 });
  exitOf(game.levels[0]).components.exit.count = 999;
  expect(validate(game)).toMatchObject([{ code: 'quota-too-high' }]);
});

test.each(swept(seeds, 10))('drawn brief %i makes a valid game, which finishing again leaves alone', (seed) => {
  const game = catching(drawBrief(seed, 'catch'), seed);
  expect(validate(game)).toEqual([]);
  const before = playHash(game);
  CATCH_STYLE.finish(game);
  expect(playHash(game)).toBe(before);
});

test.each(swept(seeds.slice(0, 8), 2))('chain %i of random Edits stays valid', (seed) => {
  const random = createRandom(seed);
  let game = catching();
  for (let step = 0; step < 20; step++) {
    const edit = randomEdit(game, random);
    game = edited(game, edit).game;
    expect(validate(game), `step ${step}: ${JSON.stringify(edit)}`).toEqual([]);
  }
});
