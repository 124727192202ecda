import { type Colour, hex, type Image, rgba } from '../image.ts';

export const INK: Colour = hex('#231a33');
export const WHITE: Colour = hex('#ffffff');

/** Brightness to the eye, from 0 to 1. */
export function luma(colour: Colour): number {
  return (0.299 * (colour & 255) + 0.587 * ((colour >>> 8) & 255) + 0.114 * ((colour >>> 16) & 255)) / 255;
}

export function mix(from: Colour, to: Colour, amount: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >>> shift) & 255) * (1 - amount) + ((to >>> shift) & 255) * amount);
  return rgba(channel(0), channel(8), channel(16), from >>> 24);
}

export function withAlpha(colour: Colour, alpha: number): Colour {
  return ((colour & 0xffffff) | (alpha << 24)) >>> 0;
}

const SUNLIGHT = hex('#fff8d6');
const SHADOW = hex('#3a2466');
const NIGHT = hex('#150d28');

/** Light leans to yellow and shade to violet, as a pixel artist's ramps do. */
export function lit(colour: Colour): Colour {
  return luma(colour) > 0.9 ? colour : mix(colour, SUNLIGHT, 0.28);
}

export function shaded(colour: Colour): Colour {
  return mix(colour, SHADOW, 0.24);
}

export function outlineOf(colour: Colour): Colour {
  return mix(colour, NIGHT, 0.76);
}

/** Eyes and lines, which no modifier recolours. */
export function isInk(colour: Colour): boolean {
  return luma(colour) < 0.17;
}

/** In a picture this dark, ink is the body's own colour. */
export function isMostlyInk({ pixels }: Image): boolean {
  const opaque = pixels.filter(Boolean);
  return opaque.filter(isInk).length > opaque.length * 0.45;
}

/** A picture has few colours and many pixels, so a change is worked out once for each colour. */
export function perColour(change: (colour: Colour) => Colour): (colour: Colour) => Colour {
  const known = new Map<Colour, Colour>();
  return (colour) => {
    let changed = known.get(colour);
    if (changed === undefined) {
      changed = change(colour);
      known.set(colour, changed);
    }
    return changed;
  };
}
