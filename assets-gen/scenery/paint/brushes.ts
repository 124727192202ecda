import type { Random } from '../../random.ts';
import type { Canvas, Paint, Shader } from './canvas.ts';
import { INK, type Ink, shift } from './inks.ts';
import { band, hash, mottle } from './noise.ts';

// The light comes from the upper left throughout.

export function tone(steps: number): Shader {
  return (_x, _y, under) => shift(under, steps);
}

export function ball(canvas: Canvas, x: number, y: number, radiusX: number, radiusY: number, paint: Paint): void {
  canvas.oval(x, y, radiusX, radiusY, (px, py, under) => {
    const away = Math.hypot((px - x) / radiusX + 0.35, (py - y) / radiusY + 0.45);
    const ink = typeof paint === 'number' ? paint : paint(px, py, under);
    return shift(ink, band(1.5 - away * away * 1.8, px, py, radiusX > 12 ? 0.4 : 0));
  });
}

/** Shades a turned shape such as a tower, trunk or vase. */
export function turned(
  canvas: Canvas,
  x: number,
  top: number,
  height: number,
  halfWidth: (down: number) => number,
  paint: Paint,
): void {
  let half = 1;
  const measure = (down: number): number => {
    half = halfWidth(down);
    return half;
  };
  canvas.lathe(x, top, height, measure, (px, py, under) => {
    const across = (px + 0.5 - x) / half;
    const steps = across > 0.68 ? -2 : across > 0.2 ? -1 : across < -0.3 && across > -0.82 ? 1 : 0;
    return shift(typeof paint === 'number' ? paint : paint(px, py, under), steps);
  });
}

export function post(canvas: Canvas, x: number, foot: number, width: number, height: number, paint: Paint): void {
  turned(canvas, x, foot - height, height, () => width / 2, paint);
}

/** A rectangle with a lit top and left, and a shaded bottom and right. */
export function slab(canvas: Canvas, left: number, top: number, width: number, height: number, paint: Paint): void {
  canvas.rect(left, top, width, height, paint);
  canvas.rect(left, top, width, 1, tone(1));
  canvas.rect(left, top + 1, 1, height - 1, tone(1));
  canvas.rect(left + width - 1, top + 1, 1, height - 1, tone(-1));
  canvas.rect(left, top + height - 1, width - 1, 1, tone(-1));
}

/** A round-headed opening standing on `foot`. */
export function arch(canvas: Canvas, x: number, foot: number, width: number, height: number, paint: Paint): void {
  const rise = Math.round(width / 2);
  canvas.dome(x, foot - height + rise, width / 2, rise, paint);
  canvas.rect(x - width / 2, foot - height + rise, width, height - rise, paint);
}

export type Point = readonly [x: number, y: number];

/** Visits a curve from `from` to `to` that is pulled towards `pull`, about once a pixel. */
export function trace(from: Point, pull: Point, to: Point, visit: (x: number, y: number, along: number) => void): void {
  const steps = Math.ceil(
    Math.hypot(pull[0] - from[0], pull[1] - from[1]) + Math.hypot(to[0] - pull[0], to[1] - pull[1]) + 1,
  );
  for (let step = 0; step <= steps; step++) {
    const along = step / steps;
    const [start, middle, end] = [(1 - along) ** 2, 2 * along * (1 - along), along ** 2];
    visit(from[0] * start + pull[0] * middle + to[0] * end, from[1] * start + pull[1] * middle + to[1] * end, along);
  }
}

/** A curved, tapering branch with a lit side. */
export function limb(canvas: Canvas, from: Point, pull: Point, to: Point, thick: number, thin: number, ink: Ink): void {
  for (const [share, shade] of [
    [1, ink],
    [0.45, shift(ink, 1)],
  ] as const) {
    trace(from, pull, to, (x, y, along) => {
      const full = thick + (thin - thick) * along;
      const size = Math.max(share === 1 ? 1 : 0, Math.round(full * share));
      canvas.rect(Math.round(x - full / 2), Math.round(y - full / 2), size, size, shade);
    });
  }
}

/** Lightens what is round a light, and scatters a little of `ink` into the empty air. */
export function halo(canvas: Canvas, x: number, y: number, radius: number, ink: Ink = 0): void {
  canvas.oval(x, y, radius, radius, (px, py, under) => {
    const near = 1 - Math.hypot(px + 0.5 - x, py + 0.5 - y) / radius;
    if (under) return shift(under, band(near * 2.2, px, py, 0.7));
    return near > 0.45 && (px + py) & 1 ? ink : 0;
  });
}

/** Courses of blocks, each a little different. */
export function masonry(ink: Ink, width: number, height: number): Shader {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = x + (course & 1) * (width >> 1);
    const block = Math.floor(along / width);
    if (y === course * height || along === block * width) return shift(ink, -1);
    const luck = hash(block & 15, course);
    return luck > 0.8 ? shift(ink, 1) : luck < 0.1 ? shift(ink, -1) : ink;
  };
}

/** Blotches of a lighter and a darker shade, squeezed by whole numbers. */
export function dappled(ink: Ink, squeezeX: number, squeezeY: number): Shader {
  return (x, y) => shift(ink, mottle(x * squeezeX, y * squeezeY) * 0.95);
}

/** Stripes that climb `slant` pixels for each one across. */
export function striped(first: Ink, second: Ink, size: number, slant = 0): Shader {
  return (x, y) => (Math.floor((y + x * slant) / size) & 1 ? first : second);
}

/** Calls `place` at `count` loosely even positions along the canvas. */
export function spread(canvas: Canvas, random: Random, count: number, place: (x: number, index: number) => void): void {
  const start = random.int(0, canvas.width);
  for (let index = 0; index < count; index++) {
    place(Math.round(start + ((index + random.between(-0.28, 0.28)) * canvas.width) / count) % canvas.width, index);
  }
}

/** Stamps a small picture whose digits are shades of `ramp`, with its bottom centre at the point. */
export function stamp(canvas: Canvas, x: number, foot: number, ramp: Ink, picture: string): void {
  const rows = picture.split(' ');
  rows.forEach((row, down) => {
    [...row].forEach((cell, across) => {
      if (cell !== '.') canvas.dot(x - (row.length >> 1) + across, foot - rows.length + down, ramp + Number(cell));
    });
  });
}

/** Lays snow on everything that is open to the sky, and hangs icicles under it. */
export function snowOver(canvas: Canvas): void {
  const { width, inks } = canvas;
  const bare = inks.slice();
  for (let index = width; index < inks.length - 4 * width; index++) {
    const ink = bare[index] ?? 0;
    if (ink === 0 || (bare[index - width] && bare[index + width]) || ink >= INK.lamp) continue;
    if ((ink & ~7) === INK.cloud) continue;
    const x = index % width;
    if (!bare[index - width] && bare[index + width]) {
      const depth = mottle(x * 3, 9) > 0 ? 3 : 2;
      for (let down = 0; down < depth && bare[index + down * width]; down++) {
        inks[index + down * width] = INK.snow + (down === depth - 1 ? 5 : 7);
      }
    } else if (bare[index - width] && bare[index - 1] && bare[index + 1] && hash(x, 3) < 0.22) {
      for (let down = 1; down < 2 + hash(x, 4) * 3; down++) inks[index + down * width] = INK.snow + 6;
    }
  }
}
