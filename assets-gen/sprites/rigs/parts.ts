import type { Layer } from '../types.ts';
import type { Beat } from './gaits.ts';
import type { Paint } from './paints.ts';
import { box, flipped, oval } from './shapes.ts';

/** A piece of a creature, which knows how to pose itself. */
export type Part = (beat: Beat) => Layer[];
type Point = readonly [x: number, y: number];

function part(shapes: string[], pose: (beat: Beat) => Omit<Layer, 'svg'>): Part {
  const svg = shapes.join('');
  return (beat) => [{ svg, dy: beat.crouch, ...pose(beat) }];
}

export function group(...parts: Part[]): Part {
  return (beat) => parts.flatMap((each) => each(beat));
}

export function body(...shapes: string[]): Part {
  return part(shapes, () => ({}));
}

/** Stays on the ground while the body bobs. */
export function base(...shapes: string[]): Part {
  return part(shapes, () => ({ dy: 0 }));
}

export function head(...shapes: string[]): Part {
  return part(shapes, () => ({ head: true }));
}

/** The hairline rim encloses the pupil, which is how tints and variants recognise an eye. */
const PUPIL = box('slate', 15.8, 28.8, 2.7, 3.4) + box('ink', 16, 29, 2.3, 3) + oval('white', 17.4, 29.9, 0.45);

/**
 * Eyes are drawn at the feet, where the pixel grid starts, and moved into place. Offsets are rounded to whole
 * pixels, so both eyes come out crisp and alike at any size.
 */
function placedEyes(svg: string, y: number, xs: number[]): Part {
  return ({ blink, crouch }) =>
    xs.map((x) => ({ svg, head: true, dx: x - 17.1, dy: y - 30.5 + crouch, scaleY: blink ? 0.4 : 1 }));
}

/** Beady eyes at each `x`. The glint is too small for an actor, and appears on a boss. */
export function eyes(y: number, ...xs: number[]): Part {
  return placedEyes(PUPIL, y, xs);
}

/** Eyes with a coloured ball, which show on a dark face. */
export function bigEyes(ball: Paint, y: number, ...xs: number[]): Part {
  return placedEyes(
    box(ball, 14.4, 27.8, 4.2, 5.4, 1.5) + PUPIL,
    y,
    xs.map((x) => x + 0.6),
  );
}

/** Eyes that are lamps, for machines and things of the dark. */
export function glowingEyes(glow: Paint, y: number, ...xs: number[]): Part {
  return placedEyes(box(glow, 16, 28.6, 2.7, 3.4), y, xs);
}

/** Sways: a tail, an ear, a tentacle. */
export function tail(pivot: Point, ...shapes: string[]): Part {
  return part(shapes, ({ wag }) => ({ pivot, angle: wag * 12 }));
}

/** Sweeps towards and away from the viewer, as a fish's tail does. */
export function fin(pivot: Point, ...shapes: string[]): Part {
  return part(shapes, ({ wag }) => ({ pivot, angle: wag * 9, scaleX: 0.85 + wag * 0.15 }));
}

/** Seen from the side and drawn raised; it passes through edge-on to lowered. */
export function wing(pivot: Point, ...shapes: string[]): Part {
  return part(shapes, ({ flap }) => ({ pivot, scaleY: flap < 0.6 ? 1 - flap * 1.2 : 0.35 - flap * 1.1 }));
}

/** Turns by up to `degrees` as the wings beat. */
export function flapping(pivot: Point, degrees: number, ...shapes: string[]): Part {
  return part(shapes, ({ flap }) => ({ pivot, angle: flap * degrees }));
}

/** A butterfly's wing seen from above, which closes towards the line at `x`. */
export function folding(x: number, ...shapes: string[]): Part {
  return part(shapes, ({ flap }) => ({ pivot: [x, 32], scaleX: 1 - flap * 0.55 }));
}

/** One segment of a crawler, lifted as the wave of its walk passes `phase`. */
export function rippling(phase: number, ...shapes: string[]): Part {
  return part(shapes, ({ stride }) => ({
    dy: stride === undefined ? 0 : Math.min(0, Math.cos((stride - phase) * 2 * Math.PI) * -2.7),
  }));
}

/** Turns by up to `degrees` as the mouth opens: a jaw, a pincer, a lid. */
export function jaw(pivot: Point, degrees: number, ...shapes: string[]): Part {
  return part(shapes, ({ gape }) => ({ pivot, angle: gape * degrees }));
}

/** `phase` is its place in the walk cycle; `reach` is 1 for a leg thrown forward in a leap, -1 for one thrown back. */
export function leg(pivot: Point, phase: number, reach: number, ...shapes: string[]): Part {
  return part(shapes, ({ stride, splay, crouch }) => {
    if (stride === undefined) return { pivot, angle: -splay * reach * 48, dy: 0 };
    const turn = (stride + phase) * 2 * Math.PI;
    const swing = Math.cos(turn);
    const lift = Math.max(0, Math.sin(turn)) * 1.6;
    return { pivot, angle: swing * 32, dx: -swing * 0.8, dy: Math.min(0, crouch * lift) / 2 - lift / 2 };
  });
}

/** A leg that sticks out sideways, and so twitches where a hanging leg would swing. */
export function sideLeg(pivot: Point, phase: number, ...shapes: string[]): Part {
  return part(shapes, ({ stride, splay }) => {
    const lift = stride === undefined ? splay : 0.4 + Math.cos((stride + phase) * 2 * Math.PI) * 0.6;
    return { pivot, angle: lift * 20, dy: 0 };
  });
}

/** Drawn hanging. It swings in a run, and winds up and strikes in an attack. */
export function arm(pivot: Point, phase: number, ...shapes: string[]): Part {
  return part(shapes, ({ stride, splay, strike }) => {
    const swing = stride === undefined ? 0 : Math.cos((stride + phase) * 2 * Math.PI) * 24;
    return { pivot, angle: swing + (strike === 0 ? splay * (phase ? -45 : 45) : strike * (strike > 0 ? -70 : -25)) };
  });
}

/** Turns by `degrees` as the blow lands: a weapon, a digger's boom. */
export function striking(pivot: Point, degrees: number, ...shapes: string[]): Part {
  return part(shapes, ({ strike, wag }) => ({ pivot, angle: Math.max(strike, -0.3) * degrees + wag * 3 }));
}

/** Turns by `degrees` a frame while the creature travels. */
export function wheel(pivot: Point, degrees: number, ...shapes: string[]): Part {
  return part(shapes, ({ tick, stride }) => ({ pivot, dy: 0, angle: stride === undefined ? 0 : tick * degrees }));
}

/** Shows each drawing in turn: flames, rotors, lamps. */
export function flicker(...drawings: string[]): Part {
  return ({ tick, crouch }) => [{ svg: drawings[tick % drawings.length] ?? '', dy: crouch }];
}

/** Shown only as an attack lands: a breath of fire, a muzzle flash. */
export function blast(...shapes: string[]): Part {
  const shown = body(...shapes);
  return (beat) => (beat.strike === 1 ? shown(beat) : []);
}

/** A part and its reflection, for creatures that face the viewer. The reflection steps in turn. */
export function bothSides(side: Part): Part {
  return (beat) => {
    const stride = beat.stride === undefined ? undefined : beat.stride + 0.5;
    const reflected = side({ ...beat, stride }).map((layer): Layer => {
      const [x, y] = layer.pivot ?? [16, 32];
      return {
        ...layer,
        svg: flipped(16, layer.svg),
        pivot: [32 - x, y],
        angle: -(layer.angle ?? 0),
        dx: -(layer.dx ?? 0),
      };
    });
    return [...side(beat), ...reflected];
  };
}
