import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { castInPlay } from '../../core/assemble/cast.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playHash } from '../../core/hash.ts';
import { countCast, describeGame } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { ability, add, assign, count, edited, made, partsOf, remove, set, swap, tilesOf, wish } from './games.ts';
import { randomEdit } from './random-edit.ts';

const named = (game, role) => describeGame(game).cast.filter((member) => member.role === role);

describe.each(['shooter', 'topdown', 'survivor'])('%s', (kind) => {
  const game = made({ kind, difficulty: 2, abilities: { shoot: true } });

  test('a newcomer is met, in the old terrain, and a count holds through other levels', () => {
    const { game: added } = edited(game, add('enemy', 'wolf', 24));
    expect(tilesOf(added)).toEqual(tilesOf(game));
    const { game: longer } = edited(added, set('levels', 3), { op: 'lay-out' });
    expect(longer.levels).toHaveLength(3);
    for (const each of [added, longer]) expect(named(each, 'enemy')[1]).toMatchObject({ art: 'wolf', count: 24 });
  });

  test('a swapped enemy keeps its number and the health that was set, and its king follows it', () => {
    const { game: after } = edited(game, assign('enemy-1.health.points', 7), swap('enemy-1', 'bat'));
    expect(named(after, 'enemy')).toMatchObject([{ art: 'bat', health: 7, count: countCast(game).get('enemy-1') }]);
    expect(new Set(named(after, 'boss').map(({ art }) => art))).toEqual(new Set(['bat']));
  });

  test('whoever is removed leaves no trace', () => {
    const { game: after } = edited(game, remove('boss'), remove('hazard-1'), count('enemy-1', 0));
    expect(describeGame(after).cast.map(({ role }) => role)).toEqual(['hero', 'pickup']);
    expect(validate(after)).toEqual([]);
  });

  test('harder means more enemies and fewer hearts, but not more of those who were counted', () => {
    const { game: harder } = edited(game, set('difficulty', 5));
    expect(named(harder, 'enemy')[0].count).toBeGreaterThan(named(game, 'enemy')[0].count);
    expect(named(harder, 'hero')[0].health).toBeLessThan(named(game, 'hero')[0].health);
    expect(named(edited(game, count('enemy-1', 30), set('difficulty', 5)).game, 'enemy')[0].count).toBe(30);
  });

  test('enemies can be armed and disarmed, and the hero fires what is named', () => {
    const { game: armed } = edited(
      game,
      { op: 'shoots', cast: 'enemy-1', has: true },
      { op: 'shot', to: wish('pizza') },
    );
    expect(named(armed, 'enemy')[0].shoots).toBe(true);
    expect(armed.cast.find(({ id }) => id === 'hero-shot').art).toEqual({ id: 'pizza' });
    expect(named(edited(armed, { op: 'shoots', cast: 'enemy-1', has: false }).game, 'enemy')[0].shoots).toBe(false);
  });

  test('a boss that was disarmed gets its own patterns back', () => {
    const shoots = (has) => ({ op: 'shoots', cast: 'boss', has });
    expect(partsOf(edited(edited(game, shoots(false)).game, shoots(true)).game, 'boss')).toEqual(partsOf(game, 'boss'));
  });

  test.each([
    ability('double-jump'),
    { op: 'idea', idea: 'ladders', has: true },
    add('crop', 'carrot'),
    set('goal', 'earn'),
  ])('%j changes nothing, and says so', (edit) => {
    expect(edited(game, edit)).toMatchObject({ game, changes: [], notes: [{ code: 'unsupported' }] });
  });

  test('a hero who is refused every attack keeps one, with a note', () => {
    const { game: after, notes } = edited(game, ...['shoot', 'sword', 'bomb'].map((name) => ability(name, false)));
    expect(describeGame(after).abilities.filter((name) => ['shoot', 'sword', 'bomb'].includes(name))).toHaveLength(1);
    expect(notes).toMatchObject([{ code: 'unsupported' }]);
  });

  test('another place plays the same', () => {
    const { game: moved } = edited(game, set('place', 'castle'));
    expect(playHash(moved)).toBe(playHash(game));
  });

  test.each([1, 2])('chain %i of random Edits stays a whole game, and every change is told', (seed) => {
    const random = createRandom(seed);
    let before = game;
    for (let step = 0; step < 20; step++) {
      const edit = randomEdit(before, random);
      const { game: after, changes } = edited(before, edit);
      const about = `step ${step}: ${JSON.stringify(edit)}`;
      expect(validate(after), about).toEqual([]);
      expect(after.cast, about).toEqual(castInPlay(after.cast, after.levels));
      expect(changes.length > 0, about).toBe(JSON.stringify(after) !== JSON.stringify(before));
      before = after;
    }
  });
});

test.each([
  ['shooter', 'sideways', 'upward'],
  ['topdown', 'rooms', 'arena'],
])('a %s turns from %s to %s, with the same cast', (kind, from, to) => {
  const game = made({ kind, form: from });
  const { game: after, changes } = edited(game, set('form', to));
  expect(changes[0]).toEqual({ what: 'form', from, to });
  expect(playHash(after)).not.toBe(playHash(game));
  expect(describeGame(after).cast.map(({ name }) => name)).toEqual(describeGame(game).cast.map(({ name }) => name));
});

test('a captain whom the maker chose outlasts the enemies, and one who was dismissed stays away', () => {
  const game = made({ kind: 'shooter', levels: 3, enemies: [wish('crab'), wish('bee')] });
  const { game: chosen } = edited(game, swap('captain-1', 'whale'), remove('captain-2'));
  const { game: after } = edited(chosen, swap('enemy-2', 'bat'), add('enemy', 'frog'));
  expect(named(after, 'boss').map(({ art }) => art)).toEqual(['crab', 'whale']);
});

test('a quota that the tuner lowered is kept through a maker’s other Edits', () => {
  const game = made({ kind: 'topdown', goal: 'collect' });
  const { game: tuned } = applyEdits(game, [{ op: 'quota', level: 'level-1', count: 2 }], 'tuner');
  const { game: after } = edited(tuned, add('enemy', 'wolf'));
  expect(after.levels[0].actors.flatMap(({ components }) => components?.exit?.count ?? [])).toEqual([2]);
});
