import type { Strip } from '../../assets-gen/farm/types.ts';
import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { TILE, VIEW_HEIGHT } from '../../assets-gen/look.ts';
import { flatten } from '../../assets-gen/overhead/flatten.ts';
import { paintOverhead } from '../../assets-gen/overhead/paint.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import { KINDS } from '../kinds/index.ts';
import { paintFlightView } from '../pack/action-posters.ts';
import { farmPictures } from '../pack/farm-scenery.ts';
import { paintStartLine } from '../pack/road-scenery.ts';
import { plainGround } from '../pack/side-scenery.ts';
import { gradedSprite } from '../pack/sprite.ts';
import { cropped } from '../picture/trace/mask.ts';
import { type Game, Tile } from '../schema/game.ts';

type Rows = readonly string[];

const { empty, ladder, water, updraft, ice, beltLeft, beltRight, secret, fence, unbuiltFence } = Tile.enum;

/** As in `view/tile_view.gd`, but that every cell of a secret is cracked, so that its maker can see it. */
const OVERLAYS: Partial<Record<string, string>> = {
  [ladder]: 'ladder-tile',
  [water]: 'water-tile',
  [updraft]: 'updraft-tile',
  [ice]: 'ice-tile',
  [beltLeft]: 'belt-tile',
  [beltRight]: 'belt-tile',
  [secret]: 'crack-tile',
};
/** In the order of the bits that choose a fence's frame. */
const FENCE_SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const GROUNDS = {
  side: fromTheSide,
  overhead: fromAbove,
  farm: farmland,
  flight: paintFlightView,
  road: paintStartLine,
};

/** Rows of tiles as level `index` would show them, without its cast. Seen from the side, the air is transparent. */
export function groundImage(game: Game, index: number, tiles: Rows): Image {
  return GROUNDS[KINDS[game.kind].scenery](game, index, tiles);
}

/** The sky and the far scenery behind a level of this size, as a camera that took it all in would see them. */
export function backdropImage({ look, seed }: Game, width: number, height: number): Image {
  const picture = createImage(width, height);
  for (const [depth, { image, y, sink }] of paintBackdrop(look, seed).entries()) {
    const top = sink > 0 ? y + height - VIEW_HEIGHT : y;
    // The sky goes on downwards, and trunks and towers that leave the top of a view go on upwards.
    const [first, end] = [y <= 0 ? 0 : top, depth === 0 ? height : top + image.height];
    for (let row = first; row < end; row++) {
      const line = { x: 0, y: Math.min(Math.max(row - top, 0), image.height - 1), width: image.width, height: 1 };
      for (let x = 0; x < width; x += image.width) blit(picture, image, x, row, line);
    }
  }
  return picture;
}

export function frameOf({ sheet, frameWidth: width, frameHeight: height }: Strip, frame = 0): Image {
  return cropped(sheet, { x: frame * width, y: 0, width, height });
}

/** A level's scenery is scattered by its place in the game, so those before it keep theirs, as one empty cell each. */
function inPlace(index: number, tiles: Rows): string[][] {
  return [...Array.from({ length: index }, () => [empty]), [...tiles]];
}

function sizeOf(tiles: Rows): { width: number; height: number } {
  return { width: (tiles[0]?.length ?? 0) * TILE, height: tiles.length * TILE };
}

function eachCell(tiles: Rows, visit: (tile: string, column: number, row: number) => void): void {
  for (const [row, line] of tiles.entries()) for (const [column, tile] of [...line].entries()) visit(tile, column, row);
}

function stand(picture: Image, image: Image, { anchor }: Strip, column: number, row: number): void {
  blit(picture, image, (column + 0.5) * TILE - anchor.x, (row + 1) * TILE - anchor.y);
}

function mirrored({ width, height, pixels }: Image): Image {
  return { width, height, pixels: pixels.map((_, at) => pixels[at + width - 1 - 2 * (at % width)] ?? 0) };
}

function dotted({ width, height, pixels }: Image): Image {
  return {
    width,
    height,
    pixels: pixels.map((colour, at) => ((at % width) % 2 || Math.floor(at / width) % 2 ? 0 : colour)),
  };
}

function fromTheSide({ look, seed }: Game, index: number, tiles: Rows): Image {
  const terrain = paintTerrain(look, seed, inPlace(index, plainGround(tiles)));
  const { cells = [], props = [] } = terrain.levels[index] ?? {};
  const { width, height } = sizeOf(tiles);
  const picture = createImage(width, height);
  for (const { region, x, y } of props) blit(picture, terrain.props, x, y, terrain.propRegions[region]);
  const across = terrain.tiles.width / TILE;
  eachCell(tiles, (tile, column, row) => {
    const cell = cells[(row * width) / TILE + column] ?? -1;
    const source = { x: (cell % across) * TILE, y: Math.floor(cell / across) * TILE, width: TILE, height: TILE };
    if (cell >= 0) blit(picture, terrain.tiles, column * TILE, row * TILE, source);
    const id = tile === water && tiles[row - 1]?.[column] === empty ? 'water-top-tile' : OVERLAYS[tile];
    if (!id) return;
    const sprite = gradedSprite({ art: { id }, use: 'prop' }, look);
    stand(picture, tile === beltLeft ? mirrored(frameOf(sprite)) : frameOf(sprite), sprite, column, row);
  });
  return picture;
}

function fromAbove({ look, seed }: Game, index: number, tiles: Rows): Image {
  return flatten(paintOverhead(look, seed, inPlace(index, tiles)), index, { x: 0, y: 0, ...sizeOf(tiles) });
}

function farmland(game: Game, _index: number, tiles: Rows): Image {
  const [season] = farmPictures({
    ...game,
    levels: game.levels.map((level) => ({ ...level, tiles: [...tiles] })),
  }).seasons;
  if (!season) return createImage(TILE, TILE);
  const picture = { ...season.land, pixels: season.land.pixels.slice() };
  eachCell(tiles, (tile, column, row) => {
    if (tile !== fence && tile !== unbuiltFence) return;
    const joins = FENCE_SIDES.reduce(
      (bits, [x, y], side) => bits | (Number(tiles[row + y]?.[column + x] === tile) << side),
      0,
    );
    const post = frameOf(season.props.fence, joins);
    // The search counts on the fence that the farmer can build, so it shows as a ghost.
    stand(picture, tile === fence ? post : dotted(post), season.props.fence, column, row);
  });
  return picture;
}
