import { memoise } from '../memoise.ts';
import { findThing } from './catalogue.ts';
import { needsLegs } from './motion/animate.ts';
import { LEG_LENGTH } from './motion/come-alive.ts';
import { type Lens, measure } from './pixelise.ts';
import { wearOutfit } from './rigs/biped/index.ts';
import type { Art, Figure, Pose, Thing, Use } from './types.ts';

/** What an Art names: a thing, and the figure that it cuts in its outfit. */
export interface Subject {
  thing: Thing;
  figure: Figure;
  /** The first idle pose from the side, which fixes the scale of all the others. */
  rest: Pose;
}

/** Heights in pixels, without the outline. */
const SIZES: Record<Use, number> = { actor: 24, boss: 54, pickup: 13, prop: 16, landmark: 32, piece: 20 };
const BUILD_FACTORS: Record<Use, { tiny: number; giant: number }> = {
  actor: { tiny: 0.7, giant: 1.5 },
  boss: { tiny: 0.7, giant: 1.25 },
  pickup: { tiny: 0.75, giant: 1.5 },
  landmark: { tiny: 0.75, giant: 1.3 },
  prop: { tiny: 0.75, giant: 1.5 },
  piece: { tiny: 0.75, giant: 1.15 },
};
/** A long, low thing may be this much wider than its size, or it would look puny. */
const WIDTH_ALLOWANCE = 1.25;

function requireThing(id: string): Thing {
  const thing = findThing(id);
  if (!thing) throw new RangeError(`There is no picture called "${id}".`);
  return thing;
}

function readSubject({ id, outfit }: Art): Subject {
  const dressed = outfit ? wearOutfit(id, outfit) : undefined;
  const plain = requireThing(id);
  const thing: Thing = outfit && dressed ? { ...requireThing(outfit), category: plain.category, scale: 1 } : plain;
  const figure = dressed ?? thing.figure();
  return { thing, figure, rest: figure.side.idle[0] ?? [] };
}

export const subjectOf: (art: Art) => Subject = memoise(64, readSubject, ({ id, outfit }) => `${id} ${outfit}`);

export function isAlive(use: Use): boolean {
  return use === 'actor' || use === 'boss' || use === 'piece';
}

/** The lens at which a subject is about `height` pixels high, and no more than `width` wide. */
export function lensToFill({ thing, rest }: Subject, width: number, height: number): Lens {
  if (thing.cell) {
    const pixelsPerCell = (height * thing.cell) / 32;
    const whole = Math.round(pixelsPerCell);
    const snaps = Math.abs(pixelsPerCell / whole - 1) < 0.24;
    return { zoom: (snaps ? whole : pixelsPerCell) / thing.cell, ground: 32, onGrid: snaps && whole === 1 };
  }
  const { left, top, right, bottom } = measure(rest);
  return { zoom: Math.min(width / (right - left), height / (bottom - top)), ground: bottom };
}

export function lensFor(subject: Subject, { build }: Art, use: Use): Lens {
  const { thing } = subject;
  if (thing.category === 'fixture') return { zoom: 1, ground: 32, onGrid: true };
  const nature = use === 'actor' ? (thing.scale ?? 1) : 1;
  const size = Math.round(SIZES[use] * nature * (build ? BUILD_FACTORS[use][build] : 1));
  if (!isAlive(use)) return lensToFill(subject, size + 2, size);
  if (needsLegs(thing)) return lensToFill(subject, size, size - LEG_LENGTH * (use === 'boss' ? 2 : 1) + 1);
  return lensToFill(subject, size * (use === 'actor' ? WIDTH_ALLOWANCE : 1.15), size);
}
