import { createImage } from '../../../assets-gen/image.ts';
import { TILE } from '../../../assets-gen/look.ts';
import { themeFor } from '../../../assets-gen/palette/theme.ts';
import { cellsOf, LAND } from '../../kinds/farm/grid.ts';
import { ROOM } from '../../kinds/farm/yards.ts';
import type { Looks } from '../../pack/bundle.ts';
import { landPicture } from '../../pack/farm-scenery.ts';
import { type Game, Tile } from '../../schema/game.ts';
import { type ArtFolder, artPath } from './art-folder.ts';
import { featureSheet, type Sheet, type SheetTile, type Tiling } from './tiling.ts';
import { construct } from './values.ts';

const { empty, solid, floor, fence, unbuiltFence } = Tile.enum;

const DARK_PICTURE = 'props/dark';
/** Where the first cell of floor is in the room. */
const FLOOR_CORNER = cellsOf(ROOM, floor)[0] ?? { x: 0, y: 0 };
/** The frame of a fence that joins both of its neighbours in a row. */
const RAIL_FRAME = 10;
const FAINT = { modulate: construct('Color', 1, 1, 1, 0.4) };

/** The land is painted whole, so its picture is its sheet: each cell is a tile, which can be painted anywhere. */
export function farmTiling(game: Game, art: ArtFolder, { props }: Looks): Tiling {
  const rows = game.levels[0]?.tiles ?? [];
  const land: Sheet = { name: 'Land', path: artPath(landPicture(game.look.season)) };
  const room: Sheet = { name: 'Room', path: artPath('props/room') };
  const dark: SheetTile = { sheet: { name: 'Dark', path: artPath(DARK_PICTURE) }, x: 0, y: 0, mark: solid };
  const darkness = createImage(TILE, TILE);
  darkness.pixels.fill(themeFor(game.look).ink);
  art.picture(darkness, DARK_PICTURE);

  const [first = FLOOR_CORNER] = cellsOf(rows, floor);
  const cells = rows.map((row, y) =>
    [...row].map((character, x): SheetTile => {
      const mark = Tile.parse(character);
      if (y < LAND.rows) return { sheet: land, x, y, mark: mark === fence || mark === unbuiltFence ? empty : mark };
      const inRoom = { x: x - first.x + FLOOR_CORNER.x, y: y - first.y + FLOOR_CORNER.y };
      return ROOM[inRoom.y]?.[inRoom.x] ? { sheet: room, ...inRoom, mark } : dark;
    }),
  );
  return {
    tiles: [...new Set(cells.flat())],
    terrains: [],
    ground: (_level, x, y) => cells[y]?.[x],
    features: [
      { sheet: featureSheet('Fence', props?.['fence@0']), x: RAIL_FRAME, y: 0, mark: fence },
      {
        sheet: featureSheet('Fence to be built', props?.['fence@0']),
        x: RAIL_FRAME,
        y: 0,
        mark: unbuiltFence,
        data: FAINT,
      },
    ],
  };
}
