import { blit, createImage, type Image } from '../../../assets-gen/image.ts';
import { TILE, VIEW_HEIGHT } from '../../../assets-gen/look.ts';
import { paintBackdrop } from '../../../assets-gen/scenery/backdrop.ts';
import { Grid } from '../../../assets-gen/scenery/ground/grid.ts';
import { paintTerrain } from '../../../assets-gen/scenery/terrain.ts';
import type { Terrain } from '../../../assets-gen/scenery/types.ts';
import type { Looks } from '../../pack/bundle.ts';
import {
  backdropPicture,
  GROUND_PICTURE,
  PROPS_PICTURE,
  paintSideTerrain,
  plainGround,
} from '../../pack/side-scenery.ts';
import { type Game, type Level, Tile } from '../../schema/game.ts';
import { type ArtFolder, artPath } from './art-folder.ts';
import { LOCKED, PREVIEW } from './editor-marks.ts';
import type { TextResource } from './text-resource.ts';
import { featureSheet, type Sheet, type SheetTile, type Tiling } from './tiling.ts';
import { construct, type Properties, vector } from './values.ts';

const { solid, ledge, ladder, water, updraft, ice, beltLeft, beltRight, secret } = Tile.enum;

const TERRAINS = [
  { name: 'Ground', mark: solid, sides: { right: [1, 0], bottom: [0, 1], left: [-1, 0], top: [0, -1] } },
  { name: 'Ledge', mark: ledge, sides: { right: [1, 0], left: [-1, 0] } },
] as const;

/** Has ground with each of its sixteen sets of open sides, and a ledge with each of its four. */
const BRUSH = [
  '.......',
  '.###.#.',
  '.###.#.',
  '.###.#.',
  '.......',
  '.###.#.',
  '.......',
  '.......',
  '.===.=.',
  '.......',
  '.......',
];
const BRUSH_PICTURE = 'ground/brush';

/** `view/tile_view.gd` draws these. */
const FEATURES: [name: string, picture: string, mark: Tile, mirrored?: Tile][] = [
  ['Ladder', 'ladder-tile', ladder],
  ['Water', 'water-tile', water],
  ['Updraft', 'updraft-tile', updraft],
  ['Ice', 'ice-tile', ice],
  ['Belt', 'belt-tile', beltRight, beltLeft],
  ['Secret', 'hollow-tile', secret],
];

export function sideTiling(game: Game, art: ArtFolder, { sprites }: Looks): Tiling {
  const terrain = paintSideTerrain(game);
  const sheet: Sheet = { name: 'Ground', path: artPath(GROUND_PICTURE) };
  const grids = game.levels.map(({ tiles }) => new Grid(plainGround(tiles)));
  const used = new Map<number, SheetTile>();
  const indexAt = (level: number, x: number, y: number): number =>
    terrain.levels[level]?.cells[y * (grids[level]?.columns ?? 0) + x] ?? -1;
  for (const [level, grid] of grids.entries()) {
    for (const { x, y } of cellsOf(grid)) {
      const index = indexAt(level, x, y);
      if (index < 0 || used.has(index)) continue;
      // The brush redraws the neighbours of what it paints, and is never to pick these: their shading fits one place.
      const { mark, data } = terrainAt(grid, x, y);
      used.set(index, { sheet, ...placeIn(terrain.tiles, index), mark, data: data && { ...data, probability: 0 } });
    }
  }
  return {
    tiles: [...used.values(), ...brushTiles(game, art)],
    terrains: TERRAINS.map(({ name }) => name),
    ground: (level, x, y) => used.get(indexAt(level, x, y)),
    features: FEATURES.flatMap(([name, picture, mark, mirrored]) => {
      const tile = { sheet: featureSheet(name, sprites[picture]), x: 0, y: 0, mark };
      return mirrored ? [tile, { ...tile, mark: mirrored, mirrored: true }] : [tile];
    }),
    decorate(scene, level, index) {
      addBackdrop(scene, game, level);
      addProps(scene, terrain, index);
    },
  };
}

function cellsOf({ columns, rows }: Grid): { x: number; y: number }[] {
  return Array.from({ length: columns * rows }, (_, cell) => ({ x: cell % columns, y: Math.floor(cell / columns) }));
}

function placeIn({ width }: Image, index: number): { x: number; y: number } {
  return { x: index % (width / TILE), y: Math.floor(index / (width / TILE)) };
}

function terrainAt(grid: Grid, x: number, y: number): { mark: Tile; data: Properties | undefined } {
  const terrain = TERRAINS.findIndex(({ mark }) => mark === grid.cell(x, y));
  const { mark = Tile.enum.empty, sides } = TERRAINS[terrain] ?? {};
  if (!sides) return { mark, data: undefined };
  const joins = Object.entries(sides)
    .filter(([, [across, down]]) => grid.cell(x + across, y + down) === mark)
    .map(([side]) => [`terrains_peering_bit/${side}_side`, terrain]);
  return { mark, data: { terrain_set: 0, terrain, ...Object.fromEntries(joins) } };
}

function brushTiles({ look, seed }: Game, art: ArtFolder): SheetTile[] {
  const { tiles, levels } = paintTerrain(look, seed, [BRUSH]);
  const grid = new Grid(BRUSH);
  const sheet: Sheet = { name: 'Brush', path: artPath(BRUSH_PICTURE) };
  // The last two rows are a pit's.
  const picture = createImage(grid.columns * TILE, (grid.rows - 2) * TILE);
  const drawn = cellsOf(grid).flatMap(({ x, y }, cell) => {
    const index = levels[0]?.cells[cell] ?? -1;
    if (index < 0 || y * TILE >= picture.height) return [];
    const from = placeIn(tiles, index);
    blit(picture, tiles, x * TILE, y * TILE, { x: from.x * TILE, y: from.y * TILE, width: TILE, height: TILE });
    return { sheet, x, y, ...terrainAt(grid, x, y) };
  });
  art.picture(picture, BRUSH_PICTURE);
  return drawn;
}

/** The game scrolls these with the camera. The editor shows them as they are at the bottom of the level. */
function addBackdrop(scene: TextResource, { look, seed }: Game, { tiles }: Level): void {
  const [width, top] = [(tiles[0]?.length ?? 0) * TILE, tiles.length * TILE - VIEW_HEIGHT];
  scene.node({ name: 'Backdrop', type: 'Node2D', parent: '.', ...PREVIEW }, LOCKED);
  for (const [index, { image, y }] of paintBackdrop(look, seed).entries()) {
    scene.node(
      { name: `Layer${index + 1}`, type: 'Sprite2D', parent: 'Backdrop' },
      {
        texture_repeat: 2,
        position: vector({ x: 0, y: top + y }),
        texture: scene.link('Texture2D', artPath(backdropPicture(index))),
        centered: false,
        region_enabled: true,
        region_rect: construct('Rect2', 0, 0, width, Math.min(image.height, VIEW_HEIGHT - y)),
        ...LOCKED,
      },
    );
  }
}

function addProps(scene: TextResource, { levels, propRegions }: Terrain, level: number): void {
  scene.node({ name: 'Props', type: 'Node2D', parent: '.' });
  for (const [index, prop] of (levels[level]?.props ?? []).entries()) {
    const { x = 0, y = 0, width = 0, height = 0 } = propRegions[prop.region] ?? {};
    scene.node(
      { name: `Prop${index + 1}`, type: 'Sprite2D', parent: 'Props' },
      {
        position: vector(prop),
        texture: scene.link('Texture2D', artPath(PROPS_PICTURE)),
        centered: false,
        region_enabled: true,
        region_rect: construct('Rect2', x, y, width, height),
      },
    );
  }
}
