import { blit, type Colour, type Image } from '../image.ts';

/** In pixels from the feet, so `top` is negative. `right` and `bottom` are just outside. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One frame's pixels, placed relative to the feet. Cels are never changed; every step makes a new one. */
export interface Cel extends Image, Bounds {}

export interface Point {
  x: number;
  y: number;
}

export function blankCel({ left, top, right, bottom }: Bounds): Cel {
  // A maker's picture may be thinner than a squash is deep.
  const width = Math.max(0, right - left);
  const height = Math.max(0, bottom - top);
  return {
    left,
    top,
    right: left + width,
    bottom: top + height,
    width,
    height,
    pixels: new Uint32Array(width * height),
  };
}

export function colourAt(cel: Cel, x: number, y: number): Colour {
  if (x < cel.left || x >= cel.right || y < cel.top || y >= cel.bottom) return 0;
  return cel.pixels[(y - cel.top) * cel.width + x - cel.left] ?? 0;
}

export function grown({ left, top, right, bottom }: Bounds, byX: number, byY: number = byX): Bounds {
  return { left: left - byX, top: top - byY, right: right + byX, bottom: bottom + byY };
}

export function union(all: readonly Bounds[]): Bounds {
  return all.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function trimmed(cel: Cel): Cel {
  const { width, height, pixels } = cel;
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!pixels[y * width + x]) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  }
  if (right === 0) return blankCel({ left: 0, top: 0, right: 0, bottom: 0 });
  if (right - left === width && bottom - top === height) return cel;
  const tight = blankCel({
    left: cel.left + left,
    top: cel.top + top,
    right: cel.left + right,
    bottom: cel.top + bottom,
  });
  blit(tight, cel, -left, -top);
  return tight;
}

export function paint(bounds: Bounds, colourOf: (x: number, y: number) => Colour): Cel {
  const cel = blankCel(bounds);
  let index = 0;
  for (let y = bounds.top; y < bounds.bottom; y++) {
    for (let x = bounds.left; x < bounds.right; x++) cel.pixels[index++] = colourOf(x, y);
  }
  return trimmed(cel);
}

/** Changes the opaque pixels. Returning 0 removes one. */
export function repaint(cel: Cel, colourOf: (colour: Colour, x: number, y: number) => Colour): Cel {
  return paint(cel, (x, y) => {
    const colour = colourAt(cel, x, y);
    return colour && colourOf(colour, x, y);
  });
}

export function moved(cel: Cel, dx: number, dy: number): Cel {
  const { left, top, right, bottom, width, height, pixels } = cel;
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy, width, height, pixels };
}

/** Back to front. */
export function stacked(...cels: Cel[]): Cel {
  const stack = blankCel(union(cels));
  for (const cel of cels) blit(stack, cel, cel.left - stack.left, cel.top - stack.top);
  return trimmed(stack);
}

/** The opaque stretches of one row, left to right. `to` is just outside. */
export function runsIn(cel: Cel, y: number): { from: number; to: number }[] {
  const runs: { from: number; to: number }[] = [];
  for (let x = cel.left; x < cel.right; x++) {
    if (!colourAt(cel, x, y)) continue;
    const from = x;
    while (colourAt(cel, x, y)) x++;
    runs.push({ from, to: x });
  }
  return runs;
}

/** The row of a column's highest opaque pixel, or `bottom` if it has none. */
export function surfaceAt(cel: Cel, x: number): number {
  let y = cel.top;
  while (y < cel.bottom && !colourAt(cel, x, y)) y++;
  return y;
}

export function centreOf(cel: Cel): Point {
  let [sumX, sumY, count] = [0, 0, 0];
  for (let at = 0; at < cel.pixels.length; at++) {
    if (!cel.pixels[at]) continue;
    sumX += at % cel.width;
    sumY += Math.floor(at / cel.width);
    count++;
  }
  return { x: Math.round(cel.left + 0.5 + sumX / (count || 1)), y: Math.round(cel.top + 0.5 + sumY / (count || 1)) };
}

export function block(colour: Colour, left: number, top: number, width: number, height: number): Cel {
  const cel = blankCel({ left, top, right: left + width, bottom: top + height });
  cel.pixels.fill(colour);
  return cel;
}

/** Pixels to one of an actor's: 1 for an actor and 2 for a boss. Movements and trimmings are multiplied by it. */
export function stepOf({ width, height }: Cel): number {
  return Math.max(width, height) > 42 ? 2 : 1;
}
