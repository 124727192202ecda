import { BLADES } from '../farm/land/ground.ts';
import { TILE } from '../look.ts';
import { memoise } from '../memoise.ts';
import { mottle } from '../scenery/paint/noise.ts';
import { DECK, FACE, FACE_HEIGHT, GROUND, type Land, PATH, PAVING, TOP, WATER } from './land.ts';

/**
 * What a surface does to each pixel of a tile: nothing (0), an ink, or one of the steps below. A stencil holds no
 * pattern, so one serves many tiles.
 */
export type Stencil = Uint16Array;

/** The surface's own pattern. Add or take away for a lighter or darker shade. */
export const FILL = 264;
/** The pattern of a wall's face. Add the row. */
export const FACING = 512;
export const SHADOW = 768;

/** Edges wander in a way that repeats after this many cells. */
const WANDER = 2;

/** From 0 to 1 at a pixel of the tile or near it, and a half on the surface's edge. */
type Depth = (x: number, y: number) => number;
type Cut = (depth: Depth, x: number, y: number) => number;

export interface Cutter {
  /** Those of one name cut alike. */
  name: string;
  edge: 'straight' | 'rounded' | 'worn';
  /** How far the edge wanders. */
  rough: number;
  cut: Cut;
}

const REACH = TILE / 2;
const SPAN = TILE * 2;
/** The field goes a cell further down, since a face is taller than a tile. */
const ROWS = SPAN + TILE;
const BANK_HEIGHT = 5;
/** However thin a wall is, this much of its top shows. */
const LEAST_TOP = 5;

function weightsFor(ease: (share: number) => number): Float32Array {
  return Float32Array.from({ length: ROWS }, (_, at) => ease(((at % TILE) + 0.5) / TILE));
}

const WEIGHTS = {
  straight: weightsFor(Math.round),
  rounded: weightsFor((share) => share * share * (3 - 2 * share)),
  worn: weightsFor((share) => share),
};

const field = new Float32Array(SPAN * ROWS);
const depthAt: Depth = (x, y) => field[Math.max(0, Math.min(ROWS - 1, y + REACH)) * SPAN + x + REACH] ?? 0;

const wanderAt = memoise(
  WANDER * WANDER,
  (column: number, row: number) =>
    field.map((_, at) => mottle((column * TILE + (at % SPAN)) * 4, (row * TILE + Math.floor(at / SPAN)) * 4)),
  (column, row) => `${column}/${row}`,
);

function cutStencil({ edge, rough, cut }: Cutter, cells: number, column: number, row: number): Stencil {
  const weights = WEIGHTS[edge];
  const wander = wanderAt(column, row);
  for (let y = 0; y < ROWS; y++) {
    const down = weights[y] ?? 0;
    for (let half = 0; half < 2; half++) {
      const corners = cells >> ((y >> 4) * 3 + half);
      const left = (corners & 1) * (1 - down) + ((corners >> 3) & 1) * down;
      const right = ((corners >> 1) & 1) * (1 - down) + ((corners >> 4) & 1) * down;
      const [from, to] = [y * SPAN + half * TILE, y * SPAN + (half + 1) * TILE];
      // No edge wanders as far as a cell's middle.
      if (left === right && left % 1 === 0) field.fill(left, from, to);
      else
        for (let at = from; at < to; at++)
          field[at] = left + (right - left) * (weights[at & 15] ?? 0) + (wander[at] ?? 0) * rough;
    }
  }
  const stencil = new Uint16Array(TILE * TILE);
  for (let at = 0; at < stencil.length; at++) stencil[at] = cut(depthAt, at & 15, at >> 4);
  return stencil;
}

const stencils = memoise(2048, cutStencil, ({ name }, cells, column, row) => `${name}/${cells}/${column}/${row}`);

/**
 * Remembered, since every map and many places have the same shapes of edge. `cells` has a bit for each cell that the
 * surface covers, in rows of three from the one above and left of the tile.
 */
export function stencilFor(cutter: Cutter, cells: number, column: number, row: number): Stencil {
  return cutter.rough ? stencils(cutter, cells, column % WANDER, row % WANDER) : stencils(cutter, cells, 0, 0);
}

function isOutWithin(depth: Depth, x: number, y: number, reach: number): boolean {
  return (
    depth(x - reach, y) < 0.5 || depth(x + reach, y) < 0.5 || depth(x, y - reach) < 0.5 || depth(x, y + reach) < 0.5
  );
}

function isOutNear(depth: Depth, x: number, y: number, reach: number): boolean {
  return (
    depth(x - reach, y - reach) < 0.5 ||
    depth(x + reach, y - reach) < 0.5 ||
    depth(x - reach, y + reach) < 0.5 ||
    depth(x + reach, y + reach) < 0.5
  );
}

const trodden: Cut = (depth, x, y) => {
  const edge = 0.42 + (BLADES[(x + (y >> 3) * 5) & 15] ?? 0) * 0.035;
  if (depth(x, y) < edge) return depth(x, y + 1) >= edge ? GROUND + 3 : 0;
  return depth(x, y - 1) < edge || depth(x, y) < edge + 0.05 ? PATH + 3 : FILL;
};

function bordered(ramp: number): Cut {
  return (depth, x, y) => {
    if (depth(x, y) < 0.5) return 0;
    if (isOutNear(depth, x, y, 1)) return ramp + 2;
    if (isOutNear(depth, x, y, 3)) return ramp + (depth(x, y - 2) < 0.5 || depth(x - 2, y) < 0.5 ? 6 : 5);
    return isOutNear(depth, x, y, 4) ? ramp + 3 : FILL;
  };
}

const overgrown: Cut = (depth, x, y) => {
  if (depth(x, y) < 0.5) return depth(x, y - 1) >= 0.5 ? GROUND + 2 : 0;
  return isOutWithin(depth, x, y, 1) ? PAVING + 2 : FILL;
};

function pool(liquid: Land['liquid']): Cut {
  return (depth, x, y) => {
    const here = depth(x, y);
    if (here < 0.5) {
      if (depth(x, y + 1) >= 0.5 || depth(x, y - 2) >= 0.5) return GROUND + (depth(x, y - 1) >= 0.5 ? 1 : 6);
      return depth(x - 1, y) >= 0.5 || depth(x + 1, y) >= 0.5 || depth(x, y - 1) >= 0.5 ? GROUND + 1 : 0;
    }
    for (let up = 1; up <= BANK_HEIGHT; up++) {
      if (depth(x, y - up) >= 0.5) continue;
      return up === 1 ? GROUND + 1 : FACE + (up === BANK_HEIGHT ? 1 : (x + (up >> 2) * 2) % 5 === 0 ? 2 : 4);
    }
    const out = Math.min(here, depth(x, y - BANK_HEIGHT));
    if (liquid === 'void') return out < 0.62 ? FILL - 2 : FILL;
    if (out < 0.58) return WATER + (liquid === 'thick' ? 6 : 7);
    return out < 0.67 ? WATER + (liquid === 'thick' ? 5 : 6) : out < 0.84 ? WATER + 5 : FILL;
  };
}

const deck: Cut = (depth, x, y) => {
  if (depth(x, y) < 0.5) {
    if (depth(x, y - 2) >= 0.5) return DECK + (depth(x, y - 1) >= 0.5 ? 2 : 1);
    return depth(x - 1, y - 5) >= 0.5 ? SHADOW : 0;
  }
  return isOutWithin(depth, x, y, 1) ? DECK + 2 : FILL;
};

function isShaded(depth: Depth, x: number, y: number): boolean {
  return depth(x - 3, y - 4) >= 0.5 || depth(x, y - 4) >= 0.5 || depth(x - 3, y) >= 0.5;
}

const undergrowth: Cut = (depth, x, y) =>
  depth(x, y + 2) >= 0.7 && depth(x, y - 3) >= 0.7 ? FILL : isShaded(depth, x, y) ? SHADOW : 0;

function isTop(depth: Depth, x: number, y: number): boolean {
  if (depth(x, y) < 0.5 || depth(x, y - 1) < 0.5) return false;
  // No gap is narrower than half of a face.
  const isFace = depth(x, y + FACE_HEIGHT) < 0.5 || depth(x, y + FACE_HEIGHT / 2) < 0.5;
  return !isFace || depth(x, y - LEAST_TOP) < 0.5;
}

function faced(rim: number): Cut {
  return (depth, x, y) => {
    if (depth(x, y) < 0.5) return isShaded(depth, x, y) ? SHADOW : 0;
    if (isOutWithin(depth, x, y, 1)) return FACE;
    if (!isTop(depth, x, y)) {
      let down = 2;
      while (down < FACE_HEIGHT && depth(x, y + down) >= 0.5) down++;
      return FACING + FACE_HEIGHT - down;
    }
    const isInset = (reach: number): boolean =>
      isTop(depth, x - reach, y + reach - 1) &&
      isTop(depth, x + reach, y + reach - 1) &&
      isTop(depth, x - reach, y - reach + 1) &&
      isTop(depth, x + reach, y - reach + 1);
    if (isInset(rim + 1)) return FILL;
    if (isInset(rim)) return rim > 3 ? TOP + 2 : FILL + 1;
    return TOP + (isInset(2) ? 6 : 7);
  };
}

const WALLS: Record<Land['walls']['form'], Cutter> = {
  thicket: { name: 'thicket', edge: 'rounded', rough: 0.1, cut: undergrowth },
  cliff: { name: 'cliff', edge: 'rounded', rough: 0.13, cut: faced(3) },
  built: { name: 'built', edge: 'straight', rough: 0, cut: faced(4) },
};

/** Path, pool, paving, planks and wall, in the order that they are laid. */
export function cuttersFor({ road, liquid, walls }: Land): Cutter[] {
  return [
    road
      ? { name: 'road', edge: 'straight', rough: 0, cut: bordered(PATH) }
      : { name: 'trail', edge: 'worn', rough: 0.09, cut: trodden },
    walls.form === 'built'
      ? { name: `basin of ${liquid}`, edge: 'rounded', rough: 0, cut: pool(liquid) }
      : { name: `pond of ${liquid}`, edge: 'worn', rough: 0.05, cut: pool(liquid) },
    road
      ? { name: 'square', edge: 'straight', rough: 0, cut: bordered(PAVING) }
      : { name: 'ruin', edge: 'rounded', rough: 0.15, cut: overgrown },
    { name: 'deck', edge: 'straight', rough: 0, cut: deck },
    WALLS[walls.form],
  ];
}
