import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { layoutHash, playHash } from '../../core/hash.ts';
import { countBricks } from '../../core/kinds/breakout/mosaic.ts';
import { BREAKOUT_STYLE } from '../../core/kinds/breakout/style.ts';
import { BOARDS } from '../../core/kinds/bubble/boards.ts';
import { adrift, colourOf, hexesOf, readHexes } from '../../core/kinds/bubble/hexes.ts';
import { BUBBLE_STYLE } from '../../core/kinds/bubble/style.ts';
import { boardParts } from '../../core/kinds/playfield/grounds.ts';
import { stowedIn } from '../../core/kinds/playfield/stowage.ts';
import { countCast, heroAbilities } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { made, wish } from '../arcade/games.ts';
import { randomEdit } from '../edit/random-edit.ts';
import { swept } from '../sweep.ts';
import { rowsOf } from './board.ts';

const SEEDS = swept(
  Array.from({ length: 60 }, (_, index) => index + 1),
  12,
);
const edited = (game, ...edits) => applyEdits(game, edits).game;
const coloursOf = ({ levels }) =>
  levels.map((level) => new Set(hexesOf(level).flatMap((hex) => colourOf(hex) ?? [])).size);
const likenesses = ({ levels }) => levels.map((level) => boardParts(level).brickWall.likeness);

/** Besides being valid, a board of bubbles hangs together and holds just what the summary counts. */
function expectWhole(game, about) {
  expect(validate(game), about).toEqual([]);
  for (const level of game.kind === 'bubble' ? game.levels : []) {
    const hexes = hexesOf(level);
    expect(adrift(hexes), about).toEqual([]);
    for (const { mark, count } of stowedIn(level).filter((stowed) => stowed.mark)) {
      expect(hexes.filter((hex) => hex.mark.toLowerCase() === mark).length, about).toBe(count);
    }
  }
}

describe.each([
  ['bubble', BUBBLE_STYLE],
  ['breakout', BREAKOUT_STYLE],
])('%s', (kind, style) => {
  test('drawn briefs make whole games, which finishing again leaves alone', () => {
    for (const seed of SEEDS) {
      const { game } = assemble(drawBrief(seed, kind), seed);
      expectWhole(game, `brief ${seed}`);
      const before = playHash(game);
      style.finish(game);
      expect(playHash(game), `brief ${seed}`).toBe(before);
    }
  });

  test.each(swept([1, 2, 3, 4, 5, 6], 2))('chain %i of random Edits stays a whole game', (seed) => {
    const random = createRandom(seed);
    let game = made(kind, {}, seed);
    for (let step = 0; step < 25; step++) {
      const edit = randomEdit(game, random);
      game = edited(game, edit);
      expectWhole(game, `step ${step}: ${JSON.stringify(edit)}`);
    }
  });

  test('unasked it is to be cleared, with no boss or hazards, and each level has its own idea and name', () => {
    const { goal, cast, levels } = made(kind);
    expect(goal).toBe('clear');
    expect(cast.filter(({ role }) => role === 'boss' || role === 'hazard')).toEqual([]);
    expect(new Set(levels.map(({ idea }) => idea)).size).toBe(levels.length);
    expect(new Set(made(kind, { levels: 12 }).levels.map(({ name }) => name)).size).toBe(12);
  });

  test.each([1, 7, 200])('%i pickups are in the game, as asked', (count) => {
    expect(countCast(made(kind, { pickups: [wish('apple', count)] })).get('pickup-1')).toBe(count);
  });

  test('another seed has other boards in other grounds', () => {
    const [one, other] = [1, 2].map((seed) => made(kind, {}, seed));
    expect(one.levels.map(rowsOf)).not.toEqual(other.levels.map(rowsOf));
    expect(layoutHash(one.levels)).not.toBe(layoutHash(other.levels));
  });

  test.each([
    ['quota-too-high', (parts) => Object.assign(parts.boardTask, { quota: 999 })],
    ['no-board', (parts) => delete parts.boardTask],
    ['empty-board', (parts) => Object.assign(parts.bubbleBoard ?? parts.brickWall, { rows: '#' })],
  ])('%s is reported', (code, spoil) => {
    const game = made(kind, { goal: 'collect', levels: 1 });
    spoil(boardParts(game.levels[0]));
    expect(validate(game)).toMatchObject([{ code }]);
  });
});

describe('boards of bubbles', () => {
  test('every design hangs from the ceiling, and so does its mirror image', () => {
    for (const { names, map } of Object.values(BOARDS).flat()) {
      const rows = map.split('\n').map((line) => line.trim().split(' '));
      expect(
        rows.map(({ length }, row) => length + (row % 2)),
        names.en,
      ).toEqual(rows.map(() => 11));
      expect(adrift(readHexes(rows.map((cells) => cells.join('')).join('/'))), names.en).toEqual([]);
    }
  });

  test('each named thing has the colour that it is, on every board', () => {
    const { levels } = made('bubble', {
      pickups: ['blueberry', 'banana', 'strawberry'].map((id) => wish(id)),
      enemies: [],
    });
    const marks = levels.map((level) =>
      stowedIn(level)
        .map(({ mark }) => mark)
        .join(''),
    );
    expect(new Set(marks).size).toBe(1);
    expect(marks[0]).toMatch(/^[de]ba$/);
  });

  test('colours grow with difficulty, and can be set afterwards', () => {
    const game = made('bubble', { levels: 3 });
    expect(coloursOf(game)).toEqual([4, 4, 4]);
    expect(coloursOf(edited(game, { op: 'set', field: 'difficulty', value: 5 }))).toEqual([5, 5, 6]);
    const three = { op: 'assign', cast: 'playfield', component: 'bubbleMix', parameter: 'colours', value: 3 };
    expect(coloursOf(edited(game, three))).toEqual([3, 3, 3]);
  });

  test('a friend hangs in the last board only while in the cast', () => {
    const game = edited(made('bubble', { levels: 2 }), { op: 'add', role: 'friend', wish: wish('chick') });
    const nooks = ({ levels }) => levels.map((level) => rowsOf(level).split('@').length - 1);
    expect(nooks(game)).toEqual([0, 3]);
    expect(nooks(edited(game, { op: 'remove', cast: 'friend' }))).toEqual([0, 0]);
  });
});

describe('walls of bricks', () => {
  test('whom the maker named is portrayed first, and a wall follows a change of whom it portrays', () => {
    expect(likenesses(made('breakout', { hero: wish('seal') }))[0]).toBe('seal');
    const game = made('breakout', { enemies: [wish('crab')], pickups: [wish('apple')] });
    expect(likenesses(game).slice(0, 2)).toEqual(['apple', 'crab']);
    const swapped = edited(game, { op: 'swap', cast: 'pickup-1', to: wish('banana') });
    expect(swapped.levels[0].name).toBe('banana in Bricks');
    expect(rowsOf(game.levels[0])).toMatch(/a--/);
    expect(rowsOf(swapped.levels[0])).toMatch(/c--/);
    expect(swapped.levels.slice(1).map(rowsOf)).toEqual(game.levels.slice(1).map(rowsOf));
  });

  test('no wall is too thin or too thick to be worth playing', () => {
    for (const seed of SEEDS) {
      const { levels } = assemble({ ...drawBrief(seed, 'breakout'), form: 'bricks' }, seed).game;
      for (const level of levels) {
        expect(countBricks(rowsOf(level)), level.name).toBeGreaterThanOrEqual(25);
        expect(countBricks(rowsOf(level)), level.name).toBeLessThan(160);
      }
    }
  });

  test('a named ball does not arm the hero', () => {
    const game = made('breakout', { shot: wish('coconut') });
    expect(game.cast.find(({ id }) => id === 'hero-shot')).toMatchObject({
      art: { id: 'coconut' },
      components: { ball: {} },
    });
    expect(heroAbilities(edited(game, { op: 'shot', to: wish('apple') }))).toEqual([]);
  });

  test('in pong the enemies take turns as the rival, and the boss comes last', () => {
    const { levels } = made('breakout', {
      form: 'pong',
      levels: 3,
      enemies: [wish('crab'), wish('owl')],
      boss: wish('shark'),
    });
    expect(levels.map(({ name }) => name.match(/crab|owl|shark/)[0])).toEqual(['crab', 'owl', 'shark']);
  });
});

test('a cannon of bubbles that is asked to fire something else says that it cannot', () => {
  const { notes } = applyEdits(made('bubble', { levels: 1 }), [{ op: 'shot', to: wish('apple') }]);
  expect(notes).toMatchObject([{ code: 'unsupported', about: expect.stringMatching(/^shooting apple$/i) }]);
});
