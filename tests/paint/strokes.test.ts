import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { KINDS } from '../../core/kinds/index.ts';
import { stockFor } from '../../core/paint/board.ts';
import { mendLevel } from '../../core/paint/mend.ts';
import { surveyLevel } from '../../core/paint/survey.ts';
import { suits } from '../../core/schema/footing.ts';
import { validate } from '../../core/validate.ts';
import { add, assign, count, edited, made, set, swap, total } from '../edit/games.ts';
import {
  board,
  box,
  cellOf,
  gameOf,
  move,
  paint,
  place,
  ring,
  shutIn,
  square,
  stroke,
  TILED,
  takeOut,
  thing,
  wallOf,
} from './strokes.ts';

const stranded = (game) => surveyLevel(game, 0).stranded;

describe.each(TILED)('in a %s', (kind) => {
  test('a new level has nothing out of reach', () => {
    expect(gameOf(kind).kind).toBe(kind);
    expect(surveyLevel(gameOf(kind), 0)).toMatchObject({ stranded: [], problem: null });
  });

  test('a hero who is painted over is moved clear', () => {
    const game = gameOf(kind);
    const after = stroke(game, paint(wallOf(game), square(cellOf(game, 'hero'), 2)));
    expect(cellOf(after, 'hero')).not.toEqual(cellOf(game, 'hero'));
    expect(suits(board(after), thing(after, 'hero'))).toBe(true);
  });

  test('a level that is shut is kept, marked, and mended only when asked', () => {
    const game = shutIn(gameOf(kind));
    expect(surveyLevel(game, 0).problem).not.toBeNull();
    expect(stranded(game)).toContain(thing(game, 'enemy').id);
    const harder = edited(game, set('difficulty', 4)).game;
    expect(harder.levels[0].tiles).toEqual(game.levels[0].tiles);
    expect(validate(applyEdits(game, mendLevel(game, 0), 'maker', { unfinished: true }).game)).toEqual([]);
  });

  test('random strokes never bury anyone', () => {
    const random = createRandom(1, kind);
    let game = gameOf(kind);
    for (let turn = 0; turn < 8; turn++) {
      const { things, tiles } = board(game);
      const loose = random.pick(things.filter(({ hidden, fixed }) => !hidden && !fixed));
      const anywhere = [random.int(0, tiles[0].length - 1), random.int(0, tiles.length - 1)];
      const tile = turn % 2 ? wallOf(game) : random.pick(KINDS[kind].easel.brushes).tile;
      game = stroke(game, paint(tile, square(cellOf(game, loose.id), random.int(1, 4))));
      game = stroke(game, move(loose.id, anywhere), place(random.pick(stockFor(game)).cast, anywhere));
      expect(suits(board(game), thing(game, 'hero'))).toBe(true);
    }
    expect(validate(game).filter(({ path }) => path.includes('actors'))).toEqual([]);
  });

  test('paint and placings outlast later changes', () => {
    const start = gameOf(kind);
    const [column, row] = cellOf(start, 'hero');
    const [foe, tile] = [thing(start, 'enemy'), kind === 'platformer' ? '=' : ':'];
    const painted = stroke(
      start,
      paint(tile, box(column + 2, row - 4, 3, 1)),
      move(foe.id, [column + 7, row + 1]),
      place(foe.cast, [column + 9, row + 1]),
    );
    const [{ tiles, actors }] = painted.levels;
    const mine = [actors.find(({ id }) => id === foe.id), actors.at(-1)];
    expect(tiles).not.toEqual(start.levels[0].tiles);
    const many = kind === 'survivor' ? 3000 : total(start, foe.cast) + 4;
    const changes = [
      set('difficulty', 5),
      set('difficulty', 1),
      add('boss'),
      count(foe.cast, many),
      count(foe.cast, 3),
      set('levels', 2),
      swap('hero', 'dog'),
      set('season', 'winter'),
    ];
    let game = painted;
    for (const change of changes) {
      const result = edited(game, change);
      game = result.game;
      // A platformer's new level goes before the boss's.
      const kept = game.levels.find((level) => tiles.every((line, at) => level.tiles[at]?.startsWith(line)));
      expect(kept?.actors, JSON.stringify(change)).toEqual(expect.arrayContaining(mine));
    }
    expect(validate(game)).toEqual([]);
    expect(edited(painted, { op: 'lay-out' }).notes).toHaveLength(1);
  });

  test('the hero cannot be taken out, or left with no room', () => {
    const game = gameOf(kind);
    expect(() => stroke(game, takeOut(thing(game, 'hero').id))).toThrow(/cannot do without/);
    if (kind !== 'farm') expect(() => stroke(game, paint('#', box(0, 0, 400, 70)))).toThrow(/no room/);
  });
});

describe('from the side', () => {
  const game = () => made({ levels: 1 });

  test("what can be reached goes by the hero's own jump", () => {
    const [column, row] = cellOf(game(), 'hero');
    const high = stroke(game(), place('pickup-1', [column, row - 7]));
    const { id } = high.levels[0].actors.at(-1);
    expect(stranded(high)).toEqual([]);
    const lowJump = applyEdits(high, [assign('hero.jump.heightTiles', 2), paint('.', [[0, 0]])], 'maker', {
      unfinished: true,
    }).game;
    expect(stranded(lowJump)).toContain(id);
    expect(stranded(stroke(lowJump, paint('H', box(column, row - 7, 1, 8))))).not.toContain(id);
  });

  test('an enemy in a sealed box is out of reach, though the floor beneath it is not', () => {
    const [column, row] = cellOf(game(), 'hero');
    const roof = ring([column + 4, row - 5], 2);
    const boxed = stroke(game(), paint('#', roof), place('enemy-1', [column + 4, row - 5]));
    expect(stranded(boxed)).toContain(boxed.levels[0].actors.at(-1).id);
  });

  test('a walker lands on the floor, and follows it down when it is rubbed out', () => {
    const [column, row] = cellOf(game(), 'hero');
    const onLedge = stroke(game(), paint('=', box(column + 3, row - 2, 3, 1)), place('enemy-1', [column + 4, row - 9]));
    const { id } = onLedge.levels[0].actors.at(-1);
    expect(cellOf(onLedge, id)).toEqual([column + 4, row - 3]);
    expect(cellOf(stroke(onLedge, paint('.', box(column + 3, row - 2, 3, 1))), id)).toEqual([column + 4, row]);
  });

  test('all beyond a gate is out of reach once its key is', () => {
    const locked = made({ levels: 1, ideas: { keys: true } });
    expect(stranded(locked)).toEqual([]);
    const key = thing(locked, 'key');
    const after = stroke(locked, move(key.id, cellOf(locked, 'exit')));
    expect(stranded(after)).toEqual(expect.arrayContaining([key.id, thing(locked, 'exit').id]));
  });

  test('a lift that is added has somewhere to go, and takes its route along', () => {
    const lifted = stroke(game(), place('lift', [10, 10]));
    const { id, travel } = board(lifted).things.at(-1);
    expect(travel.x).toBeGreaterThan(0);
    expect(thing(stroke(lifted, move(id, [14, 8])), id)).toMatchObject({ x: 14 * 16 + 8, travel });
  });

  test('an arena comes after the whole level, wherever the exit was moved to', () => {
    const plain = gameOf('platformer');
    const moved = stroke(plain, move(thing(plain, 'exit').id, [40, 2]));
    const { game: after, notes } = edited(moved, add('boss'));
    expect(after.levels[0].tiles.map((row) => row.slice(0, plain.levels[0].tiles[0].length))).toEqual(
      plain.levels[0].tiles,
    );
    expect(notes).toHaveLength(1);
  });
});

describe('from above', () => {
  test('the house takes its door along, and the stall its seeds', () => {
    const farm = gameOf('farm');
    const after = stroke(farm, move('house-1', [20, 26]), move('stall-1', [30, 25]));
    const shift = (id) => [thing(after, id).x - thing(farm, id).x, thing(after, id).y - thing(farm, id).y];
    expect(shift('house-1')).not.toEqual([0, 0]);
    expect([shift('door-in'), shift('crop')]).toEqual([shift('house-1'), shift('stall-1')]);
    const { door } = after.levels[0].actors.find(({ id }) => id === 'door-out').components;
    expect([door.toX, door.toY]).toEqual([thing(after, 'house').x, thing(after, 'house').y + 11]);
    expect(validate(after)).toEqual([]);
  });

  test('a flood goes round the buildings, and a farm without a field gets one when mended', () => {
    const farm = gameOf('farm');
    const flooded = stroke(farm, paint('~', square(cellOf(farm, 'house'), 4)));
    expect(thing(flooded, 'house')).toEqual(thing(farm, 'house'));
    const bare = stroke(
      flooded,
      paint(
        '.',
        box(0, 0, 44, 28).filter(([x, y]) => farm.levels[0].tiles[y][x] === ','),
      ),
    );
    expect(validate(applyEdits(bare, mendLevel(bare, 0), 'maker', { unfinished: true }).game)).toEqual([]);
  });

  test.each(['topdown', 'survivor'])('the outer wall of a %s cannot be rubbed out', (kind) => {
    const { tiles } = stroke(gameOf(kind), paint('.', box(0, 0, 130, 70))).levels[0];
    expect([tiles[0], tiles.at(-1), ...tiles.map((row) => row[0] + row.at(-1))].join('')).toMatch(/^#+$/);
    expect(tiles.join('')).not.toMatch(/[~:]/);
  });
});
