import { ball, halo, post, stamp, striped, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { choose, hash } from '../paint/noise.ts';
import { puff } from './clouds.ts';

/** How far icing runs down at a column, in round-ended drips. */
export function drips(x: number): number {
  const across = ((x & 7) - 3.5) / 4;
  const round = Math.sqrt(1 - across * across);
  return x & 8 ? 5 + round * (2 + hash((x >> 4) & 7) * 5) : 6 - round * 2;
}

export function sprinkle(canvas: Canvas, x: number, y: number): void {
  const ink = choose([INK.gold + 6, INK.blue + 5, INK.cream + 7, INK.red + 4], hash(x, y) * 4);
  canvas.line(x, y, x + 1, y + (x & 1), ink);
}

export function cherry(canvas: Canvas, x: number, foot: number, radius: number): void {
  canvas.line(x, foot - radius * 2, x + radius * 0.7, foot - radius * 3.2, INK.pine + 3);
  ball(canvas, x, foot - radius, radius, radius, INK.red + 4);
}

export function pudding(canvas: Canvas, x: number, foot: number, height: number, ink: Ink): void {
  const top = foot - height;
  turned(
    canvas,
    x,
    top,
    height,
    (down) => height * (0.42 * Math.sqrt(down) + down * 0.3),
    (px, y) => {
      if (y - top < height * 0.16 + drips(px) * 1.8) return INK.cream + 6;
      return Math.floor((y + Math.abs(px - x) * -0.15) / 9) & 1 ? ink : shift(ink, 1);
    },
  );
  cherry(canvas, x, top + 2, 5);
}

export function cake(canvas: Canvas, x: number, foot: number, tiers: number): void {
  for (let tier = 0; tier < tiers; tier++) {
    const [half, top] = [36 - tier * 10, foot - (tier + 1) * 20];
    post(canvas, x, top + 20, half * 2, 20, (px, y) => {
      if (y - top < drips(px + tier * 5) - 1) return tier & 1 ? INK.cream + 6 : INK.accent + 5;
      return y - top === 14 || y - top === 15 ? INK.cream + 6 : INK.wood + (tier & 1 ? 3 : 5);
    });
    for (const side of [-1, 1]) cherry(canvas, x + side * (half - 4), top + 1, 2.5);
  }
  for (const at of [-7, 0, 7]) {
    const top = foot - tiers * 20 - (at ? 9 : 12);
    post(canvas, x + at, foot - tiers * 20, 3, at ? 9 : 12, striped(INK.blue + 5, INK.cream + 7, 2, 1));
    halo(canvas, x + at, top - 3, 6, INK.lamp + 6);
    stamp(canvas, x + at, top, INK.lamp, '.4. .5. 474 .6.');
  }
}

export function iceCream(canvas: Canvas, x: number, foot: number, height: number): void {
  const radius = height * 0.24;
  const rim = foot - height * 0.7;
  turned(
    canvas,
    x,
    rim,
    height * 0.7,
    (down) => radius * (1 - down * 0.8),
    (px, y) => ((px + y) % 4 === 0 || (px - y) % 4 === 0 ? INK.sand + 4 : INK.sand + 5),
  );
  ball(canvas, x, rim - radius * 0.4, radius * 1.15, radius * 0.9, INK.leaf + 5);
  ball(canvas, x, rim - radius * 1.6, radius, radius * 0.85, INK.pink + 5);
  cherry(canvas, x, rim - radius * 2.3, 2.5);
}

export function lollipop(canvas: Canvas, x: number, foot: number, height: number, ramp: Ink): void {
  const radius = Math.round(height * 0.25);
  const y = foot - height + radius;
  post(canvas, x, foot, 3, height - radius, INK.cream + 6);
  ball(canvas, x, y, radius, radius, (px, py) => {
    const turn = Math.atan2(py - y, px - x) / Math.PI + Math.hypot(px - x, py - y) / (radius * 0.3);
    return Math.floor(turn + 2) & 1 ? ramp + 5 : INK.cream + 6;
  });
}

export function candyCane(canvas: Canvas, x: number, foot: number, height: number): void {
  const stripes = striped(INK.red + 4, INK.cream + 6, 4, 1);
  const bend = Math.round(foot - height + 11);
  canvas.dome(x + 8, bend, 11, 11, (px, y, under) => {
    const out = Math.hypot(px + 0.5 - x - 8, y + 0.5 - bend);
    return out < 5 ? under : shift(stripes(px, y, 0), out < 7 ? -1 : out > 9 ? 1 : 0);
  });
  post(canvas, x, foot, 6, foot - bend, stripes);
  post(canvas, x + 16, bend + 5, 6, 5, stripes);
}

export function candyFloss(canvas: Canvas, x: number, foot: number, height: number): void {
  post(canvas, x, foot, 4, height * 0.6, striped(INK.wood + 3, INK.wood + 6, 3, 1));
  for (const [across, up] of [
    [0, 0.84],
    [-0.16, 0.7],
    [0.16, 0.7],
    [-0.09, 0.56],
    [0.1, 0.57],
    [0, 0.68],
  ] as const) {
    puff(canvas, x + across * height, foot - up * height, height * 0.14, INK.bloom + 5);
  }
}

export function gumdrops(canvas: Canvas, x: number, foot: number, size: number): void {
  for (const [index, share] of [1.3, 0.85].entries()) {
    const ink = choose([INK.purple, INK.accent, INK.orange], hash(x) * 3 + index) + 5;
    const sugared = (px: number, y: number): Ink => (hash(px, y) < 0.1 ? ink + 2 : ink);
    const height = size * share * 1.2;
    turned(
      canvas,
      x - 3 + index * size * 1.2,
      foot - height,
      height,
      (down) => size * share * Math.sqrt(down * (2 - down)),
      sugared,
    );
  }
}
