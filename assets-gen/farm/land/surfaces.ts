import { INK, type Ink } from '../../scenery/paint/inks.ts';

// The land borrows these ramps, and `colours.ts` fills them. Shade 4 is a surface's own colour and 0 its outline.
export const GROUND = INK.grass;
export const VERGE = INK.accent;
export const PATH = INK.sand;
export const BED = INK.wall;
export const CLIFF = INK.soil;
export const WATER = INK.water;
/** Green in every season. */
export const GREENERY = INK.teal;

export function surfaceOf(ink: Ink): Ink {
  return ink & ~7;
}
