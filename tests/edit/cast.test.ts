import { describe, expect, test } from 'vitest';
import { TILE } from '../../assets-gen/look.ts';
import { healthOf, speedOf } from '../../core/edit/numbers.ts';
import { describeGame } from '../../core/summary.ts';
import {
  add,
  apartFrom,
  assign,
  count,
  counts,
  edited,
  made,
  partsOf,
  placed,
  remove,
  swap,
  tasksOf,
  taught,
  tilesOf,
  total,
  wish,
} from './games.ts';

const game = made();
const bossless = made({ boss: false });
const collecting = made({ goal: 'collect', boss: false });
const bossName = ({ cast }) => cast.find(({ role }) => role === 'boss')?.name;

describe('add', () => {
  test.each([
    ['enemy', 'bat'],
    ['pickup', 'gem'],
    ['hazard', 'spikes'],
  ])('a new %s is in every level, and nothing else moves', (role, id) => {
    const result = edited(game, add(role, id));
    expect(result).toMatchObject({ changes: [{ what: `cast.${role}-2`, from: null, to: wish(id).name }], notes: [] });
    expect(Math.min(...counts(result.game, `${role}-2`))).toBeGreaterThan(0);
    expect(apartFrom(result.game, `${role}-2`)).toEqual(apartFrom(game));
    expect(edited(game, add(role, id))).toEqual(result);
  });

  test('the theme chooses someone who is not in the game', () => {
    const { cast } = describeGame(edited(game, add('enemy'), add('enemy')).game);
    expect(new Set(cast.filter(({ role }) => role === 'enemy').map(({ art }) => art)).size).toBe(3);
  });

  test('a count is kept, and one who is there already grows in number', () => {
    const { game: after } = edited(game, add('enemy', 'bat', 5), add('enemy', 'crab', 2));
    expect([total(after, 'enemy-2'), total(after, 'enemy-1')]).toEqual([5, total(game, 'enemy-1') + 2]);
  });

  test('a ninth sort is turned away with a note', () => {
    const pickups = 'gem coin star apple banana carrot cake cherry'.split(' ').map((id) => add('pickup', id, 1));
    expect(edited(game, ...pickups).notes).toMatchObject([{ code: 'limited', about: 'Cherry' }]);
  });

  test('a boss gets an arena after the last level’s end, and only one however often it comes and goes', () => {
    const { game: after, changes } = edited(bossless, add('boss', 'dragon'));
    expect(changes).toEqual([{ what: 'cast.boss', from: null, to: 'Dragon' }]);
    expect(after.levels[0]).toEqual(bossless.levels[0]);
    expect(tilesOf(bossless)[1].every((row, at) => tilesOf(after)[1][at].startsWith(row.slice(0, -2)))).toBe(true);
    expect(placed(after, 'pickup-1')).toEqual(placed(bossless, 'pickup-1'));
    expect(tasksOf(after)).toEqual([undefined, { needs: 'boss-defeated', count: 1 }]);
    expect([after.levels[1].name, after.title]).toEqual(['Meadow Showdown', bossless.title]);
    expect(taught(after)).toContain('boss');
    expect(tilesOf(edited(after, remove('boss'), add('boss')).game)).toEqual(tilesOf(after));
  });

  test('a second boss replaces the first', () => {
    const { game: after, changes } = edited(game, add('boss', 'dragon'));
    expect(changes).toEqual([{ what: 'cast.boss', from: 'Crab King', to: 'Dragon' }]);
    expect(apartFrom(after, 'boss')).toEqual(apartFrom(game, 'boss'));
  });

  test('a friend waits behind the boss, and the game is a rescue', () => {
    const { game: after } = edited(game, add('friend', 'rabbit'));
    expect([after.goal, counts(after, 'friend'), counts(after, 'exit')]).toEqual(['rescue', [0, 1], [1, 0]]);
    expect(tasksOf(after)).toEqual(tasksOf(game));
    expect(after.ending).toMatch(/rabbit/i);
  });
});

describe('swap', () => {
  test('a bat flies where the crab walked, with the numbers that were set, and its king follows', () => {
    const tuned = edited(game, assign('enemy-1.patrol.speed', 77), assign('enemy-1.health.points', 3)).game;
    const { game: after } = edited(tuned, swap('enemy-1', 'bat'));
    expect(partsOf(after, 'enemy-1')).toMatchObject({ fly: { speed: 77 }, health: { points: 3 } });
    expect(partsOf(after, 'enemy-1')).not.toHaveProperty('patrol');
    expect(after.setBy['cast.enemy-1.fly.speed']).toBe('maker');
    const lifted = placed(game, 'enemy-1')[0].map((crab) => ({ ...crab, y: crab.y - 1.5 * TILE }));
    expect(placed(after, 'enemy-1')[0]).toEqual(lifted);
    expect([bossName(after), partsOf(after, 'boss')]).toEqual(['Bat King', partsOf(game, 'boss')]);
    expect(apartFrom(after, 'enemy-1', 'boss')).toEqual(apartFrom(game, 'enemy-1', 'boss'));
  });

  test('walkers do not stay in the ponds of the swimmers whom they replace', () => {
    const inWater = (whole) =>
      placed(whole, 'enemy-1')[0].filter(({ x, y }) => tilesOf(whole)[0][(y / TILE - 0.1) | 0][(x / TILE) | 0] === '~');
    const sharks = made({ enemies: [wish('shark')] });
    const { game: after } = edited(sharks, swap('enemy-1', 'crab'));
    expect(inWater(sharks)).not.toEqual([]);
    expect([inWater(after), total(after, 'enemy-1')]).toEqual([[], total(sharks, 'enemy-1')]);
  });

  test('a new name or colour changes nothing that plays', () => {
    const to = { name: 'Miso', art: { id: 'cat', tint: 'red' } };
    const { game: after, changes } = edited(game, { op: 'swap', cast: 'hero', to });
    expect(changes.slice(0, 2)).toEqual([
      { what: 'cast.hero', from: 'Cat', to: 'Miso' },
      { what: 'cast.hero.art', from: 'cat', to: 'red cat' },
    ]);
    expect([apartFrom(after, 'hero'), partsOf(after, 'hero')]).toEqual([
      apartFrom(game, 'hero'),
      partsOf(game, 'hero'),
    ]);
  });

  test('a huge hazard still fits under a jump, and a thing to fetch has no cage', () => {
    const { game: after } = edited(game, swap('hazard-1', 'giraffe'), add('friend', 'rabbit'), swap('friend', 'gem'));
    expect(after.cast.find(({ id }) => id === 'hazard-1').box.height).toBeLessThanOrEqual(12);
    expect(partsOf(after, 'friend')).not.toHaveProperty('captive');
  });
});

describe('remove', () => {
  test('the king passes to the next enemy, and goes with the last, but a named boss stays', () => {
    const two = edited(game, add('enemy', 'bat'), remove('enemy-1')).game;
    expect(bossName(two)).toBe('Bat King');
    expect(bossName(edited(two, remove('enemy-2')).game)).toBeUndefined();
    expect(bossName(edited(game, add('boss', 'dragon'), remove('enemy-1')).game)).toBe('Dragon');
  });

  test.each([
    ['boss', { goal: 'boss' }],
    ['friend', { friend: wish('rabbit'), boss: false }],
    ['pickup-1', { goal: 'collect', boss: false }],
    ['enemy-1', { goal: 'defeat' }],
  ])('without %s the goal is the exit, which is open', (id, asked) => {
    const before = made(asked);
    const { game: after, changes, notes } = edited(before, remove(id));
    expect(changes).toContainEqual({ what: 'goal', from: before.goal, to: 'exit' });
    expect(notes).toMatchObject([{ code: 'unsupported' }]);
    expect([tasksOf(after), tilesOf(after)]).toEqual([[undefined, undefined], tilesOf(before)]);
    expect(taught(after)).not.toContain('boss');
  });

  test('without the boss, the last level asks for the goal as the others do', () => {
    const { game: after } = edited(made({ goal: 'collect' }), remove('boss'));
    expect(tasksOf(after).map(({ needs }) => needs)).toEqual(['collected', 'collected']);
  });
});

describe('count', () => {
  test.each(['enemy-1', 'pickup-1', 'hazard-1'])('more of %s keeps the old ones, and fewer adds none', (id) => {
    const old = placed(game, id).flat();
    const [more, fewer] = [old.length * 2, 2].map((many) => edited(game, count(id, many)));
    expect(more.changes).toEqual([{ what: `cast.${id}.count`, from: old.length, to: old.length * 2 }]);
    expect(placed(more.game, id).flat()).toEqual(expect.arrayContaining(old));
    expect(counts(fewer.game, id)).toEqual([1, 1]);
    expect(old).toEqual(expect.arrayContaining(placed(fewer.game, id).flat()));
    expect(apartFrom(more.game, id)).toEqual(apartFrom(game, id));
  });

  test('a count with no room stops with a note, and so does a second boss', () => {
    const { game: after, notes } = edited(game, count('enemy-1', 5000), count('boss', 2));
    expect(notes.map(({ message }) => message.match(/(\d+)\.$/)[1])).toEqual([`${total(after, 'enemy-1')}`, '1']);
  });

  test('a quota keeps its share, which may be all', () => {
    expect(tasksOf(edited(collecting, count('pickup-1', 40)).game)).toMatchObject([{ count: 11 }, { count: 11 }]);
    const all = made({ goal: 'collect', boss: false, pickups: [wish('cookie', 10)] });
    expect(tasksOf(edited(all, add('pickup', 'gem', 4)).game)).toMatchObject([{ count: 7 }, { count: 7 }]);
  });

  test('a quota that the maker set is only lowered to what is there', () => {
    const chosen = edited(collecting, { op: 'quota', level: 'level-1', count: 15 }).game;
    expect([40, 20].map((many) => tasksOf(edited(chosen, count('pickup-1', many)).game)[0].count)).toEqual([15, 10]);
  });
});

test.each([
  ['enemy-1', true],
  ['boss', false],
])('%s shoots: %s', (cast, has) => {
  const { game: after } = edited(game, { op: 'shoots', cast, has });
  expect(describeGame(after).cast.flatMap(({ shoots }) => shoots ?? [])).toEqual([has, has]);
  expect(apartFrom(after, cast, 'enemy-shot')).toEqual(apartFrom(game, cast, 'enemy-shot'));
});

test.each(['hero', 'enemy-1', 'boss'])('speedOf and healthOf find the summary’s numbers for %s', (cast) => {
  const member = game.cast.find(({ id }) => id === cast);
  const edits = [speedOf(member), healthOf(member)].map((number) => ({ op: 'assign', cast, ...number, value: 200 }));
  const summary = describeGame(edited(game, ...edits).game).cast.find(({ role }) => role === member.role);
  expect(summary).toMatchObject({ speed: 200, health: 200 });
});
