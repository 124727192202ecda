import { TILE } from '../../../assets-gen/look.ts';
import type { Surface } from '../../schema/catalogue/racer.ts';
import type { Level } from '../../schema/game.ts';

export const COLUMNS = 288;
export const ROWS = 32;
/** A whole number of floors, so that the land joins up with itself. */
export const LAP = COLUMNS * TILE;
export const START_LINE = 768;
/** Across the road, from -1 at its north kerb to 1 at its south. */
export const LANES = [-0.75, -0.25, 0.25, 0.75] as const;

/** The road at one point of the lap, in pixels. */
export interface Section {
  middle: number;
  half: number;
  verge: number;
  surface: Surface;
}

export type Road = (x: number) => Section;

/** It eases from each bend to the next, as `components/racer/circuit.gd` does. */
export function roadOf({ actors }: Pick<Level, 'actors'>): Road {
  const bends = actors
    .flatMap(({ x, y, components }) => (components?.bend ? { x, y, ...components.bend } : []))
    .sort((a, b) => a.x - b.x);
  return (along) => {
    const x = wrapped(along);
    const index = bends.findLastIndex((bend) => bend.x <= x);
    const [from, to] = [bends.at(index), bends[(index + 1) % bends.length]];
    if (!from || !to) return { middle: (ROWS * TILE) / 2, half: 56, verge: 24, surface: 'road' };
    const share = wrapped(x - from.x) / (wrapped(to.x - from.x) || LAP);
    const eased = (a: number, b: number): number => a + (b - a) * share * share * (3 - 2 * share);
    return {
      middle: eased(from.y, to.y),
      half: (eased(from.roadTiles, to.roadTiles) * TILE) / 2,
      verge: eased(from.vergeTiles, to.vergeTiles) * TILE,
      surface: from.surface,
    };
  };
}

function wrapped(x: number): number {
  return ((x % LAP) + LAP) % LAP;
}

/** The shorter way round the lap between two points. */
export function apart(first: number, second: number): number {
  return Math.min(wrapped(first - second), wrapped(second - first));
}

export function spotOn(road: Road, x: number, lane: number): { x: number; y: number } {
  const { middle, half } = road(x);
  return { x: Math.round(wrapped(x)) % LAP, y: Math.round(middle + lane * half) };
}
