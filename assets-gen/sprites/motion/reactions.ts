import { hex } from '../../image.ts';
import { type Cel, centreOf, colourAt, moved, paint, stacked, stepOf } from '../cel.ts';
import { mix, WHITE } from '../colours.ts';
import { lean, stretch, turn } from './bend.ts';

const STREAK = hex('#fff6d8');

/** A crescent of rushing air ahead of a lunge. */
function swoosh(cel: Cel): Cel {
  const step = stepOf(cel);
  const { y: middle } = centreOf(cel);
  const reach = 6 * step;
  const bounds = { left: cel.right - step, top: middle - reach, right: cel.right + 5 * step, bottom: middle + reach };
  return paint(bounds, (x, y) => {
    const fullness = 1 - ((y + 0.5 - middle) / reach) ** 2;
    const depth = (x - bounds.left + 0.5) / step;
    return depth > fullness * 2.6 && depth < fullness * 4 + 0.9 ? STREAK : 0;
  });
}

/** Winds up, lunges and recovers. */
export function attack(cel: Cel): Cel[] {
  const step = stepOf(cel);
  const lunge = moved(lean(cel, 3 * step), step, 0);
  return [lean(stretch(cel, step, -step), -2 * step), stacked(swoosh(lunge), lunge), lean(cel, step)];
}

export function hurt(cel: Cel): Cel[] {
  const step = stepOf(cel);
  return [lean(stretch(cel, 2 * step, -2 * step), -3 * step), lean(cel, -step)];
}

/** Is knocked over backwards, and lands with its feet in the air. */
export function defeat(cel: Cel, flinch: Cel): Cel[] {
  const step = stepOf(cel);
  const lowered = (frame: Cel, above: number): Cel => moved(frame, 0, cel.bottom - frame.bottom - above);
  const upturned = turn(cel, 180);
  return [
    flinch,
    lowered(turn(cel, -90), 2 * step),
    lowered(turn(stretch(cel, 2 * step, -3 * step), 180), 0),
    lowered(upturned, 0),
  ];
}

const GLINT_REST = 9;

/** Rests, and then a band of light crosses it. */
export function glint(cel: Cel): Cel[] {
  const span = cel.width + cel.height;
  const sweep = [0.28, 0.5, 0.72].map((share) =>
    paint(cel, (x, y) => {
      const colour = colourAt(cel, x, y);
      return colour && Math.abs(x - cel.left + y - cel.top + 1 - span * share) < 1.6 ? mix(colour, WHITE, 0.7) : colour;
    }),
  );
  return [...Array<Cel>(GLINT_REST).fill(cel), ...sweep];
}
