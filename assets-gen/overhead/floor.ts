import { inlay } from '../farm/inlay.ts';
import { LEAVES } from '../farm/land/ground.ts';
import { scatterFor } from '../farm/land/litter.ts';
import type { Place, Season } from '../look.ts';
import { memoise } from '../memoise.ts';
import { Canvas } from '../scenery/paint/canvas.ts';
import { INK, type Ink } from '../scenery/paint/inks.ts';
import { choose, hash, mottle } from '../scenery/paint/noise.ts';
import { GROUND } from './land.ts';
import { LANDS } from './lands/index.ts';

/** Larger than the view, so that no part of it shows twice at once. */
const FLOOR_WIDTH = 512;
const FLOOR_HEIGHT = 384;
const [PATCH_WIDTH, PATCH_HEIGHT] = [64, 32];
/** At most one small detail lies in each square of this many pixels, and one marking in each of the larger. */
const [DETAIL_SPACING, MARKING_SPACING] = [13, 96];

/** What the wind leaves on any floor under the open sky. */
const BLOWN: Partial<Record<Season, { ramp: Ink; pictures: [string, ...string[]] }>> = {
  spring: { ramp: INK.pink, pictures: ['66 .5', '.6 65', '6... ..66'] },
  autumn: { ramp: INK.orange, pictures: ['.55 443', '44. .33', '5.... 43.44 ...3.'] },
  winter: { ramp: INK.snow, pictures: ['.777. 76666 .555.', '..7777.. 77766666 .55555..', '77 65'] },
};

function inkPatches(place: Place, salt: number): Uint8Array {
  const { floor } = LANDS[place];
  const inks = new Uint8Array(FLOOR_WIDTH * FLOOR_HEIGHT);
  const level = (column: number, row: number): number =>
    hash((column % (FLOOR_WIDTH / PATCH_WIDTH)) + salt, row % (FLOOR_HEIGHT / PATCH_HEIGHT)) * 2 - 1;
  for (let y = 0; y < FLOOR_HEIGHT; y++) {
    const [row, down] = [Math.floor(y / PATCH_HEIGHT), (y % PATCH_HEIGHT) / PATCH_HEIGHT];
    const levelAt = (column: number): number => level(column, row) * (1 - down) + level(column, row + 1) * down;
    for (let left = 0; left < FLOOR_WIDTH; left += PATCH_WIDTH) {
      const from = levelAt(left / PATCH_WIDTH);
      const slope = (levelAt(left / PATCH_WIDTH + 1) - from) / PATCH_WIDTH;
      for (let x = left; x < left + PATCH_WIDTH; x++) {
        const patch = from + slope * (x - left) + mottle(x, y * 2) * 0.12 + (LEAVES[(y & 15) * 16 + (x & 15)] ?? 0);
        const shade = patch > 0.36 ? 5 : patch < -0.28 ? 3 : 4;
        inks[y * FLOOR_WIDTH + x] = floor ? floor(x, y, shade) : GROUND + shade;
      }
    }
  }
  return inks;
}

const patches = memoise(2, inkPatches, (place, salt) => `${place}/${salt}`);

/** The floor, which repeats both ways under everything else. Its details keep their spots from season to season. */
export function inkFloor(place: Place, season: Season, salt: number): Canvas {
  const { litter, markings, snowy } = LANDS[place];
  const canvas = new Canvas(FLOOR_WIDTH, 0, FLOOR_HEIGHT, season);
  canvas.inks.set(patches(place, salt));
  const eachSquare = (
    size: number,
    margin: number,
    visit: (x: number, y: number, roll: (which: number) => number) => void,
  ): void => {
    for (let top = 0; top < FLOOR_HEIGHT; top += size) {
      for (let left = 0; left < FLOOR_WIDTH; left += size) {
        const roll = (which: number): number => hash(left + salt + size, top * 8 + which);
        // The canvas wraps only sideways, so nothing may cross its top or bottom.
        const y = Math.max(margin, Math.min(FLOOR_HEIGHT - margin, top + Math.floor(roll(1) * size)));
        visit(left + Math.floor(roll(0) * size * 0.8), y, roll);
      }
    }
  };
  const scatter = scatterFor(litter ?? 'meadow', season === 'winter' && snowy < 0.5 ? 'summer' : season);
  const blown = snowy < 0.5 ? undefined : BLOWN[season];
  eachSquare(DETAIL_SPACING, 7, (x, y, roll) => {
    const [chance, luck] = [roll(2), roll(3)];
    const drift = mottle((x >> 2) + salt, Math.floor(y / 3));
    if (blown && chance > (drift < -0.3 ? 0.5 : 0.94))
      inlay(canvas, x, y, [blown.ramp], choose(blown.pictures, luck * 60));
    else if (!litter) return;
    else if (drift > 0.35 && chance < 0.7)
      choose(scatter.drifts, roll(4) * 60)(canvas, x, y, luck, hash((x >> 6) + salt, y >> 6));
    else if (chance < 0.25 && canvas.at(x, y) === GROUND + 3) scatter.thick(canvas, x, y, luck, 0);
    else if (chance < 0.36) scatter.common(canvas, x, y, luck, 0);
  });
  let count = salt;
  eachSquare(MARKING_SPACING, 24, (x, y) => markings[count++ % markings.length]?.(canvas, x, y));
  return canvas;
}
