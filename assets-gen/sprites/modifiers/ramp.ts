import { type Colour, hex } from '../../image.ts';
import { mix } from '../colours.ts';

/** Colours from dark to light. */
export type Ramp = readonly Colour[];

export function ramp(colours: string): Ramp {
  return colours.split(' ').map(hex);
}

/** The colour at `position`, from 0 for the darkest to 1 for the lightest. */
export function onRamp(colours: Ramp, position: number): Colour {
  const place = Math.min(1, Math.max(0, position)) * (colours.length - 1);
  return mix(colours[Math.floor(place)] ?? 0, colours[Math.ceil(place)] ?? 0, place % 1);
}
