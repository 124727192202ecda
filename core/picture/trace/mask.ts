import { blit, createImage, type Image, type Region } from '../../../assets-gen/image.ts';

/** A number for each pixel. As a mask, any but 0 is on. */
export interface Plane<Values extends ArrayLike<number> = Uint8Array> {
  width: number;
  height: number;
  values: Values;
}

export function maskOf({ width, height }: Pick<Plane, 'width' | 'height'>, isOn: (at: number) => unknown): Plane {
  const values = new Uint8Array(width * height);
  for (let at = 0; at < values.length; at++) if (isOn(at)) values[at] = 1;
  return { width, height, values };
}

export function cropped(image: Image, region: Region): Image {
  const part = createImage(region.width, region.height);
  blit(part, image, 0, 0, region);
  return part;
}

export function boundsOf(cells: ArrayLike<number>, width: number): Region {
  let [left, top, right, bottom] = [width, Number.POSITIVE_INFINITY, 0, 0];
  for (let index = 0; index < cells.length; index++) {
    const at = cells[index] ?? 0;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    top = Math.min(top, Math.floor(at / width));
    bottom = Math.max(bottom, Math.floor(at / width) + 1);
  }
  return right > 0
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 0, height: 0 };
}

export function cellsOn(values: ArrayLike<number>): number[] {
  const cells: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at]) cells.push(at);
  return cells;
}

export function isOnBorder(at: number, { width, height }: Pick<Plane, 'width' | 'height'>): boolean {
  return at < width || at >= width * (height - 1) || at % width === 0 || at % width === width - 1;
}

/** The pixels of each connected piece. `joins` may refuse a step from a pixel to its neighbour. */
export function piecesOf({ width, values }: Plane, joins?: (from: number, to: number) => boolean): Int32Array[] {
  const waiting = Uint8Array.from(values);
  const queue = new Int32Array(values.length);
  const pieces: Int32Array[] = [];
  let end = 0;
  const visit = (from: number, to: number): void => {
    if (!waiting[to] || (joins && !joins(from, to))) return;
    waiting[to] = 0;
    queue[end++] = to;
  };
  for (let seed = 0; seed < values.length; seed++) {
    if (!waiting[seed]) continue;
    const start = end;
    waiting[seed] = 0;
    queue[end++] = seed;
    for (let next = start; next < end; next++) {
      const at = queue[next] ?? 0;
      if (at % width > 0) visit(at, at - 1);
      if (at % width < width - 1) visit(at, at + 1);
      if (at >= width) visit(at, at - width);
      if (at + width < values.length) visit(at, at + width);
    }
    pieces.push(queue.subarray(start, end));
  }
  return pieces;
}

/** Every pixel within `radius` of one that is on, by a two-pass chamfer distance in fifths of a pixel. */
export function widened({ width, height, values }: Plane, radius: number): Plane {
  const stride = width + 2;
  const far = new Int32Array(stride * (height + 2)).fill(1e6);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (values[y * width + x]) far[(y + 1) * stride + x + 1] = 0;
  }
  for (const way of [1, -1]) {
    for (let y = 0; y < height; y++) {
      let at = way > 0 ? (y + 1) * stride + 1 : (height - y) * stride + width;
      for (let x = 0; x < width; x++, at += way) {
        const before = at - way * stride;
        const straight = Math.min(far[at - way] as number, far[before] as number) + 5;
        const slanting = Math.min(far[before - 1] as number, far[before + 1] as number) + 7;
        far[at] = Math.min(far[at] as number, straight, slanting);
      }
    }
  }
  const near = new Uint8Array(values.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      if ((far[(y + 1) * stride + x + 1] as number) <= radius * 5) near[y * width + x] = 1;
  }
  return { width, height, values: near };
}

/** The mean of the square round each pixel. */
export function blurred({ width, height, values }: Plane<Float32Array>, radius: number): Float32Array {
  const pass = (from: Float32Array, lines: number, length: number, lineStep: number, step: number): Float32Array => {
    const to = new Float32Array(from.length);
    const sums = new Float64Array(length + 1);
    for (let line = 0; line < lines; line++) {
      for (let at = 0; at < length; at++) sums[at + 1] = (sums[at] ?? 0) + (from[line * lineStep + at * step] ?? 0);
      for (let at = 0; at < length; at++) {
        const first = Math.max(0, at - radius);
        const last = Math.min(length, at + radius + 1);
        to[line * lineStep + at * step] = ((sums[last] ?? 0) - (sums[first] ?? 0)) / (last - first);
      }
    }
    return to;
  };
  return pass(pass(values, height, width, width, 1), width, height, 1, width);
}

export function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}
