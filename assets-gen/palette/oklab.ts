import { convertOklabToRgb, convertRgbToOklab } from 'culori/fn';
import { type Colour, channels, hex, rgba } from '../image.ts';

/** A colour in Oklab, where `l` runs from 0 to 1 as the eye sees it. */
export interface Lab {
  l: number;
  a: number;
  b: number;
}

export function toLab(colour: Colour): Lab {
  const [red, green, blue] = channels(colour);
  const { l, a, b } = convertRgbToOklab({ r: red / 255, g: green / 255, b: blue / 255 });
  return { l, a, b };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function toColour(lab: Lab): Colour {
  const { r, g, b } = convertOklabToRgb(lab);
  const byte = (value: number): number => Math.round(clamp(value, 0, 1) * 255);
  return rgba(byte(r), byte(g), byte(b));
}

export function mix(from: Lab, to: Lab, amount: number): Lab {
  return {
    l: from.l + (to.l - from.l) * amount,
    a: from.a + (to.a - from.a) * amount,
    b: from.b + (to.b - from.b) * amount,
  };
}

/** Evenly spaced `#rrggbb` colours, separated by spaces. */
export type Stops = string;

const parsed = new Map<Stops, Lab[]>();

function readStops(stops: Stops): Lab[] {
  const labs = parsed.get(stops) ?? stops.split(' ').map((text) => toLab(hex(text)));
  parsed.set(stops, labs);
  return labs;
}

/** The colour at `position`, from 0 to 1, along the stops. */
export function sample(stops: Stops, position: number): Lab {
  const labs = readStops(stops);
  const along = clamp(position, 0, 1) * (labs.length - 1);
  const index = Math.floor(along);
  const from = labs[index] as Lab;
  return mix(from, labs[index + 1] ?? from, along - index);
}
