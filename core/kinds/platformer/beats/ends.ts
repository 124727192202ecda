import { LOW, type Sketch } from '../sketch.ts';

const ARENA_TILES = 23;

export function opening(sketch: Sketch): void {
  sketch.land(2, 2);
  sketch.land(15, -2);
  sketch.put('hero', 6, sketch.ground);
  sketch.hint('move', 6, sketch.ground + 3.5);
  sketch.trail(9, sketch.ground, 13);
  sketch.hint('jump', 17, sketch.ground + 5);
  const step = sketch.land(6, Math.min(2, sketch.limits.rise));
  sketch.trail(step + 1, sketch.ground, step + 3);
}

export function checkpoint(sketch: Sketch): void {
  sketch.put('checkpoint', sketch.land(4) + 1, sketch.ground);
}

/** A sunken floor with a ledge at each side, kept by the cast member `keeper`. A heart waits before it. */
export function arena(sketch: Sketch, keeper: 'boss' | 'siege'): void {
  while (sketch.ground !== LOW + 2) sketch.land(3, Math.max(-2, Math.min(2, LOW + 2 - sketch.ground)));
  const porch = sketch.column;
  checkpoint(sketch);
  sketch.put('power-heart', sketch.land(4) + 1, sketch.ground + 0.5);
  sketch.hint(keeper === 'boss' ? 'boss' : 'survive', porch + 5, sketch.ground + 5);
  const from = sketch.land(ARENA_TILES, -2);
  sketch.put(keeper, from + (ARENA_TILES - 1) / 2, sketch.ground);
  for (const offset of [3, ARENA_TILES - 6]) sketch.ledge(from + offset, 3, sketch.ground + 3);
  sketch.put('exit', sketch.land(12, 2) + 1.5, sketch.ground);
  sketch.land(2, 2);
  sketch.calm(porch, sketch.column);
}

export function ending(sketch: Sketch): void {
  const from = sketch.land(9, 1);
  sketch.put('signpost', from + 1, sketch.ground);
  sketch.trail(from + 3, sketch.ground, from + 7, sketch.ground, 1.5);
  sketch.put('exit', sketch.land(11, 1) + 4, sketch.ground);
  sketch.land(2, 2);
}
