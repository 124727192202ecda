import { blit, createImage } from '../../../assets-gen/image.ts';
import { TILE } from '../../../assets-gen/look.ts';
import { tileRegion } from '../../../assets-gen/overhead/flatten.ts';
import type { Overhead } from '../../../assets-gen/overhead/paint.ts';
import { Survey } from '../../../assets-gen/overhead/survey.ts';
import { FLOOR_PICTURE, paintLevelsFromAbove } from '../../pack/overhead-scenery.ts';
import { type Game, Tile } from '../../schema/game.ts';
import { type ArtFolder, artPath } from './art-folder.ts';
import { LOCKED } from './editor-marks.ts';
import { markTiles } from './mark-tiles.ts';
import type { Sheet, SheetTile, Tiling } from './tiling.ts';
import { construct } from './values.ts';

const LAND_PICTURE = 'ground/land';
const STANDING_PICTURE = 'ground/standing';
const SHEET_COLUMNS = 64;
/** Holds any prop. */
const PROP_FRAME = 64;
const PROPS_ACROSS = 8;

/** The floor is one repeating picture, with the painted tiles over it and the props as a layer of large tiles. */
export function overheadTiling(game: Game, art: ArtFolder): Tiling {
  const overhead = paintLevelsFromAbove(game);
  const sheet: Sheet = { name: 'Land', path: artPath(LAND_PICTURE) };
  const surveys = game.levels.map(({ tiles }) => new Survey(tiles, false));
  // One picture may serve several marks, and a tile has only one.
  const used = new Map<string, SheetTile & { painted: number }>();
  const cells = surveys.map((survey, level) =>
    Array.from(overhead.maps[level]?.tiles ?? [], (painted, cell) => {
      const mark = survey.at(cell % survey.columns, Math.floor(cell / survey.columns));
      const place = { x: used.size % SHEET_COLUMNS, y: Math.floor(used.size / SHEET_COLUMNS) };
      const tile = used.get(mark + painted) ?? { sheet, ...place, mark: Tile.parse(mark), painted };
      used.set(mark + painted, tile);
      return tile;
    }),
  );
  const picture = createImage(SHEET_COLUMNS * TILE, Math.ceil(used.size / SHEET_COLUMNS) * TILE);
  for (const { x, y, painted } of used.values())
    if (painted >= 0) blit(picture, overhead.tiles, x * TILE, y * TILE, tileRegion(overhead, painted));
  art.picture(picture, LAND_PICTURE);

  const [block] = markTiles(game, art, [Tile.enum.solid]);
  const props = propTiles(overhead, art);
  const cellAt = (level: number, x: number, y: number): number => y * (surveys[level]?.columns ?? 0) + x;
  return {
    tiles: [...used.values(), ...props],
    terrains: [],
    ground: (level, x, y) => cells[level]?.[cellAt(level, x, y)],
    features: block ? [block] : [],
    featureAt: (level, x, y) => (surveys[level]?.lone.has(surveys[level].index(x, y)) ? block : undefined),
    propAt: (level, x, y) => props[((overhead.maps[level]?.props[cellAt(level, x, y)] ?? 0) & 255) - 1],
    decorate(scene, { tiles }) {
      scene.node(
        { name: 'Floor', type: 'Sprite2D', parent: '.' },
        {
          texture_repeat: 2,
          texture: scene.link('Texture2D', artPath(FLOOR_PICTURE)),
          centered: false,
          region_enabled: true,
          region_rect: construct('Rect2', 0, 0, (tiles[0]?.length ?? 0) * TILE, tiles.length * TILE),
          ...LOCKED,
        },
      );
    },
  };
}

function propTiles({ props, propRegions }: Overhead, art: ArtFolder): SheetTile[] {
  const sheet: Sheet = { name: 'Props', path: artPath(STANDING_PICTURE), frame: { x: PROP_FRAME, y: PROP_FRAME } };
  const picture = createImage(PROPS_ACROSS * PROP_FRAME, Math.ceil(propRegions.length / PROPS_ACROSS) * PROP_FRAME);
  const tiles = propRegions.map((region, index): SheetTile => {
    const [x, y] = [index % PROPS_ACROSS, Math.floor(index / PROPS_ACROSS)];
    blit(picture, props, x * PROP_FRAME, y * PROP_FRAME, region);
    // Godot centres a tile on its cell, and then takes its origin away.
    const centred = (TILE - PROP_FRAME) / 2;
    const origin = construct('Vector2i', centred - region.left, centred - region.top);
    return { sheet, x, y, mark: Tile.enum.empty, data: { texture_origin: origin } };
  });
  art.picture(picture, STANDING_PICTURE);
  return tiles;
}
