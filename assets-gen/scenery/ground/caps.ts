import { stamp } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { choose, hash, mottle } from '../paint/noise.ts';

/** A lit top, a shaded lower edge and a dark line above, as thick as `depthAt` says. */
export function coat(canvas: Canvas, ink: Ink, depthAt: (x: number) => number): void {
  for (let x = 0; x < canvas.width; x++) {
    const depth = Math.round(depthAt(x));
    if (depth <= 0) continue;
    canvas.dot(x, -1, (ink & ~7) + 1);
    canvas.rect(x, 0, 1, depth, (_x, y) => {
      if (y === depth - 1) return shift(ink, -2);
      if (y < (mottle(x * 5, 3) > 0 ? 2 : 1)) return shift(ink, 2);
      return shift(ink, y < 3 + mottle(x * 7, 50) * 2 ? 1 : y > depth - 4 ? -1 : 0);
    });
  }
}

export function snowCap(canvas: Canvas): void {
  coat(canvas, INK.snow + 6, (x) => 7.5 + mottle(x * 2, 11) * 3 + (hash(x, 1) > 0.9 ? 3 : 0));
  for (let x = 0; x < canvas.width; x++) {
    if (mottle(x * 2, 90) < 0.1) continue;
    canvas.dot(x, -2, INK.snow + 1);
    canvas.dot(x, -1, INK.snow + 7);
  }
}

/** Blossom in spring and fallen leaves in autumn. */
function litter(canvas: Canvas): void {
  for (let x = 3; x < canvas.width; x += 7) {
    const luck = hash(x, 21);
    if (canvas.season === 'spring' && luck < 0.5) {
      canvas.rect(x, -3, 1, 3, INK.grass + 3);
      stamp(canvas, x, luck < 0.25 ? -3 : -2, choose([INK.pink, INK.cream, INK.pink], x), '.6. 676 .5.');
    } else if (canvas.season === 'autumn' && luck < 0.85) {
      stamp(
        canvas,
        x,
        hash(x, 22) * 5,
        choose([INK.red, INK.orange, INK.gold], x),
        luck < 0.4 ? '.55. 4443' : '54.. .433',
      );
    }
  }
}

function blades(canvas: Canvas, ramp: Ink, grows: (x: number) => boolean): void {
  for (let x = 0; x < canvas.width; x += 2) {
    if (!grows(x) || mottle(x * 3, 33) < -0.1) continue;
    const height = 2 + Math.floor(hash(x, 5) * 3.5);
    canvas.line(x, -1, x + (hash(x, 6) - 0.5) * 3, -height, ramp + (x & 2 ? 3 : 5));
  }
}

export function grassCap(canvas: Canvas): void {
  if (canvas.season === 'winter') {
    snowCap(canvas);
    return;
  }
  coat(canvas, INK.grass + 4, (x) => 7.5 + mottle(x * 2, 0) * 2.5 + choose([-1, 1, 2, 0], x) * hash(x >> 2, 2) * 1.6);
  blades(canvas, INK.grass, () => true);
  litter(canvas);
}

/** Gives a bare surface its seasons: new growth, drifts of leaves, or snow. */
function weathered(paint: (canvas: Canvas) => void): (canvas: Canvas) => void {
  return (canvas) => {
    paint(canvas);
    if (canvas.season === 'summer') return;
    if (canvas.season === 'winter') {
      snowCap(canvas);
      return;
    }
    const patch = (x: number): number => (mottle(x, 64) + 0.15) * 12;
    const ramp = canvas.season === 'spring' ? INK.grass : INK.leaf;
    coat(canvas, ramp + 4, (x) => (patch(x) > 1 ? Math.min(5, patch(x) + 1) + hash(x >> 1, 7) * 2 : 0));
    if (canvas.season === 'spring') blades(canvas, ramp, (x) => patch(x) > 1);
    litter(canvas);
  };
}

/** An uneven skin of sand, rock or dust. */
export function crust(ink: Ink): (canvas: Canvas) => void {
  return weathered((canvas) => {
    coat(canvas, ink, (x) => 6.5 + mottle(x * 2, 17) * 3);
    for (let x = 0; x < canvas.width; x += 5) {
      if (hash(x, 9) < 0.6) canvas.rect(x, 2 + hash(x, 10) * 2, 2, 1, shift(ink, -1));
      if (hash(x, 11) < 0.15) stamp(canvas, x, 0, ink & ~7, '.11. 1651');
    }
  });
}

/** Dressed slabs with joints between them. */
export function paving(ink: Ink, length: number): (canvas: Canvas) => void {
  return weathered((canvas) => {
    canvas.rect(0, -1, canvas.width, 8, (x, y) => {
      if (y === -1 || y === 6) return (ink & ~7) + 1;
      if ((x + 5) % length === 0) return shift(ink, -2);
      return shift(ink, y === 0 ? 2 : y === 5 ? -1 : y === 1 || mottle(x * 4, y * 6) > 0.4 ? 1 : 0);
    });
  });
}

/** Thin roots, or icicles in winter: nothing wide enough to pass for a spike. */
export function paintUnderside(canvas: Canvas, built: boolean): void {
  for (let x = 1; x < canvas.width; x += 3) {
    const length = hash(x, 12) ** 2 * 8;
    if (canvas.season === 'winter') canvas.rect(x, 0, 1, length, INK.snow + 5 + (x & 1));
    else if (!built && hash(x, 13) < 0.5) canvas.line(x, 0, x + (x & 1), length, INK.grass + 2 + (x & 1));
  }
}
