import { type Cel, colourAt } from './cel.ts';
import type { Box } from './types.ts';

/** An actor has to pass through a gap of two tiles, however big its picture. */
const LARGEST_ACTOR: Box = { width: 26, height: 28 };
const SMALLEST_SIDE = 6;

/** The distance within which `share` of a picture's pixels lie. */
function reach(cel: Cel, share: number, distance: (x: number, y: number) => number): number {
  const distances: number[] = [];
  for (let y = cel.top; y < cel.bottom; y++) {
    for (let x = cel.left; x < cel.right; x++) if (colourAt(cel, x, y)) distances.push(distance(x, y));
  }
  return Int16Array.from(distances).sort()[Math.floor((distances.length - 1) * share)] ?? 0;
}

/** The bulk of a body, without its tail, ears or wing tips, so that a near miss is a miss. */
export function bodyBox(cel: Cel, fitsGaps: boolean): Box {
  const width = Math.max(SMALLEST_SIDE, 2 * reach(cel, 0.76, (x) => (x < 0 ? -x : x + 1)));
  const height = Math.max(
    SMALLEST_SIDE,
    reach(cel, 0.96, (_, y) => -y),
  );
  if (!fitsGaps) return { width, height };
  return { width: Math.min(width, LARGEST_ACTOR.width), height: Math.min(height, LARGEST_ACTOR.height) };
}

/** The whole picture, and `margin` pixels more on every side. */
export function outerBox({ left, top, right }: Cel, margin: number): Box {
  return { width: 2 * (Math.max(-left, right) + margin), height: 2 * margin - top };
}
