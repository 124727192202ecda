import { BLADES } from '../farm/land/ground.ts';
import { TILE } from '../look.ts';
import { INK } from '../scenery/paint/inks.ts';
import { mottle } from '../scenery/paint/noise.ts';
import { FACE, FACE_HEIGHT, GROUND, type Land, PATH, PAVING, TOP, WATER } from './land.ts';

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
export const WANDER = 2;

/** From 0 to 1 at a pixel of the tile or up to half a tile outside it, and a half on the surface's edge. */
type Depth = (x: number, y: number) => number;
type Cut = (depth: Depth, x: number, y: number) => number;

export interface Cutter {
  edge: 'straight' | 'rounded' | 'worn';
  /** How far the edge wanders. */
  rough: number;
  cut: Cut;
}

const REACH = TILE / 2;
const SPAN = TILE * 2;
const BANK_HEIGHT = 5;

function weightsFor(ease: (share: number) => number): Float32Array {
  return Float32Array.from({ length: SPAN }, (_, at) => ease(((at % TILE) + 0.5) / TILE));
}

const WEIGHTS = {
  straight: weightsFor(Math.round),
  rounded: weightsFor((share) => share * share * (3 - 2 * share)),
  worn: weightsFor((share) => share),
};

const field = new Float32Array(SPAN * SPAN);
const depthAt: Depth = (x, y) => field[(Math.min(y, TILE + REACH - 1) + REACH) * SPAN + x + REACH] ?? 0;

/** `cells` has a bit for each of the nine cells round the tile that the surface covers, row by row. */
export function cutStencil({ edge, rough, cut }: Cutter, cells: number, column: number, row: number): Stencil {
  const weights = WEIGHTS[edge];
  for (let y = 0; y < SPAN; y++) {
    const down = weights[y] ?? 0;
    for (let half = 0; half < 2; half++) {
      const corners = cells >> ((y >> 4) * 3 + half);
      const left = (corners & 1) * (1 - down) + ((corners >> 3) & 1) * down;
      const right = ((corners >> 1) & 1) * (1 - down) + ((corners >> 4) & 1) * down;
      for (let x = half * TILE; x < (half + 1) * TILE; x++) {
        const wander = rough && mottle((column * TILE + x) * 4, (row * TILE + y) * 4) * rough;
        field[y * SPAN + x] = left + (right - left) * (weights[x] ?? 0) + wander;
      }
    }
  }
  const stencil = new Uint16Array(TILE * TILE);
  for (let at = 0; at < stencil.length; at++) stencil[at] = cut(depthAt, at & 15, at >> 4);
  return stencil;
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
    if (depth(x, y - 2) >= 0.5) return INK.wood + (depth(x, y - 1) >= 0.5 ? 2 : 1);
    return depth(x - 1, y - 5) >= 0.5 ? SHADOW : 0;
  }
  return isOutWithin(depth, x, y, 1) ? INK.wood + 2 : FILL;
};

function isShaded(depth: Depth, x: number, y: number): boolean {
  return depth(x - 3, y - 4) >= 0.5 || depth(x, y - 4) >= 0.5 || depth(x - 3, y) >= 0.5;
}

const undergrowth: Cut = (depth, x, y) =>
  depth(x, y + 2) >= 0.7 && depth(x, y - 3) >= 0.7 ? FILL : isShaded(depth, x, y) ? SHADOW : 0;

function faced(rim: number): Cut {
  return (depth, x, y) => {
    if (depth(x, y) < 0.5) return isShaded(depth, x, y) ? SHADOW : 0;
    if (isOutWithin(depth, x, y, 1)) return FACE;
    for (let down = 2; down <= FACE_HEIGHT; down++) if (depth(x, y + down) < 0.5) return FACING + FACE_HEIGHT - down;
    const brink = (across: number, down: number): boolean =>
      depth(x + across, y + FACE_HEIGHT + down) < 0.5 || depth(x + across, y - down - 1) < 0.5;
    const within = (reach: number): boolean =>
      brink(-reach, reach - 1) || brink(reach, reach - 1) || brink(0, reach - 1);
    if (within(2)) return TOP + 7;
    if (within(rim)) return TOP + 6;
    return within(rim + 1) ? (rim > 3 ? TOP + 1 : FILL + 1) : FILL;
  };
}

const WALLS: Record<Land['walls']['form'], Cutter> = {
  thicket: { edge: 'rounded', rough: 0.1, cut: undergrowth },
  cliff: { edge: 'rounded', rough: 0.13, cut: faced(3) },
  built: { edge: 'straight', rough: 0, cut: faced(4) },
};

/** Path, pool, paving, planks and wall, in the order that they are laid. */
export function cuttersFor({ road, liquid, walls }: Land): Cutter[] {
  return [
    road ? { edge: 'straight', rough: 0, cut: bordered(PATH) } : { edge: 'worn', rough: 0.05, cut: trodden },
    { edge: walls.form === 'built' ? 'rounded' : 'worn', rough: walls.form === 'built' ? 0 : 0.05, cut: pool(liquid) },
    { edge: 'straight', rough: 0, cut: bordered(PAVING) },
    { edge: 'straight', rough: 0, cut: deck },
    WALLS[walls.form],
  ];
}
