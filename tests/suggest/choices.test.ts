import { expect, test } from 'vitest';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { Ability, Goal } from '../../core/schema/vocabulary.ts';
import { choicesOf } from '../../core/suggest/choices.ts';
import { describeGame, portraitsOf } from '../../core/summary.ts';
import { tweakGame } from '../../core/tweak.ts';
import { IS_SWEEP, swept } from '../sweep.ts';
import { gameOf, KINDS, rolesOf } from './games.ts';

const edited = (game, edit) => applyEdits(game, [edit]).game;
const PINK_PANDA = { art: { id: 'panda', tint: 'pink' }, name: 'Gấu trúc' };

// The platformer's are the slowest to try, and its Brief holds the same lists.
test.each(
  swept(
    KINDS.filter((kind) => IS_SWEEP || kind !== 'platformer'),
    4,
  ),
)('the goals and moves offered for a %s are just those that it takes', (kind) => {
  const game = gameOf(kind);
  const { goals, abilities } = choicesOf(game);
  const takesGoal = (value) => edited(game, { op: 'set', field: 'goal', value }).goal === value;
  const takesAbility = (ability) =>
    describeGame(edited(game, { op: 'ability', ability, has: true })).abilities.includes(ability);
  expect(new Set(goals)).toEqual(new Set(Goal.options.filter(takesGoal)));
  expect(new Set(abilities)).toEqual(new Set(Ability.options.filter(takesAbility)));
});

test.each(swept(KINDS, 5))('in a %s every vacant role takes a newcomer, and everyone spare can go', (kind) => {
  const game = gameOf(kind, 'vi');
  const { vacant, spare } = choicesOf(game);
  const shown = (now) => portraitsOf(now).map(({ id }) => id);
  expect(vacant).toContain('enemy');
  for (const role of vacant)
    expect(portraitsOf(edited(game, { op: 'add', role, wish: PINK_PANDA }))).toContainEqual(
      expect.objectContaining({ role, name: PINK_PANDA.name, art: expect.objectContaining(PINK_PANDA.art) }),
    );
  expect(spare).not.toContain('hero');
  for (const cast of spare) expect(shown(edited(game, { op: 'remove', cast }))).not.toContain(cast);
});

test('a second boss, and the last crop, are not offered', () => {
  const [game, farm] = [gameOf('platformer'), gameOf('farm')];
  expect(rolesOf(game)).toContain('boss');
  expect(choicesOf(game).vacant).not.toContain('boss');
  expect(choicesOf(farm).spare).not.toContain('crop-1');
  expect(choicesOf(edited(farm, { op: 'add', role: 'crop' })).spare).toContain('crop-1');
});

test('only a farm has a ledger, and every place has a picture', () => {
  expect(KINDS.filter((kind) => choicesOf(gameOf(kind)).ledger)).toEqual(['farm']);
  expect(choicesOf(gameOf('farm')).places.filter(({ emblem }) => !findThing(emblem))).toEqual([]);
});

test.each(swept(['shooter', 'platformer', 'topdown', 'survivor'], 1))(
  'what was picked for a %s outlasts later changes in words',
  (kind) => {
    const ability = kind === 'shooter' ? 'dash' : 'shield';
    let { game } = applyEdits(gameOf(kind), [
      { op: 'add', role: 'enemy', wish: PINK_PANDA },
      { op: 'set', field: 'place', value: 'volcano' },
      { op: 'set', field: 'lives', value: 7 },
      { op: 'ability', ability, has: true },
    ]);
    const other = kind === 'shooter' ? 'survivor' : 'shooter';
    const tweaks = ['harder', 'add a level', 'make the hero a frog', 'make it winter', 'different levels'];
    for (const words of [...tweaks, `turn it into a ${other} game`]) {
      const tweaked = tweakGame(game, words);
      expect(tweaked.changes, words).not.toEqual([]);
      game = tweaked.game;
      expect(portraitsOf(game), words).toContainEqual(expect.objectContaining({ role: 'enemy', ...PINK_PANDA }));
      expect(describeGame(game), words).toMatchObject({
        place: 'volcano',
        lives: 7,
        abilities: expect.arrayContaining([ability]),
      });
    }
  },
);
