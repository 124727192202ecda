import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { band, bayer, hash, mottle } from '../paint/noise.ts';

type Pit = (canvas: Canvas) => void;

/** Choppy liquid that darkens quickly, so that it never looks like a floor. */
export function liquid(ramp: Ink): Pit {
  return (canvas) => {
    canvas.flood(0, (x, y) => {
      const depth = y - Math.round(9 + Math.abs(Math.sin((x * Math.PI) / 16)) * 3);
      if (depth < 0) return 0;
      if (depth < 2) return ramp + (depth === 0 ? 7 : 5);
      return shift(ramp, band(3.6 - depth / 6, x, y) + (mottle(x * 2, y * 12) > 0.5 ? 1 : 0));
    });
  };
}

export function lavaPit(canvas: Canvas): void {
  canvas.flood(0, (x, y) => {
    const depth = y - Math.round(11 + mottle(x * 2, 8) * 2);
    if (depth < 0) return bayer(x, y) < (depth + 10) / 22 ? INK.lava + 3 : 0;
    const vein = Math.abs(mottle(x * 2, y * 5)) < 0.12;
    return shift(INK.lava, depth < 2 ? 7 : band(5.4 - depth / 7, x, y) + (vein ? 2 : 0));
  });
}

/** Rolling murk that thickens to black, with a few sparks in it. */
export function abyss(ramp: Ink, spark: Ink): Pit {
  return (canvas) => {
    canvas.flood(0, (x, y) => {
      const depth = y - 9 + mottle(x, y * 3) * 5;
      if (depth < 0) return bayer(x, y) < (depth + 5) / 6 ? ramp + 2 : 0;
      return hash(x, y) < 0.003 ? spark : shift(ramp, band(2.3 - depth / 6, x, y, 0.7));
    });
  };
}
