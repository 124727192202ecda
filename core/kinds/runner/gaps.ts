import { TILE } from '../../../assets-gen/look.ts';
import type { FlapMove } from '../../schema/catalogue/runner.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';

export const FLOOR_ROW = 15;
/** By difficulty, the width of a pit and the height of a gate. */
export const PIT_TILES = [3, 3, 4, 4, 5];
export const GATE_TILES = [7, 6, 5, 5, 5];

export function pillarTiles(move: FlapMove): number {
  return move === 'pipe' ? 7 : 3;
}

/** The first of `size` cells round a point. Odd and even sizes round opposite ways, so that nothing creeps. */
function firstCell(middle: number, size: number): number {
  return (size % 2 ? Math.floor : Math.ceil)(middle / TILE - size / 2);
}

/** Cuts every pit or gate to the size that the difficulty and the maker ask for, and centres its cue. */
export function cutGaps({ form, difficulty, cast, levels }: Plan, level: Level): void {
  const share = (cast.find(({ role }) => role === 'hero')?.components.sprint?.gapPercent ?? 100) / 100;
  const sized = (usual: number[], least: number, most: number): number =>
    Math.min(most, Math.max(least, Math.round((usual[difficulty - 1] ?? least) * share)));
  const rows = level.tiles.map((row) => [...row]);
  // The gates before the game's first checkpoint are wider.
  const lessonEnd = level === levels[0] ? (level.actors.find((actor) => actor.cast === 'checkpoint')?.x ?? 0) : 0;
  for (const cue of level.actors) {
    const move = cue.components?.cue?.move;
    if (form === 'flap' && move && ['gate', 'pipe', 'hang', 'stack'].includes(move)) {
      const size = sized(GATE_TILES, 4, 10) + Number(cue.x < lessonEnd);
      const [top, width] = [firstCell(cue.y, size), pillarTiles(move as FlapMove)];
      cue.y = (top + size / 2) * TILE;
      const left = firstCell(cue.x, width);
      for (const [index, row] of rows.slice(0, FLOOR_ROW).entries()) {
        const isSolid = (index < top && move !== 'stack') || (index >= top + size && move !== 'hang');
        row.fill(isSolid ? '#' : '.', left, left + width);
      }
    } else if (move === 'gap' || move === 'dive' || move === 'climb') {
      const size = Math.min(sized(PIT_TILES, 2, 5), move === 'climb' ? 4 : 5);
      const [near, far] = [Math.floor(cue.x / TILE) - 4, Math.ceil(cue.x / TILE) + 3];
      const left = firstCell(cue.x, size);
      cue.x = (left + size / 2) * TILE;
      for (const row of rows) {
        row.fill(row[near] ?? '.', near, left);
        row.fill('.', left, left + size);
        row.fill(row[far] ?? '.', left + size, far);
      }
    }
  }
  level.tiles = rows.map((row) => row.join(''));
}
