import { type Cel, moved, stepOf } from '../cel.ts';
import type { Motion } from '../types.ts';
import { changePart, lean, pitch, shiftColumns, shiftRows, stretch } from './bend.ts';
import { cutLegs, stride } from './legs.ts';

/** The frames in which a thing gets about. */
export type Gait = Record<'idle' | 'run' | 'jump' | 'fall', Cel[]>;

export function cycle(frames: number, draw: (phase: number) => Cel): Cel[] {
  return Array.from({ length: frames }, (_, frame) => draw((frame / frames) * 2 * Math.PI));
}

function breathing(cel: Cel): Cel[] {
  return [cel, stretch(cel, 0, -1)];
}

/** From 0 at the tail to 1 at the nose. */
function along(cel: Cel, x: number): number {
  return (x + 0.5 - cel.left) / cel.width;
}

function trot(cel: Cel): Gait {
  const cut = cutLegs(cel);
  const reaching = stride(cut, [-3, 0], [3, 1], 1);
  const gathered = stride(cut, [2, 1], [-2, 0]);
  return {
    idle: breathing(cel),
    run: [reaching, stride(cut, [-2, 2], [0, 0]), gathered, stride(cut, [0, 0], [1, 2], 1)],
    jump: [pitch(reaching, stepOf(cel))],
    fall: [pitch(stride(cut, [-2, 1], [2, 0]), -stepOf(cel))],
  };
}

function walk(cel: Cel): Gait {
  const cut = cutLegs(cel);
  return {
    idle: breathing(cel),
    run: [
      stride(cut, [-3, 0], [3, 0]),
      stride(cut, [0, 2], [0, 0], 1),
      stride(cut, [2, 0], [-2, 0]),
      stride(cut, [0, 0], [0, 2], 1),
    ],
    jump: [stretch(stride(cut, [-3, 0], [3, 2]), 0, stepOf(cel))],
    fall: [stride(cut, [-2, 1], [2, 1])],
  };
}

/** Legs stick out at the sides, and ripple in turn. */
function scuttle(cel: Cel): Gait {
  const step = stepOf(cel);
  const cut = cutLegs(cel);
  const outward = (x: number): number => Math.max(0, Math.abs(along(cel, x) - 0.5) * 4 - 1);
  const rock = (frame: Cel, by: number): Cel =>
    shiftColumns(frame, (x) => -1.6 * step * outward(x) * Number(along(cel, x) > 0.5 === by > 0));
  return {
    idle: breathing(cel),
    run: [rock(stride(cut, [-2, 0], [1, 1]), 1), moved(cel, 0, -1), rock(stride(cut, [1, 1], [-2, 0]), -1), cel],
    jump: [shiftColumns(cel, (x) => 1.6 * step * outward(x))],
    fall: [shiftColumns(cel, (x) => -1.6 * step * outward(x))],
  };
}

function hop(cel: Cel): Gait {
  const step = stepOf(cel);
  const rising = lean(stretch(cel, -step, 2 * step), step);
  return {
    idle: breathing(cel),
    run: [
      stretch(cel, 2 * step, -2 * step),
      moved(rising, 0, -2 * step),
      moved(cel, 0, -4 * step),
      moved(cel, 0, -step),
    ],
    jump: [rising],
    fall: [stretch(cel, 0, step)],
  };
}

function isSymmetrical(cel: Cel): boolean {
  const mirrorOf = (at: number): number => at + cel.width - 1 - 2 * (at % cel.width);
  const odd = cel.pixels.filter((colour, at) => colour !== 0 && !cel.pixels[mirrorOf(at)]);
  return odd.length < cel.pixels.length * 0.05;
}

/** Seen from the front, both sides beat. Seen from the side, the raised wing on the back folds down. */
function flap(cel: Cel): Gait {
  const step = stepOf(cel);
  const shoulder = cel.top + Math.round(cel.height * 0.45);
  const outward = (x: number): number => Math.max(0, Math.abs(along(cel, x) - 0.5) * 2.6 - 0.3);
  const beat = isSymmetrical(cel)
    ? (down: number): Cel => shiftColumns(cel, (x) => (down * 7 - 3) * step * outward(x))
    : (down: number): Cel =>
        changePart(
          cel,
          (x, y) => y < shoulder && along(cel, x) < 0.64,
          (wing) => moved(lean(wing, -down * 3 * step), 0, Math.round(down * wing.height * 0.75)),
        );
  const [up, level, down] = [beat(0), beat(0.5), moved(beat(1), 0, -step)];
  const beating = [up, level, down, moved(level, 0, -step)];
  return { idle: beating, run: beating, jump: [level, down], fall: [up, level] };
}

function swim(cel: Cel): Gait {
  const step = stepOf(cel);
  const sweep = (phase: number, strength: number): Cel =>
    shiftColumns(cel, (x) => strength * step * (1 - along(cel, x)) ** 2 * Math.sin(phase + along(cel, x) * 2));
  const run = cycle(4, (phase) => moved(stretch(sweep(phase, 3), Math.round(Math.cos(phase)), 0), 0, -step));
  return {
    idle: cycle(4, (phase) => moved(sweep(phase, 1.6), 0, phase < Math.PI ? 0 : -step)),
    run,
    jump: [pitch(cel, 2 * step)],
    fall: [pitch(cel, -2 * step)],
  };
}

function slither(cel: Cel): Gait {
  const step = stepOf(cel);
  const ripple = (phase: number): Cel =>
    shiftColumns(stretch(cel, Math.round(2 * step * Math.cos(phase)), 0), (x) => {
      const hump = Math.max(0, Math.sin(phase + along(cel, x) * 8));
      return along(cel, x) < 0.65 ? -1.7 * step * hump : 0;
    });
  return {
    idle: breathing(cel),
    run: cycle(4, ripple),
    jump: [stretch(cel, -step, 2 * step)],
    fall: [pitch(cel, -step)],
  };
}

/** For things on wheels: the body rides on its springs. */
function drive(cel: Cel): Gait {
  const step = stepOf(cel);
  const axle = cel.bottom - Math.round(cel.height * 0.25);
  const sprung = changePart(
    cel,
    (_, y) => y >= axle,
    (wheels) => moved(wheels, 0, -1),
  );
  const dipped = moved(sprung, 0, 1);
  return {
    idle: [cel, dipped],
    run: [cel, moved(pitch(cel, step), 0, -step), dipped, moved(cel, 0, -1)],
    jump: [pitch(cel, 2 * step)],
    fall: [pitch(cel, -2 * step)],
  };
}

export function bobbing(frames: Cel[], step: number): Cel[] {
  return frames.map((frame, index) => moved(frame, 0, -step * ([0, 1, 2, 1][index % 4] ?? 0)));
}

/** For boats, aircraft and anything else too stiff to ripple. */
export function glide(cel: Cel): Gait {
  const step = stepOf(cel);
  return {
    idle: bobbing([cel, cel, cel, cel], step),
    run: bobbing([pitch(cel, step), cel, pitch(cel, -step), cel], step),
    jump: [pitch(cel, 2 * step)],
    fall: [pitch(cel, -2 * step)],
  };
}

/** A hem or tentacles trail below. */
function float(cel: Cel): Gait {
  const step = stepOf(cel);
  const low = (y: number): number => Math.max(0, ((y - cel.top) / cel.height) * 2.4 - 1.4);
  const trailing = (drag: number): Cel[] =>
    bobbing(
      cycle(4, (phase) => shiftRows(cel, (y) => step * low(y) * (1.4 * Math.sin(phase + low(y) * 2) - drag))),
      step,
    );
  return {
    idle: trailing(0),
    run: trailing(2),
    jump: [stretch(cel, -step, 2 * step)],
    fall: [stretch(cel, step, -step)],
  };
}

function sway(cel: Cel): Gait {
  const swaying = cycle(4, (phase) => lean(cel, 2 * stepOf(cel) * Math.sin(phase)));
  return { ...hop(cel), idle: swaying };
}

/** How a one-piece picture that has its own face is moved. */
export const GAITS: Record<Motion, (cel: Cel) => Gait> = {
  walk,
  trot,
  scuttle,
  hop,
  flap,
  swim,
  slither,
  roll: drive,
  float,
  rooted: sway,
  still: hop,
};
