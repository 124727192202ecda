import { type Place, TILE } from '../look.ts';
import { INK, type Ink, shift } from '../scenery/paint/inks.ts';
import { hash } from '../scenery/paint/noise.ts';
import { FACE, isShadow, type Pattern, shadowAt, TOP } from './land.ts';
import { cobbles, flags, pebbleAt } from './patterns.ts';

/** What a place's low walls are made of. They are narrower than their cells, so a corridor between two has room for a walker. */
export interface LowWall {
  top: Pattern;
  /** The south side. Without one it is the top, in shade. */
  face?: Pattern;
  outline: Ink;
  /** What grows has round ends and a bumpy edge. */
  grown?: boolean;
}

const [LEFT, RIGHT, UPPER, LOWER] = [3, 12, 3, 14];
const FACE_ROWS = 4;

/** Lumps that are lit from the upper left. */
function clumps(size: number, ramp: Ink, shade: number): Pattern {
  return (x, y) => {
    const { inset, across, down } = pebbleAt(x, y, size);
    return ramp + shade + (inset < 0.7 ? -1 : across + down < -0.8 ? 1 : 0);
  };
}

function hedge(ramp: Ink, shade: number, blossom: Ink): LowWall {
  const leaves = clumps(4, ramp, shade);
  return {
    top: (x, y) => ((x + y) % 2 === 0 && hash(x, y) < 0.025 ? blossom : leaves(x, y)),
    outline: TOP,
    grown: true,
  };
}

const bricks = (ramp: Ink): Pattern => flags(ramp, 8, 4);
const MASONRY: LowWall = { top: flags(TOP, 8, 8), face: bricks(FACE), outline: FACE };
const ROCKS: LowWall = { top: clumps(8, TOP, 5), face: cobbles(FACE, 4), outline: FACE, grown: true };

export const LOW_WALLS: Record<Place, LowWall> = {
  meadow: hedge(INK.leaf, 2, INK.pink + 6),
  forest: hedge(INK.pine, 3, INK.red + 5),
  jungle: hedge(INK.pine, 3, INK.orange + 6),
  graveyard: { ...MASONRY, top: (x, y) => (hash(x >> 1, y >> 1) < 0.06 ? INK.pine + 3 : MASONRY.top(x, y)) },
  mountain: ROCKS,
  cave: { ...ROCKS, top: (x, y) => (hash(x >> 1, y >> 1) < 0.02 ? INK.crystal + 5 : ROCKS.top(x, y)) },
  volcano: { ...ROCKS, top: (x, y) => (pebbleAt(x, y, 8).inset < 0.45 ? INK.lava + 2 : shift(ROCKS.top(x, y), -1)) },
  desert: MASONRY,
  beach: { top: clumps(4, TOP, 4), face: cobbles(FACE, 4), outline: FACE, grown: true },
  underwater: {
    top: clumps(4, INK.pink, 3),
    outline: INK.purple,
    grown: true,
  },
  castle: MASONRY,
  city: { top: bricks(INK.brick), face: bricks(FACE), outline: FACE },
  house: { top: (x, y) => TOP + (y % 4 === 0 || (hash(x >> 3, y >> 2) * 8) >> 0 === x % 8 ? 4 : 5), outline: TOP },
  space: {
    top: (x, y) => (x % 16 >= 7 && x % 16 <= 8 && y % 16 >= 6 && y % 16 <= 7 ? INK.crystal + 5 : TOP + 4),
    face: (x, y) => (y % 16 === 11 && x % 8 > 1 ? INK.crystal + 3 : FACE + 3),
    outline: FACE,
  },
  sweets: {
    top: (x, y) => (hash(x >> 1, y) < 0.04 ? INK.cream + 7 : TOP + (((x + y) >> 2) & 1 ? 5 : 4)),
    face: (x, y) => FACE + (x % 4 === 0 || y % 2 === 0 ? 3 : 5),
    outline: TOP,
  },
  sky: { top: clumps(8, INK.cloud, 3), outline: INK.cloud, grown: true },
};

/** Whether the wall covers a pixel. `cells` has a bit for each low wall, in rows of three from above and left of this one. */
function covers({ grown }: LowWall, cells: number, anyX: number, anyY: number): boolean {
  const [x, y] = [Math.max(0, Math.min(TILE - 1, anyX)), Math.max(0, Math.min(TILE - 1, anyY))];
  const has = (across: number, down: number): boolean => Boolean((cells >> (down * 3 + across + 4)) & 1);
  const bump = (along: number): number => Number(Boolean(grown) && along % 5 === 2);
  const across = x < LEFT - bump(y) ? -1 : Number(x > RIGHT + bump(y));
  const down = y < UPPER - bump(x) ? -1 : Number(y > LOWER);
  if (across || down) return has(across, 0) && has(0, down) && has(across, down);
  const [side, end] = [x < TILE / 2 ? -1 : 1, y < TILE / 2 ? -1 : 1];
  if (has(side, 0) || has(0, end)) return true;
  return Math.min(x - LEFT, RIGHT - x) + Math.min(y - UPPER, LOWER - y) >= (grown ? 2 : 1);
}

/** Paints one cell of low wall over a tile, whose top left is at (`left`, `top`) in the wall's patterns. */
export function layLowWall(tile: Uint8Array, wall: LowWall, cells: number, left: number, top: number): void {
  const isIn = (x: number, y: number): boolean => covers(wall, cells, x, y);
  for (let at = 0; at < tile.length; at++) {
    const [x, y, under] = [at % TILE, Math.floor(at / TILE), tile[at] ?? 0];
    if (!isIn(x, y)) {
      if (isIn(x - 2, y - 1) && !isShadow(under)) tile[at] = under ? shift(under, -2) : shadowAt(x, y);
    } else if (!(isIn(x - 1, y) && isIn(x + 1, y) && isIn(x, y - 1) && isIn(x, y + 1))) tile[at] = wall.outline;
    else if (y + FACE_ROWS > LOWER - 1 && !isIn(x, y + FACE_ROWS + 1)) {
      tile[at] = wall.face ? shift(wall.face(left + x, top + y), -1) : shift(wall.top(left + x, top + y), -2);
    } else tile[at] = shift(wall.top(left + x, top + y), isIn(x, y - 2) && isIn(x - 2, y) ? 0 : 2);
  }
}
