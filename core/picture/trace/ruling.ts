import { type Plane, quantile } from './mask.ts';

/** About 20 degrees either way. */
const STEEPEST = 0.36;
/** Printed lines are paler than this, and narrower than twice `REACH` pixels. */
const DARKEST = 0.5;
const REACH = 3;
/** The share of the way across the sheet that a line must run, dead straight. No hand draws one so long. */
const LEAST_SPAN = 0.55;
const SAMPLES = 96;

/** The picture as lines that run along it: its rows, or its columns. */
interface Way {
  length: number;
  lines: number;
  step: number;
  lineStep: number;
}

/** Takes the printed lines of ruled or squared paper out of the marks' strengths. What crosses them is darker, and stays. */
export function eraseRuling(strength: Plane<Float32Array>, onSheet: Plane, faintest: number): void {
  const { width, height, values } = strength;
  const printed = [
    { length: width, lines: height, step: 1, lineStep: width },
    { length: height, lines: width, step: width, lineStep: 1 },
  ].map((way) => printedAlong(way, values, onSheet.values, faintest));
  for (let at = 0; at < values.length; at++) {
    values[at] = Math.max(0, (values[at] ?? 0) - (printed[0]?.[at] ?? 0) - (printed[1]?.[at] ?? 0));
  }
}

function printedAlong(way: Way, strength: Float32Array, onSheet: Uint8Array, faintest: number): Float32Array {
  const { length, lines, step, lineStep } = way;
  const peak = new Float32Array(strength.length);
  const isThin = new Uint8Array(strength.length);
  const points: [along: number, line: number][] = [];
  const stride = Math.max(1, Math.floor(length / SAMPLES));
  for (let along = 0; along < length; along += stride) {
    for (let line = REACH + 1; line < lines - REACH - 1; line++) {
      const at = along * step + line * lineStep;
      const most = Math.max(strength[at - lineStep] ?? 0, strength[at] ?? 0, strength[at + lineStep] ?? 0);
      const beside = Math.max(strength[at - (REACH + 1) * lineStep] ?? 0, strength[at + (REACH + 1) * lineStep] ?? 0);
      peak[at] = most;
      isThin[at] = Number(most > faintest * 0.7 && most - beside > faintest * 0.4 && most < DARKEST);
      if (isThin[at]) points.push([along - length / 2, line]);
    }
  }
  const walk = (middle: number, slope: number, by: number, visit: (at: number) => void): void => {
    for (let along = 0; along < length; along += by) {
      const line = Math.round(middle + slope * (along - length / 2));
      if (line >= 0 && line < lines && onSheet[along * step + line * lineStep]) visit(along * step + line * lineStep);
    }
  };
  const printed = new Float32Array(strength.length);
  for (const { middle, slope } of likelyLines(points, way)) {
    const peaks: number[] = [];
    let [open, all] = [0, 0];
    walk(middle, slope, stride, (at) => {
      all++;
      if (isThin[at]) peaks.push(peak[at] ?? 0);
      // Where a line runs under the drawing, nothing can be told.
      if (isThin[at] || (peak[at] ?? 0) < faintest * 2) open++;
    });
    if (peaks.length < Math.max(open * LEAST_SPAN, all * 0.3)) continue;
    const darkness = quantile(peaks, 0.7);
    walk(middle, slope, 1, (at) => {
      for (let off = -1; off <= 1; off++)
        printed[at + off * lineStep] = Math.max(printed[at + off * lineStep] ?? 0, darkness);
    });
  }
  return printed;
}

/** A Hough transform: for each place that a line could cross the middle, the slope that meets most points. */
function likelyLines(points: readonly [number, number][], { length, lines }: Way): { middle: number; slope: number }[] {
  const overhang = Math.ceil((length * STEEPEST) / 2);
  const best = Array.from({ length: lines + 2 * overhang }, (_, at) => ({ middle: at - overhang, slope: 0, met: 0 }));
  const votes = new Uint16Array(best.length);
  const [alongs, acrosses] = [0, 1].map((axis) => Float32Array.from(points, (point) => point[axis] ?? 0)) as [
    Float32Array,
    Float32Array,
  ];
  for (let slope = -STEEPEST; slope <= STEEPEST; slope += 3 / length) {
    votes.fill(0);
    for (let index = 0; index < alongs.length; index++) {
      const at = Math.round((acrosses[index] ?? 0) - slope * (alongs[index] ?? 0)) + overhang;
      votes[at] = (votes[at] ?? 0) + 1;
    }
    best.forEach((line, at) => {
      if ((votes[at] ?? 0) > line.met) Object.assign(line, { slope, met: votes[at] });
    });
  }
  return best.filter(({ met }) => met >= SAMPLES / 6);
}
