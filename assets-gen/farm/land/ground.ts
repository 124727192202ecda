import { TILE } from '../../look.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import type { Ink } from '../../scenery/paint/inks.ts';
import { hash, mottle } from '../../scenery/paint/noise.ts';
import { cellAt, coverage } from './fields.ts';
import { BED, GROUND, PATH, surfaceOf, VERGE } from './surfaces.ts';

/** Heights by column that turn a smooth edge into blades of grass. */
export const BLADES = [0, 2, 1, 0, 0, 1, 3, 1, 0, 1, 2, 0, 0, 2, 1, 1];

/** Small overlapping diamonds, each with a value of its own, which break up the edges of patches. */
export const LEAVES = Float32Array.from({ length: 256 }, (_, index) => {
  const [x, y] = [index & 15, index >> 4];
  return (hash(((x + y) >> 2) & 3, ((x - y + 16) >> 2) & 3) - 0.5) * 0.14;
});

/** Bare earth with scratched rows, so that each plot shows even in four colours. */
function plot(x: number, y: number): Ink {
  const [across, down] = [x % TILE, y % TILE];
  const out = Math.max(
    Math.abs(across - 7.5),
    Math.abs(down - 7.5),
    (Math.abs(across - 7.5) + Math.abs(down - 7.5)) * 0.58,
  );
  // Turf survives between the plots.
  if (out > 6.6 && mottle(x * 2, y * 2) + hash(x, y) * 0.7 > 0.62) return GROUND + 3;
  if (out > 6.6) return BED + (out > 7.6 || across === 15 || down === 15 ? 3 : 4);
  const scratched = out < 5 && hash(x >> 1, y >> 1) < 0.7;
  if (scratched && (down === 4 || down === 10)) return BED + (across > 5 && across < 10 ? 2 : 3);
  return BED + (scratched && (down === 5 || down === 11) ? 5 : 4);
}

function flagstone(x: number, y: number): Ink {
  const course = Math.floor(y / 6);
  const along = x + course * 5;
  const [across, down] = [along & 7, y % 6];
  if (across === 0 || down === 0 || (down === 5 && (across === 1 || across === 7))) return PATH + 2;
  const shade = 3 + Math.floor(hash(along >> 3, course) * 3);
  return PATH + (down === 1 && across < 6 ? shade + 1 : shade);
}

/** Shades the side of a path that lies under the grass's edge, and lights the grass on the far side. */
function sinkBelowGrass({ inks, width }: Canvas): void {
  for (let index = width; index < inks.length - width; index++) {
    if (surfaceOf(inks[index] ?? 0) !== PATH) continue;
    if (surfaceOf(inks[index - width] ?? 0) === GROUND) {
      inks[index - width] = GROUND + 2;
      inks[index] = PATH + 2;
    } else if (surfaceOf(inks[index + width] ?? 0) === GROUND) inks[index + width] = GROUND + 5;
    else if (surfaceOf(inks[index - 1] ?? 0) === GROUND || surfaceOf(inks[index + 1] ?? 0) === GROUND) {
      inks[index] = PATH + 2;
    }
  }
}

/** Inks grass, paths and beds, and leaves the water unpainted. */
export function inkGround(
  canvas: Canvas,
  rows: readonly string[],
  broad: Float32Array,
  seed: number,
  paved: boolean,
): void {
  const { inks, width, bottom } = canvas;
  const among = (cells: string): Float32Array =>
    coverage(rows, (column, row) => cells.includes(cellAt(rows, column, row)));
  // A path runs on under planks, so that it meets them at its full width.
  const [wet, trodden, dug] = [among('~='), among(':='), among(',')];
  const [shiftX, shiftY] = [seed & 127, (seed >> 7) & 127];
  for (let y = 0; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const wobble = mottle(x + shiftX, y + shiftY);
      // Shores lean into the water's cells, so that nobody is seen standing on it.
      if ((wet[index] ?? 0) > 0.58 + wobble * 0.12) continue;
      const blade = BLADES[(x + (y >> 3) * 5) & 15] ?? 0;
      const path = trodden[index] ?? 0;
      const bed = dug[index] ?? 0;
      if (path > 0.3 && path > (paved ? 0.5 : 0.44 + wobble * 0.08 + blade * 0.035)) {
        const worn = path > 0.72 && mottle(x * 2 + shiftY, y * 3) > 0.25;
        inks[index] = paved ? flagstone(x, y) : PATH + (worn ? 5 : 4);
      } else if (bed > 0.3 && bed + path > 0.42 + wobble * 0.06 + blade * 0.035) {
        inks[index] = plot(x, y);
      } else {
        const patch = (broad[index] ?? 0) + mottle(x + shiftY, y * 2) * 0.1 + (LEAVES[(y & 15) * 16 + (x & 15)] ?? 0);
        inks[index] = GROUND + (patch > 0.36 ? 5 : patch < -0.28 ? 3 : 4);
      }
    }
  }
  sinkBelowGrass(canvas);
}

/** Turns the ground along the shores into the verge. */
export function inkVerge({ inks, width }: Canvas, rows: readonly string[]): void {
  const isWater = (column: number, row: number): boolean => cellAt(rows, column, row) === '~';
  const near = coverage(rows, (column, row) =>
    [-1, 0, 1].some((step) => isWater(column + step, row) || isWater(column, row + step)),
  );
  for (let index = 0; index < inks.length; index++) {
    const ink = inks[index] ?? 0;
    if ((near[index] ?? 0) < 0.2 || surfaceOf(ink) !== GROUND) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    const within = (near[index] ?? 0) - 0.55 + mottle(x, y) * 0.2 + (BLADES[x & 15] ?? 0) * 0.04;
    if (within > 0) inks[index] = VERGE + (within < 0.07 ? 3 : ink & 7);
  }
}
