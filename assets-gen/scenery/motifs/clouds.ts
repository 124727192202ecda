import type { Random } from '../../random.ts';
import { spread } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { diceAt } from '../paint/noise.ts';
import type { SceneLayer } from '../scene.ts';

/** One billow, lit at the top left and cut off flat at `floor`. Its shaded side melts into those behind it. */
export function puff(canvas: Canvas, x: number, y: number, radius: number, ink: Ink, floor = canvas.bottom): void {
  const [lit, mid, dark] = [shift(ink, 1), ink, shift(ink, -1)];
  canvas.oval(x, y, radius * 1.2, radius, (px, py, under) => {
    if (py >= floor) return under;
    const across = (px - x) / (radius * 1.2) + 0.2;
    const down = (py - y) / radius + 0.5;
    const away = across * across + down * down;
    return py >= floor - 2 || away > 1.15 ? dark : away > 0.6 ? mid : lit;
  });
}

export function cloud(canvas: Canvas, x: number, foot: number, size: number, ink: Ink = INK.cloud + 6): void {
  const roll = diceAt(x, foot);
  for (const [lift, count] of [
    [0.75, 3],
    [0.22, 7],
  ] as const) {
    for (let index = 0; index < count; index++) {
      const out = index - (count - 1) / 2 + roll(-0.25, 0.25);
      const radius = size * roll(0.45, 0.68) * (1 - Math.abs(out) * 0.19);
      puff(canvas, x + out * size * 0.56, foot - size * lift * (1 - Math.abs(out) * 0.25), radius, ink, foot);
    }
  }
  canvas.span(x - size * 2.4, x + size * 2.2, foot - 1, shift(ink, -1));
}

/** A wall of cumulus that heaps up as much as `height` above `level` and fills the view below it. */
export function cloudBank(canvas: Canvas, random: Random, level: number, height: number, ink: Ink): void {
  const phase = random.between(0, 7);
  for (const share of [1, 0.6, 0.2]) {
    spread(canvas, random, 30, (x) => {
      const heap = 0.5 + 0.5 * Math.sin((x / canvas.width) * Math.PI * 6 + phase);
      const y = level - height * share * heap * heap + random.between(0, 10) + (1 - share) * 16;
      const radius = random.between(10, 19);
      if (share === 1) canvas.rect(x - 14, y, 28, level + 24 - y, shift(ink, -1));
      puff(canvas, x, y, radius, ink);
    });
  }
  canvas.flood(level + 22, (_x, _y, under) => under || shift(ink, -1));
}

/** A few clouds on the wind, high in the sky. */
export function driftingClouds(count: number, size = 15): SceneLayer {
  return {
    parallax: 0.05,
    haze: 0.12,
    drift: -3,
    sheltered: true,
    paint: (canvas, random) =>
      spread(canvas, random, count, (x, index) =>
        cloud(canvas, x, random.int(34, 52) + (index & 1) * 30, size * random.between(0.55, 1.25)),
      ),
  };
}

/** Towering clouds on the horizon. */
export function horizonClouds(level: number, height: number): SceneLayer {
  return {
    parallax: 0.03,
    haze: 0.38,
    drift: -1,
    hidesSun: true,
    sheltered: true,
    paint: (canvas, random) => cloudBank(canvas, random, level, height, INK.cloud + 6),
  };
}
