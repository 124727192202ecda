import { blit, createImage, hexOf, type Image, type Region, rgba } from '../../../assets-gen/image.ts';
import { ROOMS } from '../../../assets-gen/sprites/own/fit.ts';
import { coloursIn, toRows } from '../../../assets-gen/sprites/own/marks.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import { MAX_COLOURS, MAX_PICTURE_SIDE } from '../../schema/own-picture.ts';
import {
  type Grid,
  MAX_GRID,
  PHOTO_SIDE,
  type Traced,
  type TraceOptions,
  type Tracing,
} from '../../schema/picture-file.ts';
import { smoothCrayon } from './crayon.ts';
import { findFigures } from './figures.ts';
import { cellsOf, guessGrid } from './grid.ts';
import { ink } from './inks.ts';
import { findMarks } from './marks.ts';
import { boundsOf, cellsOn, cropped } from './mask.ts';
import { findPaper } from './paper.ts';
import { hasFewColours, hasOutline, keyedOut, unscaled } from './pixel-art.ts';
import { reduce } from './reduce.ts';

const SINGLE: Grid = { columns: 1, rows: 1 };

/** Frames that share a size, side by side in one picture. */
interface Strip {
  image: Image;
  frames: { row: number; region: Region }[];
  size: Box;
}

/** The mean of each square of pixels, so that a large picture costs no more than a small one. */
function shrunk(image: Image): Image {
  const by = Math.ceil(Math.max(image.width, image.height) / (PHOTO_SIDE * 1.3));
  if (by === 1) return image;
  const small = createImage(Math.ceil(image.width / by), Math.ceil(image.height / by));
  for (let at = 0; at < small.pixels.length; at++) {
    const [left, top] = [(at % small.width) * by, Math.floor(at / small.width) * by];
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (let y = top; y < top + by; y++) {
      for (let x = left; x < Math.min(image.width, left + by); x++) {
        const colour = image.pixels[y * image.width + x];
        if (!colour) continue;
        red += colour & 255;
        green += (colour >>> 8) & 255;
        blue += (colour >>> 16) & 255;
        count++;
      }
    }
    if (count > 0) small.pixels[at] = rgba(red / count, green / count, blue / count);
  }
  return small;
}

/** Leaves out empty cells, and the margin that all the others share. */
function stripOf(sheet: Image, grid: Grid, { realign = false } = {}): Strip | undefined {
  const { cells, isEven } = cellsOf(sheet, grid);
  const drawn = cells
    .flatMap((regions, row) =>
      regions.map((cell) => ({ row, cell, box: boundsOf(cellsOn(cropped(sheet, cell).pixels), cell.width) })),
    )
    .filter(({ box }) => box.width > 0);
  if (drawn.length === 0) return undefined;
  const boxes = drawn.map(({ box }) => (isEven && !realign ? box : { ...box, x: -(box.width >> 1), y: -box.height }));
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - left;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - top;
  const image = createImage(width * drawn.length, height);
  const frames = drawn.map(({ row, cell, box }, index) => {
    const { x, y } = boxes[index] as Region;
    blit(image, sheet, index * width + x - left, y - top, { ...box, x: cell.x + box.x, y: cell.y + box.y });
    return { row, region: { x: index * width, y: 0, width, height } };
  });
  return { image, frames, size: { width, height } };
}

function encoded(frames: { row: number; image: Image }[], bare: boolean, detail?: Image): Traced[] {
  const drawn = frames.filter(({ image }) => image.pixels.some(Boolean));
  const large = detail?.pixels.some(Boolean) ? detail : undefined;
  const colours = coloursIn([...drawn.map(({ image }) => image), ...(large ? [large] : [])]);
  if (drawn.length === 0) return [];
  return [
    {
      bare,
      colours: colours.map(hexOf),
      frames: drawn.map(({ row, image }) => ({ row, rows: toRows(image, colours) })),
      ...(large && { detail: toRows(large, colours) }),
    },
  ];
}

function reduced(strip: Strip | undefined, isOnPaper: boolean): Traced[] {
  if (!strip) return [];
  const { image, frames, size } = strip;
  const inked = ink(image, Math.max(size.width, size.height), isOnPaper);
  if (isOnPaper) smoothCrayon(inked, Math.max(size.width, size.height));
  const within = (room: Box, region: Region): Image => {
    const at = (spare: number): Image =>
      reduce(inked, region, Math.min((room.width + spare) / size.width, (room.height + spare) / size.height));
    if (frames.length > 1) return at(0);
    // A drawn outline gives way to the game's, which leaves room for a pixel more on every side.
    const roomy = at(2);
    const box = boundsOf(cellsOn(roomy.pixels), roomy.width);
    return box.width > 0 && box.width <= room.width && box.height <= room.height ? cropped(roomy, box) : at(0);
  };
  const [first, second] = frames;
  const detail = first && !second ? within(ROOMS.boss, first.region) : undefined;
  return encoded(
    frames.map(({ row, region }) => ({ row, image: within(ROOMS.actor, region) })),
    false,
    detail,
  );
}

/** For a photograph of a face or a pet, with no plain background to take away. */
function badge(photo: Image): Tracing {
  const side = Math.min(photo.width, photo.height);
  const square = cropped(photo, {
    x: (photo.width - side) >> 1,
    y: (photo.height - side) >> 1,
    width: side,
    height: side,
  });
  const isInside = (at: number): boolean =>
    Math.hypot((at % side) + 0.5 - side / 2, Math.floor(at / side) + 0.5 - side / 2) <= side / 2;
  const disc = { ...square, pixels: square.pixels.map((colour, at) => (isInside(at) ? colour : 0)) };
  return { sort: 'round', grid: SINGLE, choices: reduced(stripOf(disc, SINGLE), false) };
}

function offPaper(photo: Image, grid: Grid, keep: number): Tracing {
  const paper = findPaper(photo);
  if (!paper)
    return grid.columns * grid.rows > 1
      ? { sort: 'cut-out', grid, choices: reduced(stripOf(photo, grid), false) }
      : badge(photo);
  const marks = findMarks(photo, paper, keep);
  if (grid.columns * grid.rows === 1) {
    return {
      sort: 'paper',
      grid,
      choices: findFigures(marks).flatMap(({ image }) => reduced(stripOf(image, grid), true)),
    };
  }
  const sheet = createImage(photo.width, photo.height);
  for (const { image, x, y } of findFigures(marks, MAX_GRID ** 2)) blit(sheet, image, x, y);
  return { sort: 'paper', grid, choices: reduced(stripOf(sheet, grid, { realign: true }), true) };
}

/** Turns decoded pixels into sprites. It has no `choices` if it finds nothing drawn. */
export function tracePicture(source: Image, { grid: asked, round = false, keep = 0 }: TraceOptions = {}): Tracing {
  const image = { ...source, pixels: source.pixels.map((colour) => (colour >>> 24 < 128 ? 0 : colour | 0xff000000)) };
  if (round) return badge(shrunk(image));
  const isCutOut = image.pixels.reduce((clear, colour) => clear + Number(colour === 0), 0) > image.pixels.length * 0.02;
  let grid = asked;
  if (hasFewColours(image, MAX_COLOURS)) {
    const small = unscaled(image);
    const sheet = isCutOut ? small : keyedOut(small);
    grid ??= guessGrid(sheet);
    const strip = stripOf(sheet, grid);
    if (!strip) return { sort: 'pixels', grid, choices: [] };
    if (Math.max(strip.size.width, strip.size.height) <= MAX_PICTURE_SIDE) {
      const frames = strip.frames.map(({ row, region }) => ({ row, image: cropped(strip.image, region) }));
      return { sort: 'pixels', grid, choices: encoded(frames, hasOutline(strip.image)) };
    }
  }
  const working = shrunk(image);
  if (!isCutOut) return offPaper(working, grid ?? SINGLE, keep);
  grid ??= guessGrid(working);
  return { sort: 'cut-out', grid, choices: reduced(stripOf(working, grid), false) };
}
