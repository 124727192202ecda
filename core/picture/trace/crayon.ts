import { type Lab, mix, toColour, toLab } from '../../../assets-gen/palette/oklab.ts';
import { BLANK, chromaOf, type Inked, LINE } from './inks.ts';
import { blurred, cellsOn, maskOf, widened } from './mask.ts';

/** Half the widest gap in a scribble, as a share of the figure's size. */
const SCRIBBLE_GAP = 0.012;
/** The cosine of the widest angle between the hues of one crayon. */
const SAME_HUE = 0.88;

/** Makes flat colour of grainy wax, in place. `size` is that of one figure, in pixels. */
export function smoothCrayon(inked: Inked, size: number): void {
  joinShades(inked);
  dropHalos(inked, Math.ceil(size / 110));
  dropFlecks(inked, Math.ceil(size / 45));
  colourIn(inked, Math.max(2, size * SCRIBBLE_GAP));
}

/** Two shades of a hue that are mingled all through are one crayon, pressed harder and softer. */
function joinShades({ width, values, palette }: Inked): void {
  const labs = palette.map(toLab);
  const areas = palette.map(() => 0);
  const touches = palette.map(() => palette.map(() => 0));
  for (let at = 0; at < values.length; at++) {
    const own = values[at] ?? 0;
    if (own <= LINE) continue;
    areas[own] = (areas[own] ?? 0) + 1;
    const row = touches[own] as number[];
    for (const other of [values[at - 1], values[at + 1], values[at - width], values[at + width]]) {
      if (other) row[other] = (row[other] ?? 0) + 1;
    }
  }
  const isSameHue = (one: Lab, other: Lab): boolean =>
    one.a * other.a + one.b * other.b > SAME_HUE * chromaOf(one) * chromaOf(other);
  const heirOf = (index: number): number => {
    const lab = labs[index] as Lab;
    const mingling = labs.map((other, at) =>
      index > LINE && at > LINE && chromaOf(other) > chromaOf(lab) && isSameHue(lab, other)
        ? (touches[index]?.[at] ?? 0) / Math.max(1, Math.min(areas[index] ?? 0, (areas[at] ?? 0) * 3))
        : 0,
    );
    const most = Math.max(...mingling);
    return most > 0.2 ? heirOf(mingling.indexOf(most)) : index;
  };
  const heirs = palette.map((_, index) => heirOf(index));
  values.set(values.map((index) => heirs[index] ?? index));
  const weights = labs.map((lab, index) => (areas[index] ?? 0) * chromaOf(lab) ** 2);
  for (const [index, heir] of heirs.entries()) {
    if (heir === index || !weights[index]) continue;
    weights[heir] = (weights[heir] ?? 0) + weights[index];
    labs[heir] = mix(labs[heir] as Lab, labs[index] as Lab, weights[index] / weights[heir]);
    palette[heir] = toColour(labs[heir]);
  }
}

/** The soft edge of every dark line is grey. A dull colour that fills no patch of its own is only that. */
function dropHalos(inked: Inked, radius: number): void {
  const { values, palette } = inked;
  for (const [index, lab] of palette.map(toLab).entries()) {
    if (index <= LINE || chromaOf(lab) > 0.075 || !values.includes(index)) continue;
    const own = Float32Array.from(values, (value) => Number(value === index));
    const crowding = blurred({ ...inked, values: own }, radius);
    const cells = cellsOn(own);
    if (cells.filter((at) => (crowding[at] ?? 0) > 0.62).length > cells.length * 0.25) continue;
    for (const at of cells) values[at] = lab.l < 0.6 ? LINE : BLANK;
  }
}

/** A camera's noise leaves flecks of one colour in another, far from any more of their own. */
function dropFlecks(inked: Inked, radius: number): void {
  const { values } = inked;
  for (const index of new Set(values)) {
    if (index <= LINE) continue;
    const own = new Float32Array(values.length);
    for (let at = 0; at < own.length; at++) if (values[at] === index) own[at] = 1;
    const crowding = blurred({ ...inked, values: own }, radius);
    for (let at = 0; at < own.length; at++) if (own[at] && (crowding[at] ?? 0) < 0.07) values[at] = BLANK;
  }
}

/** Fills the streaks of paper between the strokes of a scribble, and trims those outside the outline. */
function colourIn(inked: Inked, reach: number): void {
  const { width, values } = inked;
  const near = widened(
    maskOf(inked, (at) => values[at] !== BLANK),
    reach,
  );
  const open = widened(
    maskOf(inked, (at) => !near.values[at]),
    reach + 1,
  ).values;
  let front = cellsOn(maskOf(inked, (at) => values[at] !== BLANK && values[at] !== LINE).values);
  for (let step = 0; step < reach * 1.5; step++) {
    const next: number[] = [];
    for (const at of front) {
      for (const to of [at - 1, at + 1, at - width, at + width]) {
        if (values[to] !== BLANK || open[to]) continue;
        values[to] = values[at] ?? BLANK;
        next.push(to);
      }
    }
    front = next;
  }
}
