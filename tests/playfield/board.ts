import { boardParts } from '../../core/kinds/playfield/grounds.ts';
import { made, wish } from '../arcade/games.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';

export const [JUMP, ACTION] = [1, 2];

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
