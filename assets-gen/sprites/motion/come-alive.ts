import { hex } from '../../image.ts';
import { block, type Cel, centreOf, colourAt, moved, stacked } from '../cel.ts';
import { shaded } from '../colours.ts';
import { only, shiftRows, stretch, turn } from './bend.ts';
import { bobbing, cycle, type Gait } from './gaits.ts';
import type { Footfall } from './legs.ts';

/** In an actor's pixels. An object is drawn this much shorter, to leave room. */
export const LEG_LENGTH = 4;

const LEG = hex('#fff1dc');
const SHOE = hex('#e8434b');

/** Returns a way to pose `body` on two legs in red shoes. */
export function onLegs(body: Cel, step: number): (far: Footfall, near: Footfall, dip?: number, top?: Cel) => Cel {
  const hip = body.bottom - LEG_LENGTH * step;
  const underside = only(body, (_, y) => y >= body.bottom - body.height * 0.4);
  const middle = Math.round((centreOf(underside).x * 2 + centreOf(body).x) / 3);
  const leg = (x: number, [forward, lift]: Footfall, far: boolean): Cel => {
    // A leg reaches up to a slanting body, but not for ever.
    let gap = 0;
    while (gap < 7 * step && !colourAt(body, x, body.bottom - 1 - gap)) gap++;
    const top = hip - gap - step;
    const ankle = body.bottom - (2 + lift) * step;
    const shin = block(far ? shaded(LEG) : LEG, x, top, 2 * step, Math.max(1, ankle - top));
    const shoe = block(far ? shaded(SHOE) : SHOE, x + forward * step, ankle, 4 * step, 2 * step);
    const toeCap = only(shoe, (column, row) => column < shoe.right - step || row >= shoe.top + step);
    return stacked(
      shiftRows(shin, (y) => forward * step * Math.max(0.5, 1 - (ankle - 1 - y) / (7 * step))),
      toeCap,
    );
  };
  return (far, near, dip = 0, top = body) =>
    stacked(
      leg(middle + step, far, true),
      leg(middle - 4 * step, near, false),
      moved(top, 0, (dip - LEG_LENGTH) * step),
    );
}

/** An object that has been given legs. */
export function strut(body: Cel, step: number): Gait {
  const pose = onLegs(body, step);
  const eager = moved(body, step, 0);
  return {
    idle: [pose([0, 0], [0, 0]), pose([0, 0], [0, 0], 1)],
    run: [
      pose([3, 1], [-3, 0], 0, eager),
      pose([0, 0], [1, 2], -1, eager),
      pose([-6, 0], [6, 1], 0, eager),
      pose([-3, 2], [3, 0], -1, eager),
    ],
    jump: [pose([2, 2], [-2, 0], -1, stretch(body, 0, step))],
    fall: [pose([2, 0], [-2, 1], -1)],
  };
}

/** A ball turns behind its face, which stays upright. */
export function spin(ball: Cel, addFace: (cel: Cel) => Cel, step: number): Gait {
  const upright = addFace(ball);
  return {
    idle: [upright, stretch(upright, step, -step)],
    run: bobbing(
      cycle(4, (phase) => addFace(turn(ball, (phase * 180) / Math.PI))),
      1,
    ),
    jump: [stretch(upright, -step, 2 * step)],
    fall: [upright],
  };
}
