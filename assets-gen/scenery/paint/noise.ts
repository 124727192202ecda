import { createNoise4D } from 'simplex-noise';
import { createRandom } from '../../random.ts';

/** Every pattern here repeats after this many pixels, and every layer's width is a multiple of it. */
export const PERIOD = 128;

/** From 0 up to 1, fixed by position. Details use it so that a change of season cannot move anything else. */
export function hash(x: number, y = 0): number {
  let bits = Math.imul(x | 0, 0x27d4eb2d) ^ Math.imul((y | 0) + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

type Dice = (low: number, high: number) => number;

/** A run of rolls fixed by position. */
export function diceAt(x: number, y = 0): Dice {
  let rolls = Math.round(y) * 977;
  return (low, high) => low + hash(x, rolls++) * (high - low);
}

export function choose<T>(items: readonly [T, ...T[]], index: number): T {
  return items[Math.abs(Math.floor(index)) % items.length] ?? items[0];
}

function buildMottle(): Float32Array {
  const noise = createNoise4D(createRandom(0, 'mottle').next);
  const turn = (Math.PI * 2) / PERIOD;
  return Float32Array.from({ length: PERIOD * PERIOD }, (_, index) => {
    const across = (index % PERIOD) * turn;
    const down = Math.floor(index / PERIOD) * turn;
    return 1.3 * noise(Math.cos(across), Math.sin(across), Math.cos(down), Math.sin(down));
  });
}

let mottleTable: Float32Array | undefined;

/** Smooth blotches about 16 pixels across, from about -1 to 1. Whole multiples of `x` still wrap. */
export function mottle(x: number, y: number): number {
  mottleTable ??= buildMottle();
  return mottleTable[((y & 127) << 7) | (x & 127)] ?? 0;
}

const BAYER = Float32Array.from([0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5], (step) => (step + 0.5) / 16);

export function bayer(x: number, y: number): number {
  return BAYER[((y & 3) << 2) | (x & 3)] ?? 0;
}

/** Rounds to flat bands, dithered only over the share `blend` of each band where it meets the next. */
export function band(value: number, x: number, y: number, blend = 0.4): number {
  return Math.round(value + (bayer(x, y) - 0.5) * blend);
}
