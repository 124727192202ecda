import { createImage, fill } from '../../../assets-gen/image.ts';
import { TILE } from '../../../assets-gen/look.ts';
import { themeFor } from '../../../assets-gen/palette/theme.ts';
import { type Game, Tile } from '../../schema/game.ts';
import { type ArtFolder, artPath } from './art-folder.ts';
import type { Sheet, SheetTile } from './tiling.ts';

const MARKS_PICTURE = 'ground/marks';

/** Tiles for marks that have no picture of their own. They show only in the editor: as a frame, or if empty as a dot. */
export function markTiles({ look }: Game, art: ArtFolder, marks: readonly Tile[]): SheetTile[] {
  const sheet: Sheet = { name: 'Marks', path: artPath(MARKS_PICTURE), drawnByGame: true };
  const picture = createImage(marks.length * TILE, TILE);
  const tiles = marks.map((mark, x) => {
    const isEmpty = mark === Tile.enum.empty;
    fill(picture, { x: x * TILE, y: 0, width: isEmpty ? 1 : TILE, height: isEmpty ? 1 : TILE }, themeFor(look).accent);
    fill(picture, { x: x * TILE + 1, y: 1, width: TILE - 2, height: TILE - 2 }, 0);
    return { sheet, x, y: 0, mark };
  });
  art.picture(picture, MARKS_PICTURE);
  return tiles;
}
