import { TILE } from '../../../assets-gen/look.ts';
import type { FlapMove, RunMove } from '../../schema/catalogue/runner.ts';
import type { Game, Level } from '../../schema/game.ts';
import { pillarTiles } from './gaps.ts';
import { type Stroke, WAYS } from './line.ts';
import { cuesOf } from './track.ts';
import { waysThrough } from './ways.ts';

/** Three numbers for each move. A run has where to press, where to let go, and 1 to jump or 0 to slide. */
export function guide(game: Game, level: Level): number[] {
  if (game.form === 'flap') {
    // A flight has 0, where the gap ends, and its height.
    return cuesOf<FlapMove>(level).flatMap(({ move, x, y }) => [0, x + (pillarTiles(move) * TILE) / 2 + 8, y]);
  }
  return waysThrough(game, level).flatMap(({ cue, way }) => {
    const stroke: Stroke | undefined = (way ?? WAYS[cue.move as RunMove])?.stroke;
    return stroke ? [cue.x + stroke.from, Math.round(cue.x + stroke.to), Number(stroke.button === 'jump')] : [];
  });
}
