import { type Colour, channels, createImage, type Image } from '../../../assets-gen/image.ts';
import { luma } from '../../../assets-gen/sprites/colours.ts';
import { cellsOn, isOnBorder, maskOf, piecesOf } from './mask.ts';

/** Stops counting at `most`, so that a photograph is told apart at once. */
export function hasFewColours({ pixels }: Image, most: number): boolean {
  const seen = new Set<Colour>();
  return pixels.every((colour, at) => colour === pixels[at - 1] || seen.add(colour).size <= most);
}

/** Where a line of pixels differs from the one before it. */
function stepsIn(
  count: number,
  length: number,
  colourAt: (line: number, along: number) => Colour | undefined,
): number[] {
  const differs = (line: number): boolean => {
    for (let along = 0; along < length; along++) if (colourAt(line, along) !== colourAt(line - 1, along)) return true;
    return false;
  };
  return Array.from({ length: count }, (_, line) => line).filter((line) => line > 0 && differs(line));
}

/** Pixel art that was enlarged, even by a fraction, at one pixel to a pixel again. Anything else is left alone. */
export function unscaled(image: Image): Image {
  const { width, height, pixels } = image;
  const columns = stepsIn(width, height, (x, y) => pixels[y * width + x]);
  const rows = stepsIn(height, width, (y, x) => pixels[y * width + x]);
  const gaps = [columns, rows].flatMap((steps) => steps.slice(1).map((step, index) => step - (steps[index] ?? 0)));
  const least = Math.min(...gaps);
  if (gaps.length < 4 || least < 2) return image;
  const singles = gaps.filter((gap) => gap <= least + 1);
  const zoom = singles.reduce((sum, gap) => sum + gap, 0) / singles.length;
  const isWhole = (gap: number): boolean => gap > zoom * 6 || Math.abs(gap - Math.round(gap / zoom) * zoom) < 1;
  // At the smallest sizes any gap is nearly whole, so only an exact double counts.
  if (!gaps.every(least === 2 ? (gap) => gap % 2 === 0 : isWhole)) return image;
  const picks = (steps: number[], end: number): number[] =>
    [0, ...steps].flatMap((from, index) =>
      Array<number>(Math.max(1, Math.round(((steps[index] ?? end) - from) / zoom))).fill(from),
    );
  const [xs, ys] = [picks(columns, width), picks(rows, height)];
  const small = createImage(xs.length, ys.length);
  small.pixels.set(ys.flatMap((y) => xs.map((x) => pixels[y * width + x] ?? 0)));
  return small;
}

/** Takes away a flat background. A loud one, as sheets use, goes everywhere; a white one only from outside. */
export function keyedOut(image: Image): Image {
  const border = cellsOn(maskOf(image, (at) => isOnBorder(at, image)).values);
  const [key, ofKey] = [...Map.groupBy(border, (at) => image.pixels[at] ?? 0)].reduce((a, b) =>
    b[1].length > a[1].length ? b : a,
  );
  if (ofKey.length < border.length / 2) return image;
  const rgb = channels(key).slice(0, 3);
  const isLoud = Math.max(...rgb) - Math.min(...rgb) > 100;
  const pixels = image.pixels.slice();
  for (const piece of piecesOf(maskOf(image, (at) => pixels[at] === key))) {
    if (isLoud || piece.some((at) => isOnBorder(at, image))) for (const at of piece) pixels[at] = 0;
  }
  return { ...image, pixels };
}

export function hasOutline(image: Image): boolean {
  const { width, pixels } = image;
  const isEdge = (at: number): boolean =>
    isOnBorder(at, image) || [1, -1, width, -width].some((step) => !pixels[at + step]);
  const edge = cellsOn(pixels).filter(isEdge);
  return edge.filter((at) => luma(pixels[at] ?? 0) < 0.28).length > edge.length * 0.6;
}
