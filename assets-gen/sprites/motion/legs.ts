import { type Cel, centreOf, moved, repaint, runsIn, stacked, stepOf } from '../cel.ts';
import { shaded } from '../colours.ts';
import { only, shiftRows } from './bend.ts';

/** A one-piece picture cut into a body and two sets of legs. */
export interface Legged {
  body: Cel;
  /** The far and near legs of a two-legged thing, or the hind and fore legs of a four-legged one. */
  legs: readonly [Cel, Cel];
  hip: number;
}

/** Legs end where the gaps between them close, within what is believable for the thing's height. */
function findHip(cel: Cel): number {
  const [shortest, longest] = [Math.round(cel.height * 0.22), Math.round(cel.height * 0.34)];
  let length = shortest;
  while (length < longest && runsIn(cel, cel.bottom - length - 1).length > 1) length++;
  return cel.bottom - length;
}

export function cutLegs(cel: Cel): Legged {
  const hip = findHip(cel);
  const body = only(cel, (_, y) => y < hip);
  const band = only(cel, (_, y) => y >= hip);
  const feet = only(cel, (_, y) => y >= cel.bottom - 2 * stepOf(cel));
  // Legs that stand together are seen as one, so the far one is a copy in shade.
  if (feet.width < cel.width * 0.42) return { body, hip, legs: [repaint(band, shaded), band] };
  const middle = (feet.left + feet.right) / 2;
  const gaps = runsIn(cel, cel.bottom - 2).map(({ to }) => to);
  const split = gaps.filter((x) => Math.abs(x - middle) < feet.width * 0.25).at(0) ?? centreOf(feet).x;
  return { body, hip, legs: [only(band, (x) => x < split), only(band, (x) => x >= split)] };
}

/** How far a foot swings forward, and how far it lifts, in an actor's pixels. */
export type Footfall = readonly [forward: number, lift: number];

export function stride({ body, legs, hip }: Legged, first: Footfall, second: Footfall, rise = 0): Cel {
  const step = stepOf(body);
  const swing = (leg: Cel, [forward, lift]: Footfall): Cel =>
    moved(
      shiftRows(leg, (y) => (forward * step * (y - hip + 1)) / Math.max(1, leg.bottom - hip)),
      0,
      -lift * step,
    );
  return moved(stacked(swing(legs[0], first), swing(legs[1], second), body), 0, -rise * step);
}
