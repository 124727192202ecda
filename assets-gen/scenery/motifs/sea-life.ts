import { ball, limb, stamp, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { type Ink, shift } from '../paint/inks.ts';
import { diceAt, mottle } from '../paint/noise.ts';
import { boughs } from './trees.ts';

export function kelp(canvas: Canvas, x: number, foot: number, height: number, ink: Ink): void {
  for (let up = 0; up < height; up++) {
    const at = x + Math.sin(up / 11 + x) * (2 + up / 22);
    canvas.span(at - 1, at + 1, foot - up, shift(ink, -1));
    if (up % 7 !== 3) continue;
    const side = up & 1 ? 1 : -1;
    limb(canvas, [at, foot - up], [at + side * 7, foot - up - 2], [at + side * 6, foot - up - 11], 3.4, 1, ink);
  }
}

export function staghorn(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  for (const lean of [-0.75, 0.7, 0]) boughs(canvas, [x, foot], lean, size * 0.45, 2 + size / 12, ink);
}

export function brainCoral(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  ball(canvas, x, foot - size * 0.45, size, size * 0.75, (px, y) =>
    Math.abs(mottle(px * 3, y * 3)) < 0.17 ? shift(ink, -2) : ink,
  );
}

export function sponges(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  const roll = diceAt(x, foot);
  for (const out of [0, -1, 1]) {
    const [at, height] = [Math.round(x + out * size * 0.27), size * (out ? roll(0.45, 0.75) : 1)];
    const half = 1 + size * 0.12;
    turned(canvas, at, foot - height, height, (down) => half * (1 - down * 0.35), ink);
    canvas.oval(at, foot - height, half, 2, shift(ink, 2));
    canvas.oval(at, foot - height, half - 1, 1, shift(ink, -3));
  }
}

export function shoal(canvas: Canvas, x: number, y: number, ink: Ink): void {
  const roll = diceAt(x, y);
  for (let fish = 0; fish < 16; fish++) {
    const along = roll(-30, 30);
    stamp(canvas, Math.round(x + along), y + roll(-9, 9) + Math.sin(along / 12) * 5, ink, '0.11. .0000');
  }
}

export function whale(canvas: Canvas, x: number, y: number, paint: Ink, belly: Ink): void {
  for (let along = 0; along < 96; along++) {
    const share = along / 96;
    const half = 1.5 + 13 * Math.sin(share ** 2 * Math.PI) ** 0.6 * share ** 0.4;
    const middle = y - (1 - share) ** 3 * 16;
    canvas.rect(x + along, middle - half, 1, half * 2, paint);
    canvas.rect(x + along, middle + half * 0.35, 1, half * 0.65, (_x, py) => (py % 3 ? belly : paint));
  }
  canvas.polygon([x + 3, y - 14, x - 13, y - 13, x - 4, y - 19], paint);
  canvas.polygon([x + 3, y - 14, x - 4, y - 19, x - 3, y - 29], paint);
  canvas.polygon([x + 66, y + 7, x + 57, y + 7, x + 47, y + 23], paint);
  canvas.rect(x + 82, y, 2, 1, belly);
}
