import type { Image } from '../image.ts';
import type { Look } from '../look.ts';
import { memoise } from '../memoise.ts';
import { isLimited } from '../palette/limited.ts';
import { createRandom } from '../random.ts';
import { stamp, tone } from '../scenery/paint/brushes.ts';
import { Canvas } from '../scenery/paint/canvas.ts';
import { Colouring } from '../scenery/paint/colouring.ts';
import { INK, shift } from '../scenery/paint/inks.ts';
import { band, mottle } from '../scenery/paint/noise.ts';
import { SCENES } from '../scenery/places/index.ts';
import { type Drifter, type Stratum, strataOver } from './drifters.ts';

/** How far the land fades into the air, so that nothing on it is taken for something in the way. */
export const FLIGHT_HAZE = 0.28;
const DRIFTER_HAZE = 0.25;
const THIN_ALPHA = 130;
const STARFIELD = 512;

export interface PaintedStratum extends Omit<Stratum, 'drifters'> {
  pictures: Image[];
}

function paintDrifter({ size: [width, height], paint, thin }: Drifter, look: Look, colouring: Colouring): Image {
  const canvas = new Canvas(width, -(height >> 1), height >> 1, look.season);
  paint(canvas, width >> 1);
  const image = colouring.far(canvas, canvas.top, canvas.bottom, { haze: DRIFTER_HAZE });
  if (!thin) return image;
  const { pixels } = image;
  const limited = isLimited(look.palette);
  for (let at = 0; at < pixels.length; at++) {
    // Translucence would add colours to a palette that has only a few.
    if (limited && ((at % width) + Math.floor(at / width)) & 1) pixels[at] = 0;
    else if (!limited && pixels[at]) pixels[at] = ((pixels[at] ?? 0) & 0xffffff) | (THIN_ALPHA << 24);
  }
  return image;
}

export function paintStrata(look: Look): PaintedStratum[] {
  const colouring = new Colouring(look, SCENES[look.place]);
  return strataOver(look.place).map(({ drifters, ...stratum }) => ({
    ...stratum,
    pictures: drifters.map((drifter) => paintDrifter(drifter, look, colouring)),
  }));
}

function inkStarfield(seed: number): Canvas {
  const random = createRandom(seed, 'flight/stars');
  const canvas = new Canvas(STARFIELD, 0, STARFIELD, 'summer');
  const [shiftX, shiftY] = [random.int(0, 127), random.int(0, 127)];
  // A river of gas that runs from corner to corner, and so joins up both ways.
  const river = Float32Array.from({ length: STARFIELD }, (_, at) => Math.sin((at / STARFIELD) * Math.PI * 2 + shiftX));
  for (let y = 0; y < STARFIELD; y++) {
    for (let x = 0; x < STARFIELD; x++) {
      const wisps = mottle((x >> 2) + shiftX, (y >> 2) + shiftY) * 0.42 + mottle(x, y) * 0.13;
      const glow = band(((river[(x + y) & (STARFIELD - 1)] ?? 0) * 0.62 + wisps) * 3.4, x, y, 0.8);
      canvas.inks[y * STARFIELD + x] =
        glow < 2 ? shift(INK.sky + 2, Math.max(-1, glow)) : INK.wall + Math.min(3, glow - 1);
    }
  }
  for (let index = 0; index < 420; index++) {
    const [x, y] = [random.int(0, STARFIELD), random.int(5, STARFIELD - 1)];
    if (index % 40 === 0) stamp(canvas, x, y, INK.snow, '..1.. ..3.. 13731 ..3.. ..1..');
    else canvas.dot(x, y, index % 3 ? tone(3) : INK.snow + 2 + (index % 5));
  }
  return canvas;
}

const starfield = memoise(1, inkStarfield, String);

/** Stars and a nebula, which repeat both ways. */
export function paintStarfield(look: Look, seed: number): Image {
  return new Colouring(look, SCENES.space).far(starfield(seed), 0, STARFIELD, { haze: 0 });
}
