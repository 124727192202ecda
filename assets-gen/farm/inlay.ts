import type { Canvas } from '../scenery/paint/canvas.ts';
import type { Ink } from '../scenery/paint/inks.ts';

const SHADES = '01234567abcdefghABCDEFGH';

/**
 * Stamps a small picture in up to three ramps, with its bottom centre at the point. The shades of the first are
 * written 0 to 7, of the second a to h, and of the third A to H. Rows are separated by white space.
 */
export function inlay(canvas: Canvas, x: number, foot: number, ramps: readonly Ink[], picture: string): void {
  const rows = picture.trim().split(/\s+/);
  rows.forEach((row, down) => {
    for (let across = 0; across < row.length; across++) {
      const shade = SHADES.indexOf(row.charAt(across));
      if (shade < 0) continue;
      canvas.dot(x - (row.length >> 1) + across, foot - rows.length + down, (ramps[shade >> 3] ?? 0) + (shade & 7));
    }
  });
}
