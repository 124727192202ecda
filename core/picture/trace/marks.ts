import { createImage, type Image, rgba } from '../../../assets-gen/image.ts';
import { WHITE } from '../../../assets-gen/sprites/colours.ts';
import { maskOf, type Plane, piecesOf, quantile, widened } from './mask.ts';
import type { Paper } from './paper.ts';
import { eraseRuling } from './ruling.ts';

/** The least share of the paper's light that a mark takes away. */
const FAINTEST = 0.085;
/** A background darker than this is not paper, and says nothing of the light. */
const DIMMEST_PAPER = 100;

export interface Marks {
  /** As if on white paper in an even light. */
  image: Image;
  marked: Plane;
}

function lightAt({ width, height, values }: Plane<Float32Array>, x: number, y: number): number {
  const column = Math.max(0, Math.min(width - 1, x));
  const row = Math.max(0, Math.min(height - 1, y));
  const at = Math.floor(row) * width + Math.floor(column);
  const across = column - Math.floor(column);
  const own = values[at] ?? 0;
  const above = own + ((values[at + 1] ?? own) - own) * across;
  const under = values[at + width] ?? own;
  return above + (under + ((values[at + width + 1] ?? under) - under) * across - above) * (row - Math.floor(row));
}

/** `keep` is 0 for the usual, and more to keep fainter marks. */
export function findMarks(photo: Image, paper: Paper, keep: number): Marks {
  const { width, height, pixels } = photo;
  const image = createImage(width, height);
  const strength = new Float32Array(pixels.length);
  const onSheet = paper.within(paper.patch);
  const usual = paper.light.map(({ values }) => quantile(values, 0.5));
  const isPale = Math.min(...usual) > DIMMEST_PAPER * 0.8 && Math.min(...usual) > Math.max(...usual) * 0.6;
  const even = [0, 0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (!onSheet.values[at]) continue;
    const x = ((at % width) + 0.5) / paper.patch - 0.5;
    const y = (Math.floor(at / width) + 0.5) / paper.patch - 0.5;
    let most = 0;
    for (let index = 0; index < 3; index++) {
      const light = lightAt(paper.light[index] as Plane<Float32Array>, x, y);
      const value = ((pixels[at] ?? 0) >>> (8 * index)) & 255;
      even[index] = isPale ? Math.min(255, (255 * value) / light) : value;
      most = Math.max(most, Math.abs(light - value) / (isPale ? light : 200));
    }
    image.pixels[at] = rgba(even[0] ?? 0, even[1] ?? 0, even[2] ?? 0);
    strength[at] = most;
  }
  const grain = quantile(
    strength.filter((_, at) => at % 13 === 0 && onSheet.values[at]),
    0.3,
  );
  const faintest = Math.max(FAINTEST, grain * 3.5) * 0.72 ** keep;
  if (isPale) eraseRuling({ width, height, values: strength }, onSheet, faintest);
  const marked = withoutStrays(
    maskOf(photo, (at) => (strength[at] ?? 0) > faintest),
    paper,
    (at) => (strength[at] ?? 0) > faintest * 1.7,
  );
  const unmarked = maskOf(marked, (at) => !marked.values[at]);
  // A coloured background would leave a fringe, so it takes its edge with it.
  const behind = (isPale ? unmarked : widened(unmarked, 1.5)).values;
  for (let at = 0; at < pixels.length; at++) if (behind[at]) image.pixels[at] = isPale ? WHITE : 0;
  return { image, marked };
}

/** Drops smudges that are nowhere firm, and whatever hugs the edge: slivers of table, holes and spiral binding. */
function withoutStrays(faint: Plane, paper: Paper, isFirm: (at: number) => boolean): Plane {
  const { width, height } = faint;
  const rim = Math.max(width, height) * 0.03;
  const inner = paper.within(paper.patch + rim).values;
  const isInRim = (at: number): boolean => {
    const [x, y] = [at % width, at / width];
    return !inner[at] || Math.min(x, y, width - x, height - y) < rim / 2;
  };
  const values = new Uint8Array(faint.values.length);
  // Widened a little, so that a grainy stroke is one piece.
  for (const piece of piecesOf(widened(faint, 1.5))) {
    const cells = piece.filter((at) => faint.values[at]);
    if (cells.filter(isFirm).length < Math.max(3, cells.length * 0.04)) continue;
    if (cells.filter(isInRim).length > cells.length * 0.6) continue;
    for (const at of cells) values[at] = 1;
  }
  return { width, height, values };
}
