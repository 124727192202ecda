import type { Canvas } from '../../scenery/paint/canvas.ts';
import type { Ink } from '../../scenery/paint/inks.ts';
import { hash, mottle } from '../../scenery/paint/noise.ts';
import { distances, PIXEL } from './fields.ts';
import { CLIFF, GROUND, surfaceOf, WATER } from './surfaces.ts';

const CLIFF_HEIGHT = 12;
/** How far turf hangs over the cliff, by column. */
const OVERHANG = [1, 2, 2, 1, 0, 1, 2, 3, 3, 2, 1, 0, 1, 2, 1, 0];

/** Rounded lumps of earth in two courses, lit from the left. */
function cliffFace(x: number, down: number): Ink {
  if (down >= CLIFF_HEIGHT - 1) return CLIFF + 1;
  const course = down + Math.round(mottle(x * 3, 5) * 1.4) > 6 ? 1 : 0;
  const along = x + course * 3 + Math.round(mottle(x * 2, course * 40) * 2.5) + 7;
  const across = along % 7;
  if (across === 0) return CLIFF + 1;
  if (course) return CLIFF + (across < 3 ? 3 : 2);
  return CLIFF + (across === 6 ? 2 : across < 3 && hash(Math.floor(along / 7)) < 0.7 ? 6 : 4);
}

function hangCliffs({ inks, width, bottom }: Canvas): void {
  const drops = new Uint8Array(width).fill(CLIFF_HEIGHT);
  const turfed = new Uint8Array(width);
  for (let y = 0; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      if (inks[index]) {
        drops[x] = 0;
        continue;
      }
      const down = drops[x] ?? 0;
      if (down >= CLIFF_HEIGHT) continue;
      // In a narrow channel the cliff is cut short, or no water would show.
      drops[x] = down >= 3 && inks[index + 8 * width] ? CLIFF_HEIGHT : down + 1;
      if (down === 0) turfed[x] = surfaceOf(inks[index - width] ?? 0) === GROUND ? 1 : 0;
      const lip = turfed[x] ? (OVERHANG[x & 15] ?? 0) : -1;
      if (down === 0 && turfed[x]) inks[index - width] = GROUND + 6;
      inks[index] = down < lip ? GROUND + 2 : down === lip ? GROUND : down === lip + 1 ? CLIFF + 2 : cliffFace(x, down);
    }
  }
}

function outlineBanks({ inks, width, bottom }: Canvas): void {
  for (let y = 1; y < bottom - 1; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const ink = inks[index] ?? 0;
      if (!ink) continue;
      const inwards = !inks[index - width]
        ? width
        : x > 0 && !inks[index - 1]
          ? 1
          : x < width - 1 && !inks[index + 1]
            ? -1
            : 0;
      if (!inwards) continue;
      inks[index] = surfaceOf(ink) + (surfaceOf(ink) === CLIFF ? 0 : 1);
      if ((inks[index + inwards] ?? 0) > GROUND + 2 && surfaceOf(inks[index + inwards] ?? 0) === GROUND)
        inks[index + inwards] = GROUND + 6;
    }
  }
}

/** Fills what the ground left unpainted with cliffs, foam and water. Returns each pixel's distance from the shore. */
export function inkShores(canvas: Canvas, broad: Float32Array): Uint8Array {
  hangCliffs(canvas);
  outlineBanks(canvas);
  const { inks, width, bottom } = canvas;
  const offshore = distances(inks, width);
  for (let y = 0; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      if (inks[index]) continue;
      const out = (offshore[index] ?? 0) / PIXEL;
      const ripple = mottle(x * 2, y * 3);
      const depth = out + mottle(x, y * 4) * (1 + out * 0.1) + (broad[index] ?? 0) * out * 0.3;
      let shade = depth < 9 ? 5 : depth < 19 ? 4 : depth < 36 ? 3 : 2;
      if (out < 1.7 + ripple * 0.7) shade = 7;
      else if (out < 3.2 || (out > 5 && out < 6.1 && ripple > 0)) shade = 6;
      inks[index] = WATER + shade;
    }
  }
  return offshore;
}
