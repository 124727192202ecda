import type { Image } from '../../../assets-gen/image.ts';
import type { Point } from '../../../assets-gen/sprites/cel.ts';
import { luma } from '../../../assets-gen/sprites/colours.ts';
import { areaOf, edgesOf, hullOf, isFourSided, turnOf } from './hull.ts';
import { isOnBorder, maskOf, type Plane, piecesOf } from './mask.ts';

const PATCHES_ALONG = 72;
/** From one patch of paper to the next, its light may change by this share, and its hue by this much. */
const [LIGHT_STEP, HUE_STEP] = [0.085, 0.016];
const HUE_DRIFT = 0.035;
const SMOOTHING_PASSES = 80;

export type Rgb = [red: number, green: number, blue: number];

/** What a drawing lies on: a sheet of paper, or any plain background. */
export interface Paper {
  /** The paper's own colour in each patch, as lit, even where it is drawn over. */
  light: Plane<Float32Array>[];
  patch: number;
  /** The pixels that are on the sheet, and at least `margin` from the table. */
  within(margin: number): Plane;
}

/** The brighter part of each patch, so that lines count for nothing. */
function patchesOf({ width, height, pixels }: Image, patch: number, across: number, down: number): Rgb[] {
  return Array.from({ length: across * down }, (_, index) => {
    const [left, top] = [(index % across) * patch, Math.floor(index / across) * patch];
    let [floor, mean]: [number, Rgb] = [0, [0, 0, 0]];
    for (let round = 0; round < 3; round++) {
      let [red, green, blue, light, count] = [0, 0, 0, 0, 0];
      for (let y = top; y < Math.min(height, top + patch); y++) {
        for (let x = left; x < Math.min(width, left + patch); x++) {
          const colour = pixels[y * width + x] ?? 0;
          if (luma(colour) < floor) continue;
          red += colour & 255;
          green += (colour >>> 8) & 255;
          blue += (colour >>> 16) & 255;
          light += luma(colour);
          count++;
        }
      }
      [floor, mean] = [light / count - 1e-6, [red / count, green / count, blue / count]];
    }
    return mean;
  });
}

/** With a little added, so that noise in the dark is not taken for a change. */
const lightOf = ([red, green, blue]: Rgb): number => red + green + blue + 60;

function hueGap(a: Rgb, b: Rgb): number {
  return Math.max(
    ...a.map((value, index) => Math.abs((value + 20) / lightOf(a) - ((b[index] ?? 0) + 20) / lightOf(b))),
  );
}

function middleOf(colours: Rgb[]): Rgb {
  const middle = (index: 0 | 1 | 2): number =>
    colours.map((rgb) => rgb[index]).sort((a, b) => a - b)[colours.length >> 1] ?? 0;
  return [middle(0), middle(1), middle(2)];
}

/** Carries the known values in under the drawing. */
function filledIn(known: Plane, valueAt: (at: number) => number, start: number): Plane<Float32Array> {
  const { width, height } = known;
  const values = Float32Array.from(known.values, (isKnown, at) => (isKnown ? valueAt(at) : start));
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (let at = 0; at < values.length; at++) {
      if (known.values[at]) continue;
      const own = values[at] ?? 0;
      const sides =
        (at % width > 0 ? (values[at - 1] ?? 0) : own) + (at % width < width - 1 ? (values[at + 1] ?? 0) : own);
      values[at] = own + 1.7 * ((sides + (values[at - width] ?? own) + (values[at + width] ?? own)) / 4 - own);
    }
  }
  return { width, height, values };
}

/** Undefined for a photograph with nothing plain behind its subject. */
export function findPaper(image: Image): Paper | undefined {
  const patch = Math.max(2, Math.round(Math.max(image.width, image.height) / PATCHES_ALONG));
  const grid = { width: Math.ceil(image.width / patch), height: Math.ceil(image.height / patch) };
  const colours = patchesOf(image, patch, grid.width, grid.height);
  const colourAt = (at: number): Rgb => colours[at] as Rgb;
  const isSmooth = (from: number, to: number): boolean =>
    Math.abs(Math.log(lightOf(colourAt(from)) / lightOf(colourAt(to)))) < LIGHT_STEP &&
    hueGap(colourAt(from), colourAt(to)) < HUE_STEP;
  const areas = piecesOf(
    maskOf(grid, () => true),
    isSmooth,
  )
    .filter((cells) => cells.length > colours.length * 0.03)
    .map((cells) => {
      const colour = middleOf([...cells].map(colourAt));
      const border = cells.filter((at) => isOnBorder(at, grid)).length / (2 * (grid.width + grid.height));
      return { cells: [...cells].filter((at) => hueGap(colourAt(at), colour) < HUE_DRIFT), colour, border };
    });
  const isSheet = ({ cells, colour, border }: (typeof areas)[number]): boolean => {
    const hull = hullOf(cells, grid.width);
    const isPale = lightOf(colour) > 380 && hueGap(colour, [200, 200, 200]) < 0.09;
    return isPale && areaOf(hull) > colours.length * 0.12 && (border > 0.1 || isFourSided(hull));
  };
  // A pale table may pass for a sheet too, but the sheet on it is the brighter.
  const [sheet] = areas.filter(isSheet).sort((a, b) => lightOf(b.colour) - lightOf(a.colour));
  const chosen = sheet ?? areas.filter(({ border }) => border > 0.4).sort((a, b) => b.border - a.border)[0];
  if (!chosen) return undefined;
  // A drawing that runs off the picture cuts its paper in pieces, and so does a hard shadow.
  const isSame = ({ colour, border }: (typeof areas)[number]): boolean =>
    chosen.border > 0.1 &&
    border > 0.03 &&
    hueGap(colour, chosen.colour) < HUE_STEP &&
    lightOf(colour) > lightOf(chosen.colour) * 0.68;
  const cells = new Set(areas.filter((area) => area === chosen || isSame(area)).flatMap((area) => area.cells));
  const known = maskOf(grid, (at) => cells.has(at));
  const isFrame = (a: Point, b: Point): boolean =>
    (a.x === b.x && (a.x === 0 || a.x === grid.width - 1)) || (a.y === b.y && (a.y === 0 || a.y === grid.height - 1));
  const edges = (sheet ? edgesOf(hullOf(cells, grid.width)) : [])
    .filter(([from, to]) => !isFrame(from, to))
    .map(([from, to]) => ({ from, to, length: Math.hypot(to.x - from.x, to.y - from.y) }));
  return {
    patch,
    light: ([0, 1, 2] as const).map((index) => filledIn(known, (at) => colourAt(at)[index], chosen.colour[index])),
    within: (margin) => {
      const values = new Uint8Array(image.pixels.length);
      for (let y = 0; y < image.height; y++) {
        let [left, right] = [0, image.width];
        for (const { from, to, length } of edges) {
          // How far inside this edge a pixel lies changes steadily along the row.
          const atStart = (turnOf(from, to, { x: -0.5, y: y / patch - 0.5 }) / length) * patch - margin;
          const gain = (from.y - to.y) / length;
          if (gain > 0) left = Math.max(left, -atStart / gain);
          else if (gain < 0) right = Math.min(right, -atStart / gain);
          else if (atStart < 0) right = 0;
        }
        if (right > left) values.fill(1, y * image.width + Math.ceil(left), y * image.width + Math.floor(right));
      }
      return { width: image.width, height: image.height, values };
    },
  };
}
