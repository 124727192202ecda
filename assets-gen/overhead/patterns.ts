import { type Ink, shift } from '../scenery/paint/inks.ts';
import { hash, mottle } from '../scenery/paint/noise.ts';
import { DECK, FACE, FACE_HEIGHT, PATH, type Pattern, REPEAT, WATER } from './land.ts';

/** Blotches that repeat with a surface. The squeezes are whole numbers. */
export function blotch(x: number, y: number, squeezeX = 1, squeezeY = 1): number {
  return mottle(x * 2 * squeezeX, y * 2 * squeezeY);
}

export const earth: Pattern = (x, y) => {
  if (hash(x >> 1, y) < 0.012) return PATH + 2;
  return PATH + (hash(x >> 1, y + 1) < 0.012 ? 6 : blotch(x, y, 1, 2) > 0.35 ? 5 : 4);
};

export const boardwalk: Pattern = (x, y) => {
  if ((x & 3) === 3 || ((x & 3) === 1 && (y & 15) % 11 === 2)) return DECK + 3;
  return DECK + (hash(x >> 2, 7) < 0.4 ? 4 : 5);
};

/** Courses of blocks with chipped corners, each a little different. Both sizes divide the pattern's repeat. */
export function flags(ramp: Ink, width: number, height: number, joint = 2): Pattern {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = (x + (course & 1) * (width >> 1)) % REPEAT;
    const [across, down] = [along % width, y % height];
    const corner = height > 4 && (across === 1 || across === width - 1) && (down === 1 || down === height - 1);
    if (across === 0 || down === 0 || corner) return ramp + joint;
    const luck = hash(Math.floor(along / width), course);
    return ramp + (luck < 0.22 ? 3 : luck < 0.75 ? 4 : 5) + (down === 1 && luck < 0.75 ? 1 : 0);
  };
}

export function chequer(ramp: Ink, size: number): Pattern {
  return (x, y) => {
    const light = (Math.floor(x / size) + Math.floor(y / size)) & 1;
    return ramp + (light ? 5 : 3) + (size > 8 && x % size === y % size && x % size > 2 && x % size < 7 ? 1 : 0);
  };
}

export interface Pebble {
  /** How far the pixel is from the nearest crack. */
  inset: number;
  /** From the pebble's middle. */
  across: number;
  down: number;
  luck: number;
}

/** The pebble that a pixel lies on, in a crazy paving of about `size` pixels. */
export function pebbleAt(x: number, y: number, size: number, repeat = REPEAT): Pebble {
  const count = repeat / size;
  const pebble = { inset: 0, across: 0, down: 0, luck: 0 };
  let [nearest, next] = [1e9, 1e9];
  for (let row = Math.floor(y / size) - 1; row <= y / size + 1; row++) {
    for (let column = Math.floor(x / size) - 1; column <= x / size + 1; column++) {
      const luck = hash((column + count) % count, (row + count) % count);
      const across = x - (column + 0.15 + luck * 0.7) * size;
      const down = y - (row + 0.15 + ((luck * 97) % 0.7)) * size;
      const away = across * across + down * down;
      next = Math.min(next, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      pebble.across = across;
      pebble.down = down;
      pebble.luck = luck;
    }
  }
  pebble.inset = Math.sqrt(next) - Math.sqrt(nearest);
  return pebble;
}

export function cobbles(ramp: Ink, size: number, crack: Ink = ramp + 2): Pattern {
  return (x, y) => {
    const { inset, across, down, luck } = pebbleAt(x, y, size);
    if (inset < 1.1) return crack;
    if (inset < 3.2) return ramp + (across + down * 2 < 0 ? 5 : 3);
    return ramp + (luck < 0.3 ? 3 : 4);
  };
}

export function mottled(ramp: Ink): Pattern {
  return (x, y) => {
    const level = blotch(x, y, 1, 2) + (hash(x >> 1, y >> 1) - 0.5) * 0.3;
    return ramp + (level > 0.45 ? 5 : level < -0.4 ? 3 : 4);
  };
}

export function plates(ramp: Ink, size: number): Pattern {
  return (x, y) => {
    const [across, down] = [x % size, y % size];
    const luck = hash(Math.floor(x / size), Math.floor(y / size) + 5);
    if (across === 0 || down === 0) return ramp + 2;
    if (across === 1 || down === 1) return ramp + 5;
    if (across % (size - 6) === 3 && down % (size - 6) === 3) return ramp + 2;
    const inner = Math.min(across, down) > 4 && Math.max(across, down) < size - 3;
    return ramp + (luck < 0.2 && inner ? (down & 1 ? 2 : 5) : luck < 0.5 ? 3 : 4);
  };
}

/** Rows of scalloped roof tiles. */
export function shingles(ramp: Ink): Pattern {
  return (x, y) => {
    const along = (x + ((y >> 3) & 1) * 4) % REPEAT;
    const hem = 7 - Math.abs((along & 7) - 3.5) ** 2 / 4;
    const down = y & 7;
    if (Math.abs(down - hem) < 0.6) return ramp + 2;
    return ramp + (down > hem || down < 2 ? 3 : hash(along >> 3, y >> 3) < 0.3 ? 5 : 4);
  };
}

export const ripples: Pattern = (x, y) => {
  const crest = (y + Math.round(Math.sin((x * Math.PI) / 8) * 0.8)) % 8 === 4 && blotch(x, y & ~7, 2, 3) > 0.35;
  return WATER + (crest ? 6 : blotch(x, y, 1, 3) < -0.3 ? 3 : 4);
};

export const swirls: Pattern = (x, y) => {
  const level = blotch(x, y, 1, 2);
  return WATER + (Math.abs(level - 0.25) < 0.07 ? 5 : level < -0.3 ? 3 : 4);
};

/** Slow, glossy folds. */
export const syrup: Pattern = (x, y) => {
  const fold = (y + Math.round(Math.sin((x * Math.PI) / 16 + (y >> 4) * 2) * 2.5) + 16) & 15;
  return WATER + (fold === 7 ? (blotch(x, y & ~15) > 0 ? 6 : 5) : fold === 8 ? 5 : fold === 9 || fold === 10 ? 3 : 4);
};

export const magma: Pattern = (x, y) => {
  const { inset, luck } = pebbleAt(x, y, 16);
  return WATER + (inset < 1.3 ? 5 : inset > 6 && luck < 0.5 ? 2 : inset > 3.5 ? 3 : 4);
};

/** Darkens the rows under the brink and at the foot. */
function weathered(ink: Ink, row: number): Ink {
  return shift(ink, row === 0 ? -2 : row === 1 || row >= FACE_HEIGHT - 5 ? -1 : 0);
}

export const crags: Pattern = (x, row) => {
  const { inset, across, down } = pebbleAt(x, row * 0.62 + 9, 8);
  if (inset < 0.8) return FACE + 1;
  return weathered(FACE + (inset < 2.4 && across + down < 0 ? 6 : across > 1.5 ? 3 : 4), row);
};

export const strata: Pattern = (x, row) => {
  const bed = row + Math.round(blotch(x, 9) * 1.5) + 3;
  return weathered(FACE + (bed % 5 === 0 || hash(x, Math.floor(bed / 5)) < 0.07 ? 2 : bed % 5 === 1 ? 6 : 4), row);
};

export function courses(width: number, height: number): Pattern {
  const blocks = flags(FACE, width, height);
  return (x, row) => weathered(blocks(x, row), row);
}
