import { arch, halo, masonry, post, slab, stamp, striped, tone, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { hash } from '../paint/noise.ts';

export function framedWindow(
  canvas: Canvas,
  left: number,
  top: number,
  width: number,
  height: number,
  frame: Ink,
): void {
  canvas.rect(left - 1, top - 1, width + 2, height + 2, frame);
  canvas.rect(left, top, width, height, (_x, y) => INK.pane + (y < top + height / 2 ? 5 : 4));
  if (width < 5) return;
  canvas.rect(left + (width >> 1), top, 1, height, frame);
  canvas.rect(left, top + (height >> 1), width, 1, frame);
}

/** A gable end with the long side running off to the right. */
export function cottage(canvas: Canvas, x: number, foot: number, size: number, wall: Ink, roof: Ink): void {
  const eaves = Math.round(foot - size * 0.7);
  const ridge = Math.round(eaves - size * 0.6);
  const half = Math.round(size * 0.5);
  const tiles = canvas.season === 'winter' ? INK.snow + 6 : roof;
  slab(canvas, x + size * 0.6, ridge - size * 0.2, Math.max(3, size * 0.18), size * 0.4, INK.brick + 4);
  canvas.rect(x + half, eaves, size, foot - eaves + 4, shift(wall, -2));
  canvas.rect(x - half, eaves, half * 2, foot - eaves + 4, wall);
  canvas.polygon([x - half, eaves, x, ridge, x + half, eaves], wall);
  canvas.polygon(
    [x, ridge, x + size, ridge, x + size + half + 2, eaves + 1, x + half, eaves + 1],
    striped(tiles, shift(tiles, -1), 2),
  );
  for (const down of [0, 1]) canvas.line(x - half - 2, eaves + down, x, ridge - 1 + down, shift(tiles, 1 - down * 2));
  arch(canvas, x, foot, Math.max(2, size * 0.28), size * 0.5, INK.wood + 2);
  const pane = Math.max(2, Math.round(size * 0.2));
  framedWindow(canvas, x - (pane >> 1), eaves - pane, pane, pane, INK.wood + 2);
  for (const along of [0.15, 0.6])
    framedWindow(canvas, Math.round(x + half + size * along), eaves + pane, pane, pane, INK.wood + 2);
}

export function cone(canvas: Canvas, x: number, foot: number, half: number, height: number, ink: Ink): void {
  const tiles = striped(ink, shift(ink, -1), 2);
  const snowLine = canvas.season === 'winter' ? foot - height * 0.3 : foot - height * 2;
  turned(
    canvas,
    x,
    foot - height,
    height,
    (down) => 0.5 + half * down ** 1.25,
    (px, y) => (y < snowLine + hash(px) * 3 ? INK.snow + 6 : tiles(px, y, 0)),
  );
}

export function windmill(canvas: Canvas, x: number, foot: number, height: number): void {
  const hub = foot - height;
  turned(canvas, x, hub, height + 4, (down) => height * (0.15 + down * 0.1), INK.wall + 6);
  cone(canvas, x, hub + 3, height * 0.22, height * 0.3, INK.red + 4);
  arch(canvas, x, foot, 5, 8, INK.wood + 2);
  framedWindow(canvas, x - 1, foot - Math.round(height * 0.5), 2, 3, INK.wood + 2);
  for (let sail = 0; sail < 4; sail++) {
    const angle = 0.45 + hash(x) * 0.6 + (sail * Math.PI) / 2;
    const [across, down] = [Math.cos(angle) * height * 0.72, Math.sin(angle) * height * 0.72];
    const at = (out: number, side: number): [number, number] => [
      x + across * out - down * side,
      hub + down * out + across * side,
    ];
    canvas.polygon([...at(0.22, 0), ...at(1, 0), ...at(1, 0.26), ...at(0.22, 0.2)], INK.cream + 7);
    for (const out of [0.22, 0.48, 0.74, 1]) canvas.line(...at(out, 0), ...at(out, 0.23), INK.wood + 4);
    canvas.line(x, hub, ...at(1.05, 0), INK.wood + 1);
  }
}

export function pennant(canvas: Canvas, x: number, foot: number, height: number): void {
  canvas.rect(x, foot - height, 1, height, INK.metal + 2);
  stamp(canvas, x + 5, foot - height + 4, INK.accent, '554..... 5544355. 4433443. 33......');
}

export function battlements(canvas: Canvas, left: number, top: number, width: number, size: number, ink: Ink): void {
  slab(canvas, left, top, width, size, ink);
  canvas.rect(left + 1, top + size, width - 2, 2, tone(-2));
  const count = Math.max(2, Math.round((width + size) / (size * 2)));
  for (let merlon = 0; merlon < count; merlon++) {
    slab(canvas, Math.round(left + (merlon * (width - size)) / (count - 1)), top - size + 1, size, size, ink);
  }
}

/** A round tower, with a pointed roof if it is given one and battlements if not. */
export function tower(canvas: Canvas, x: number, top: number, foot: number, half: number, ink: Ink, roof?: Ink): void {
  post(canvas, x, foot, half * 2, foot - top, half > 8 ? masonry(ink, 8, 4) : ink);
  for (let y = top + half + 10; y < foot - 6; y += half * 2 + 8) {
    arch(canvas, x - 1, y + 1, half > 8 ? 6 : 4, half > 8 ? 11 : 6, shift(ink, -2));
    arch(canvas, x - 1, y, half > 8 ? 4 : 2, half > 8 ? 9 : 4, INK.pane + 4);
  }
  if (!roof) {
    battlements(canvas, x - half - 2, top, half * 2 + 4, half > 8 ? 5 : 3, ink);
    return;
  }
  canvas.rect(x - half, top, half * 2, 2, tone(-2));
  cone(canvas, x, top, half + 3, half * 2.8, roof);
  pennant(canvas, x, top - half * 2.8 + 1, 8);
}

/** A fluted column, whole or broken off. */
export function column(
  canvas: Canvas,
  x: number,
  foot: number,
  height: number,
  half: number,
  ink: Ink,
  whole: boolean,
): void {
  const top = foot - height;
  post(canvas, x, foot, half * 2, height, (px, y) => shift(ink, px % 3 === 0 || (foot - y) % 14 === 0 ? -1 : 0));
  slab(canvas, x - half - 2, foot - 3, half * 2 + 4, 3, ink);
  if (whole) slab(canvas, x - half - 2, top - 2, half * 2 + 4, 4, ink);
  else
    for (let at = -half; at < half; at++)
      canvas.rect(x + at, top - (half - at) * 0.5 - (at & 2), 1, half + 3, shift(ink, at < 0 ? 1 : -1));
}

export function fence(canvas: Canvas, x: number, foot: number, width: number, ink: Ink = INK.wood + 4): void {
  for (const up of [9, 5])
    canvas.rect(x - width / 2, foot - up, width, 2, (_x, y) => shift(ink, y === foot - up ? 0 : -2));
  for (let at = 2; at < width - 2; at += 11) slab(canvas, x - width / 2 + at, foot - 12 + (at & 1), 3, 12, ink);
}

export function lantern(canvas: Canvas, x: number, y: number): void {
  halo(canvas, x + 0.5, y, 12, INK.lamp + 4);
  stamp(canvas, x, y + 4, INK.lamp, '45654 56765 56765 .565. .454.');
  stamp(canvas, x, y + 5, INK.metal, '...2... ..332.. 3332221 2.....1 2.....1 2.....1 .2...1. .2...1. ..221..');
}

export function lampPost(canvas: Canvas, x: number, foot: number, height: number): void {
  lantern(canvas, x, foot - height);
  canvas.rect(x - 1, foot - height + 5, 2, height - 5, (px) => INK.metal + (px < x ? 3 : 1));
  slab(canvas, x - 2, foot - 7, 4, 7, INK.metal + 2);
}
