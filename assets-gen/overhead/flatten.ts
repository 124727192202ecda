import { channels, createImage, type Image, type Region, rgba } from '../image.ts';
import { TILE } from '../look.ts';
import { MOST_NUDGE } from './furnish.ts';
import type { Overhead, PaintedMap } from './paint.ts';
import type { PropRegion } from './prop-sheet.ts';

/** No prop reaches further than this many cells from its own. */
const REACH = 4;

/** Like `blit`, but shadows darken what is under them. */
export function overlay(
  target: Image,
  source: Image,
  left: number,
  top: number,
  { x, y, width, height }: Region,
): void {
  for (let row = Math.max(0, -top); row < Math.min(height, target.height - top); row++) {
    for (let column = Math.max(0, -left); column < Math.min(width, target.width - left); column++) {
      const colour = source.pixels[(y + row) * source.width + x + column] ?? 0;
      const at = (top + row) * target.width + left + column;
      if (colour >>> 24 === 255) target.pixels[at] = colour;
      else if (colour) {
        const [over, under] = [channels(colour), channels(target.pixels[at] ?? 0)];
        const blend = (channel: 0 | 1 | 2): number =>
          under[channel] + ((over[channel] - under[channel]) * over[3]) / 255;
        target.pixels[at] = rgba(blend(0), blend(1), blend(2));
      }
    }
  }
}

export function tileRegion({ tiles }: Overhead, tile: number): Region {
  const across = tiles.width / TILE;
  return { x: (tile % across) * TILE, y: Math.floor(tile / across) * TILE, width: TILE, height: TILE };
}

/** The prop in a cell, and the top left of its picture in the map's pixels. */
export function propIn(
  { propRegions }: Overhead,
  { columns, props }: PaintedMap,
  cell: number,
): { region: PropRegion; x: number; y: number } | undefined {
  const prop = props[cell] ?? 0;
  const region = propRegions[(prop & 255) - 1];
  return (
    region && {
      region,
      x: (cell % columns) * TILE + region.left + ((prop >> 8) & 15) - MOST_NUDGE,
      y: Math.floor(cell / columns) * TILE + region.top + (prop >> 12) - MOST_NUDGE,
    }
  );
}

/** A part of a map as one picture, as the runtime draws it. */
export function flatten(overhead: Overhead, index: number, view: Region): Image {
  const image = createImage(view.width, view.height);
  const { floor, tiles, props, maps } = overhead;
  for (let y = 0; y < view.height; y++) {
    const row = ((view.y + y) % floor.height) * floor.width;
    for (let x = 0; x < view.width; x++)
      image.pixels[y * view.width + x] = floor.pixels[row + ((view.x + x) % floor.width)] ?? 0;
  }
  const map = maps[index];
  if (!map) return image;
  const first = Math.max(0, Math.floor(view.y / TILE) - REACH) * map.columns;
  const end = Math.min(map.tiles.length, (Math.ceil((view.y + view.height) / TILE) + REACH) * map.columns);
  for (let cell = first; cell < end; cell++) {
    const tile = map.tiles[cell] ?? -1;
    const [x, y] = [(cell % map.columns) * TILE, Math.floor(cell / map.columns) * TILE];
    if (tile >= 0) overlay(image, tiles, x - view.x, y - view.y, tileRegion(overhead, tile));
  }
  for (let cell = first; cell < end; cell++) {
    const prop = propIn(overhead, map, cell);
    if (prop) overlay(image, props, prop.x - view.x, prop.y - view.y, prop.region);
  }
  return image;
}
