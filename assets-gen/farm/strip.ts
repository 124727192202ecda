import type { Season } from '../look.ts';
import { Canvas } from '../scenery/paint/canvas.ts';
import type { Colouring } from '../scenery/paint/colouring.ts';
import { INK, type Ink } from '../scenery/paint/inks.ts';
import type { Homestead } from './homesteads.ts';
import type { Strip } from './types.ts';

/** How to ink one strip. It is painted with its anchor at (0, 0), so most rows are negative. */
export interface Drawing {
  width: number;
  /** The rows above and below the anchor. */
  above: number;
  below?: number;
  frames?: number;
  /** Has no outline. */
  bare?: boolean;
  /** Snow settles on its top edges in winter. */
  snowy?: boolean;
  /** The half width and half height of its shadow on the ground, and the row of the shadow's middle. */
  shadow?: readonly [radiusX: number, radiusY: number, y: number];
  paint(canvas: Canvas, frame: number, homestead: Homestead): void;
}

export interface InkedStrip extends Omit<Strip, 'sheet'> {
  inks: Uint8Array;
}

export function capWithSnow(canvas: Canvas): void {
  const { inks, width } = canvas;
  const bare = inks.slice();
  for (let index = width; index < inks.length - 3 * width; index++) {
    // Nothing settles on what is too thin to hold it.
    if (!bare[index] || bare[index - width] || !bare[index + width] || !bare[index + 2 * width]) continue;
    inks[index] = INK.snow + 7;
    inks[index + width] = INK.snow + 6;
    if ((index % width) & 2 && bare[index + 3 * width]) inks[index + 2 * width] = INK.snow + 5;
  }
}

/** The darkest shade of a neighbouring ramp. It stops at the frame's sides, where fences join. */
export function outlineAt(canvas: Canvas, x: number, y: number, left: number): Ink {
  const beside = (x > left ? canvas.at(x - 1, y) : 0) || (x < left + canvas.width - 1 ? canvas.at(x + 1, y) : 0);
  return (canvas.at(x, y - 1) || beside || canvas.at(x, y + 1)) & ~7;
}

function shadowAt({ shadow }: Drawing, x: number, y: number): Ink {
  if (!shadow) return 0;
  const out = ((x + 0.5) / shadow[0]) ** 2 + ((y + 0.5 - shadow[2]) / shadow[1]) ** 2;
  return out < 0.7 || (out < 1 && (x + y) & 1) ? INK.grass + 2 : 0;
}

export function inkStrip(drawing: Drawing, homestead: Homestead, season: Season): InkedStrip {
  const { width, above, below = 0, frames = 1 } = drawing;
  const left = -(width >> 1);
  const inks = new Uint8Array(width * frames * (above + below));
  for (let frame = 0; frame < frames; frame++) {
    const canvas = new Canvas(width, -above, below, season);
    drawing.paint(canvas, frame, homestead);
    if (drawing.snowy && season === 'winter') capWithSnow(canvas);
    for (let y = -above; y < below; y++) {
      const start = ((y + above) * frames + frame) * width - left;
      for (let x = left; x < left + width; x++) {
        inks[start + x] =
          canvas.at(x, y) || (drawing.bare ? 0 : outlineAt(canvas, x, y, left)) || shadowAt(drawing, x, y);
      }
    }
  }
  return { inks, frameWidth: width, frameHeight: above + below, anchor: { x: -left, y: above } };
}

export function colourStrip({ inks, ...frame }: InkedStrip, colouring: Colouring): Strip {
  return { ...frame, sheet: colouring.near(inks, inks.length / frame.frameHeight) };
}
