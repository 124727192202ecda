import { assemble } from '../../core/assemble/assemble.ts';
import { boardParts } from '../../core/kinds/playfield/grounds.ts';
import { Brief } from '../../core/schema/brief.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';

export const [JUMP, ACTION] = [1, 2];
export const wish = (id, count?) => ({ art: { id }, name: id, ...(count && { count }) });
export const made = (kind, brief = {}, seed = 7) =>
  assemble(Brief.parse({ kind, language: 'en', ...brief }), seed).game;
export const partsOf = (game, id) => game.cast.find((member) => member.id === id).components;

export function rowsOf(level) {
  const { bubbleBoard, brickWall } = boardParts(level);
  return (bubbleBoard ?? brickWall).rows;
}

/** One level with these rows, and nobody on it but those whom the brief names. */
export function board(kind, rows, brief = {}, change = (_game) => {}) {
  const game = made(kind, { levels: 1, place: 'meadow', hero: wish('cat'), enemies: [], pickups: [], ...brief });
  const { bubbleBoard, brickWall } = boardParts(game.levels[0]);
  (bubbleBoard ?? brickWall).rows = rows;
  change(game);
  return game;
}

const playedTogether = batched((cases) => drive('playfield', { cases }));

/**
 * Declares a test of `{ game, steps, assisted? }`, and hands `check` how things stand after each step. A step lasts
 * `ticks`, or `until` an event, and may `press` a button, hold `x` or `aim` at a point. Beforehand it may `load` a
 * bubble, put the `ball` at `[x, y, across, down]` or `drop` something over the paddle. A file's cases share one engine.
 */
export function played(name, oneCase, check) {
  playedTogether(name, [oneCase], (steps) => check(...steps));
}
