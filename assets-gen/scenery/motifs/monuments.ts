import { arch, masonry, slab, tone } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { hash } from '../paint/noise.ts';
import { column } from './buildings.ts';

export function pyramid(canvas: Canvas, x: number, foot: number, height: number): void {
  const top = foot - height;
  const [lit, shaded] = [masonry(INK.sand + 6, 9, 4), masonry(INK.sand + 3, 7, 4)];
  const capstone = canvas.season === 'winter' ? { ink: INK.snow, rows: height * 0.36 } : { ink: INK.gold, rows: 9 };
  canvas.lathe(
    x,
    top,
    height,
    (down) => 1 + down * height * 1.1,
    (px, y) => {
      const isLit = px < x + (y - top) * 0.3;
      if (y - top < capstone.rows) return capstone.ink + (isLit ? 7 : 4);
      return (isLit ? lit : shaded)(px, y, 0);
    },
  );
}

export function obelisk(canvas: Canvas, x: number, foot: number, height: number, ink: Ink): void {
  const half = height * 0.09;
  const width = (down: number): number => half * Math.min(down * 8 + 0.1, 0.7 + down * 0.35);
  canvas.lathe(x, foot - height, height, width, (px, y) => {
    if (px > x + half * 0.3) return shift(ink, -2);
    return Math.abs(px - x + 1) < 2 && y % 5 < 3 && y > foot - height * 0.82 && hash(px, y) < 0.6
      ? shift(ink, -2)
      : ink;
  });
  slab(canvas, x - half - 3, foot - 5, half * 2 + 6, 5, shift(ink, -1));
}

/** Terraces with a stair up the middle and a shrine on top. */
export function steppedTemple(canvas: Canvas, x: number, foot: number, tiers: number, ink: Ink): void {
  for (let tier = 0; tier < tiers; tier++) {
    const [half, top] = [16 + tier * 8, foot - (tiers - tier) * 10];
    slab(canvas, x - half, top, half * 2, 10, masonry(ink, 7, 5));
    canvas.rect(x + half * 0.5, top, half * 0.5, 10, tone(-1));
    canvas.rect(x - half + 8, top, half * 2 - 16, 1, tone(-2));
    for (let at = -half; at < half; at++)
      canvas.rect(x + at, top, 1, hash((x + at) >> 2, tier) ** 3 * 7, INK.grass + 4);
  }
  const summit = foot - tiers * 10;
  canvas.lathe(
    x,
    summit,
    tiers * 10,
    (down) => 5 + down * 7,
    (_px, y) => shift(ink, y & 1 ? 2 : 0),
  );
  slab(canvas, x - 11, summit - 14, 22, 14, ink);
  slab(canvas, x - 13, summit - 17, 26, 4, shift(ink, 1));
  slab(canvas, x - 7, summit - 23, 14, 6, ink);
  canvas.rect(x - 3, summit - 10, 6, 10, INK.pane + 2);
}

/** Columns under a pediment. */
export function portico(canvas: Canvas, x: number, foot: number, height: number, ink: Ink): void {
  const half = Math.round(height * 0.8);
  const eaves = foot - height;
  canvas.rect(x - half + 4, eaves, half * 2 - 8, height, shift(ink, -3));
  arch(canvas, x, foot, 6, height * 0.7, INK.pane + 4);
  for (const at of [-0.85, -0.32, 0.32, 0.85]) column(canvas, Math.round(x + at * half), foot, height, 2, ink, true);
  slab(canvas, x - half - 3, eaves - 4, half * 2 + 6, 3, ink);
  canvas.polygon([x - half - 4, eaves - 4, x, eaves - 5 - height * 0.5, x + half + 4, eaves - 4], INK.accent + 4);
  canvas.polygon([x - half + 4, eaves - 5, x, eaves - 2 - height * 0.5, x + half - 4, eaves - 5], ink);
}
