import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { castInPlay, placedActors } from '../../core/assemble/cast.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { allCells, isOpen, reachOf } from '../../core/kinds/grid/board.ts';
import { KINDS } from '../../core/kinds/index.ts';
import { MAZE_STYLE } from '../../core/kinds/maze/style.ts';
import { SNAKE_STYLE } from '../../core/kinds/snake/style.ts';
import { around, cellOf, keyOf, plus, SIDES } from '../../core/kinds/topdown/grid.ts';
import { mendLevel } from '../../core/paint/mend.ts';
import { settleStroke } from '../../core/paint/stroke.ts';
import { Game } from '../../core/schema/game.ts';
import { countCast } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { assembled, made, wish } from '../arcade/games.ts';
import { randomEdit } from '../edit/random-edit.ts';
import { swept } from '../sweep.ts';

const seeds = (all, usually) => swept([...Array(all).keys()], usually);

describe.each([
  ['maze', MAZE_STYLE],
  ['snake', SNAKE_STYLE],
])('a %s', (kind, style) => {
  test.each(seeds(40, 6))('from brief %i is whole, settled, and has or notes all whom it names', (seed) => {
    const brief = drawBrief(seed, kind);
    const { game, notes } = assembled(kind, brief, seed);
    expect(validate(Game.parse(game))).toEqual([]);
    const again = structuredClone(game);
    style.finish(again);
    expect(again).toEqual(game);
    const counts = countCast(game);
    for (const { name, count } of [brief.enemies, brief.pickups, brief.hazards, brief.friend].flat().filter(Boolean)) {
      const met = game.cast.filter((member) => member.name === name).map(({ id }) => counts.get(id));
      const isDone = count ? met.includes(count) : met.length > 0;
      expect(isDone || notes.some(({ about }) => about === name), name).toBe(true);
    }
  });

  test.each(seeds(10, 2))('stays whole through chain %i of random Edits', (seed) => {
    const random = createRandom(seed);
    let game = made(kind, { levels: 2 }, seed);
    for (let step = 0; step < 20; step++) {
      const edit = randomEdit(game, random);
      game = applyEdits(game, [edit]).game;
      expect(validate(Game.parse(game)), JSON.stringify(edit)).toEqual([]);
      expect(game.cast).toEqual(castInPlay(game.cast, game.levels));
    }
  });

  test('keeps a pickup that the maker moved when there are to be fewer', () => {
    const game = made(kind, { levels: 1 });
    const [first, ...others] = game.levels[0].actors.filter(({ cast }) => cast === 'pickup-1');
    const { id } = others.at(-1);
    const move = { op: 'move', level: 'level-1', actor: id, x: first.x, y: first.y };
    const fewer = applyEdits(applyEdits(game, [move]).game, [{ op: 'count', cast: 'pickup-1', count: 1 }]).game;
    expect(fewer.levels[0].actors.filter(({ cast }) => cast === 'pickup-1')).toMatchObject([{ id }]);
  });

  test.each(['pickup', 'hero'])('whose %s is walled in by the painter is found out, and mended', (role) => {
    const game = made(kind, { levels: 1 });
    const shut = cellOf(placedActors(game.cast, game.levels[0]).findLast((actor) => actor.role === role));
    const cells = around(shut)
      .filter((cell) => keyOf(cell) !== keyOf(shut))
      .map(({ x, y }) => [x, y]);
    const stroke = settleStroke(game, 0, [{ op: 'paint', level: 'level-1', tile: '+', cells }]);
    const painted = applyEdits(game, stroke, 'maker', { unfinished: true }).game;
    expect(validate(painted)).toMatchObject([{ code: role === 'hero' ? 'hero-stranded' : 'unreachable-food' }]);
    expect(validate(applyEdits(painted, mendLevel(painted, 0)).game)).toEqual([]);
  });
});

test.each(seeds(20, 3))('maze %i has no dead end outside its den, and a new idea in each level', (seed) => {
  const game = made('maze', { difficulty: (seed % 5) + 1 }, seed);
  expect(new Set(game.levels.map(({ idea }) => idea)).size).toBe(4);
  for (const level of game.levels) {
    const reach = reachOf(level, placedActors(game.cast, level));
    const corridors = allCells(level).filter(
      (cell) => reach.has(keyOf(cell)) && level.tiles[cell.y][cell.x] === '.' && cell.x % 30 !== 0,
    );
    expect(corridors.length).toBeGreaterThan(100);
    expect(corridors.filter((cell) => SIDES.filter((side) => isOpen(level, plus(cell, side))).length < 2)).toEqual([]);
  }
});

test('four chasers of one sort have four temperaments and four looks, unless the maker chose their colour', () => {
  const [plain, black] = [{}, { tint: 'black' }].map((art) =>
    made('maze', { levels: 1, enemies: [{ name: 'Cat', art: { id: 'cat', ...art }, count: 4 }] }),
  );
  const tempers = placedActors(plain.cast, plain.levels[0]).flatMap(({ components }) => components.temper ?? []);
  expect(new Set(tempers.map(({ temperament }) => temperament)).size).toBe(4);
  const looks = (game) => Object.keys(KINDS.maze.sprites(game)).filter((id) => !id.includes('/'));
  expect([looks(plain).length, looks(black)]).toEqual([4, ['enemy-1@afraid']]);
});

test('keys that the maker named are those that open the way out, and they go with the goal otherwise', () => {
  const named = made('maze', { levels: 1, goal: 'exit', pickups: [wish('key')] });
  expect(named.cast.filter(({ components }) => components.opener?.sort === 'key').map(({ id }) => id)).toEqual([
    'pickup-1',
  ]);
  const quest = applyEdits(made('maze', { levels: 1 }), [{ op: 'set', field: 'goal', value: 'exit' }]).game;
  const back = applyEdits(quest, [{ op: 'set', field: 'goal', value: 'clear' }]).game;
  const ends = (game) => ['key', 'exit'].map((id) => countCast(game).get(id) ?? 0);
  expect([ends(quest), ends(back)]).toEqual([
    [2, 1],
    [0, 0],
  ]);
});

test.each([
  ['snake', 'tube'],
  ['caterpillar', 'beads'],
  ['dachshund', 'stretch'],
  ['train', 'carriages'],
  ['duck', 'young'],
  ['pizza', 'young'],
])('a %s has a tail of the sort %s, within a palette of four greens', (id, sort) => {
  const game = made('snake', { levels: 1, hero: wish(id), palette: 'handheld' });
  const sprites = KINDS.snake.sprites(game);
  expect(Object.keys(sprites)).toContain(`hero@${sort}`);
  const colours = new Set(Object.values(sprites).flatMap(({ sheet }) => [...sheet.pixels].filter(Boolean)));
  expect([2, 3, 4]).toContain(colours.size);
});

test('living food runs, and other food only if the maker asks', () => {
  const speeds = (asked) =>
    made('snake', { levels: 1, pickups: [wish('mouse'), wish('apple')], ...asked })
      .cast.filter(({ role }) => role === 'pickup')
      .map(({ components }) => components.morsel.speed > 0);
  expect([speeds({}), speeds({ foodMoves: true })]).toEqual([
    [true, false],
    [true, true],
  ]);
});
