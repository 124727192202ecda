import { memoise } from '../../assets-gen/memoise.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { makeGame } from '../../core/make.ts';
import { boardOf } from '../../core/paint/board.ts';
import { settleStroke } from '../../core/paint/stroke.ts';
import { cellsOfRegion, cellUnder } from '../../core/schema/footing.ts';

export const SENTENCES = {
  platformer: 'a fox collects cookies and avoids crabs, 1 level, no boss',
  topdown: 'a top-down dungeon with a knight and skeletons, 1 level',
  farm: 'a farm with cows and crows',
  survivor: 'a vampire survivors game with a cat and bats',
};
export const TILED = Object.keys(SENTENCES);

export const gameOf = memoise(4, (kind) => makeGame(SENTENCES[kind], 3).game, String);

export const board = (game) => boardOf(game, game.levels[0]);
export const thing = (game, wanted) =>
  board(game).things.find(({ id, cast, role }) => [id, cast, role].includes(wanted));
export const cellOf = (game, wanted) => cellUnder(thing(game, wanted));

const level = 'level-1';
const feet = ([column, row]) => ({ x: column * 16 + 8, y: row * 16 + 12 });
export const paint = (tile, cells) => ({ op: 'paint', level, tile, cells });
export const move = (actor, cell) => ({ op: 'move', level, actor, ...feet(cell) });
export const place = (cast, cell) => ({ op: 'place', level, cast, ...feet(cell) });
export const takeOut = (actor) => ({ op: 'take-out', level, actor });

export const box = (x, y, width, height) => cellsOfRegion({ x, y, width, height }).filter((at) => Math.min(...at) >= 0);
export const square = ([column, row], reach) => box(column - reach, row - reach, reach * 2 + 1, reach * 2 + 1);
export const ring = ([column, row], reach) =>
  square([column, row], reach).filter(([x, y]) => Math.max(Math.abs(x - column), Math.abs(y - row)) === reach);

/** As the painter's route makes one. */
export function stroke(game, ...edits) {
  return applyEdits(game, settleStroke(game, 0, edits), 'maker', { unfinished: true }).game;
}

export const wallOf = ({ kind }) => (kind === 'farm' ? '~' : '#');

/** The hero cannot get out. From the side, the wall is too high to get over. */
export function shutIn(game) {
  const [column, row] = cellOf(game, 'hero');
  const cells = game.kind === 'platformer' ? box(column + 6, 0, 2, 26) : ring([column, row], 2);
  const walled = stroke(game, paint(wallOf(game), cells));
  if (game.kind !== 'farm') return walled;
  // Paint goes round the house, so the farmer is taken out to the open first.
  const away = stroke(game, move('hero', [column, row + 4]));
  return stroke(away, paint('~', ring(cellOf(away, 'hero'), 1)));
}
