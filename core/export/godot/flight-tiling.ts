import { paintFlightView } from '../../pack/action-posters.ts';
import { type Game, Tile } from '../../schema/game.ts';
import { type ArtFolder, artPath } from './art-folder.ts';
import { LOCKED, PREVIEW } from './editor-marks.ts';
import { markTiles } from './mark-tiles.ts';
import type { Tiling } from './tiling.ts';

const PREVIEW_PICTURE = 'backdrop/preview';

/** The game scrolls a flight's scenery by itself, so its tiles only mark out the field. */
export function flightTiling(game: Game, art: ArtFolder): Tiling {
  const marks = Tile.options.filter((mark) => game.levels.some(({ tiles }) => tiles.some((row) => row.includes(mark))));
  const tiles = markTiles(game, art, marks);
  art.picture(paintFlightView(game), PREVIEW_PICTURE);
  return {
    tiles,
    terrains: [],
    ground: (level, x, y) => tiles.find(({ mark }) => mark === game.levels[level]?.tiles[y]?.[x]),
    features: [],
    decorate(scene) {
      scene.node(
        { name: 'Backdrop', type: 'Sprite2D', parent: '.', ...PREVIEW },
        { texture: scene.link('Texture2D', artPath(PREVIEW_PICTURE)), centered: false, ...LOCKED },
      );
    },
  };
}
