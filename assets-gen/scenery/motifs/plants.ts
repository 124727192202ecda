import { halo, limb, post, stamp, trace, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { choose, diceAt, hash } from '../paint/noise.ts';
import { clump, frond } from './trees.ts';

export function bush(canvas: Canvas, x: number, foot: number, size: number, ink: Ink = INK.leaf + 4): void {
  clump(canvas, x + size * 0.1, foot - size * 0.7, size * 0.85, ink);
  clump(canvas, x + size * 0.8, foot - size * 0.3, size * 0.62, shift(ink, -1));
  clump(canvas, x - size * 0.7, foot - size * 0.3, size * 0.66, ink);
  if (canvas.season !== 'spring' || size < 7) return;
  const roll = diceAt(x, foot);
  for (let bloom = 0; bloom < 6; bloom++)
    stamp(canvas, x + roll(-1, 1) * size, foot - roll(0.1, 1) * size, INK.pink, '76 65');
}

export function fern(canvas: Canvas, x: number, foot: number, size: number, ink: Ink = INK.leaf + 4): void {
  for (const angle of [-0.25, 0.35, -0.75, 0.8, -1.15, 1.2])
    frond(canvas, x, foot, angle, size, shift(ink, angle > 0 ? 0 : 1));
}

/** Flowers, which are seed heads in autumn and dry stalks in winter. */
export function flowers(canvas: Canvas, x: number, foot: number): void {
  const roll = diceAt(x, foot);
  for (let stem = -2; stem <= 2; stem++) {
    const [tipX, tipY] = [Math.round(x + stem * 3.5), Math.round(foot - roll(6, 13))];
    canvas.line(x + stem * 2, foot, tipX, tipY, canvas.season === 'winter' ? INK.wood + 3 : INK.grass + 2 + (stem & 1));
    if (canvas.season === 'winter') continue;
    const petals =
      canvas.season === 'autumn' ? INK.sand : choose([INK.cream, INK.purple, INK.pink, INK.blue], x / 16 + (stem & 1));
    stamp(canvas, tipX, tipY + 1, petals, '.6. 675 .5.');
  }
}

export function toadstool(canvas: Canvas, x: number, foot: number, height: number, cap: Ink): void {
  const half = height * 0.55;
  const brim = Math.round(foot - height * 0.58);
  turned(canvas, x, brim, foot - brim, (down) => Math.max(1, height * (0.09 + down * down * 0.06)), INK.cream + 4);
  canvas.oval(x, brim, half * 0.92, Math.max(1, height * 0.07), INK.cream + 2);
  turned(canvas, x, foot - height, height * 0.42, (down) => half * Math.sqrt(down * (2 - down)), cap);
  for (const [across, up] of [
    [-0.5, 0.72],
    [0.05, 0.87],
    [0.5, 0.7],
  ] as const) {
    canvas.oval(x + across * half, foot - up * height, 0.6 + height * 0.06, 0.5 + height * 0.04, shift(cap, 3));
  }
}

export function glowcaps(canvas: Canvas, x: number, foot: number, height: number): void {
  halo(canvas, x, foot - height * 0.7, height);
  toadstool(canvas, x, foot, height, INK.crystal + 2);
  toadstool(canvas, x + height * 0.6, foot, height * 0.5, INK.crystal + 3);
}

/** A leafy strand hanging from the point. */
export function vine(canvas: Canvas, x: number, top: number, length: number, ramp: Ink = INK.leaf): void {
  for (let down = 0; down < length; down++) {
    const at = x + Math.round(Math.sin(down / 7 + x) * 1.5);
    canvas.dot(at, top + down, ramp + 2);
    if (down % 4 !== 2) continue;
    const blossoms = canvas.season === 'spring' && hash(x, down) < 0.35;
    stamp(
      canvas,
      at + (down & 4 ? 2 : -1),
      top + down + 1,
      blossoms ? INK.pink + 1 : ramp,
      down & 4 ? '54. .43' : '.55 43.',
    );
  }
}

export function cactus(canvas: Canvas, x: number, foot: number, height: number): void {
  const thick = Math.max(2, Math.round(height / 7));
  const ink = INK.pine + 4;
  for (const side of [-1, 1]) {
    const elbow = foot - height * (0.3 + hash(x, side) * 0.25);
    const out = x + side * thick * 1.8;
    limb(canvas, [x, elbow], [out + side, elbow + 2], [out, elbow - height * 0.3], thick * 0.8, thick * 0.7, ink);
    if (canvas.season !== 'summer' && height > 24)
      stamp(canvas, out, elbow - height * 0.3 - 1, INK.accent, '6.7.6 .565. ..4..');
  }
  post(canvas, x, foot, thick + 2, height - 2, (px) => ink + (px & 1));
  canvas.dome(x, foot - height + 2, thick / 2 + 1, 3, ink + 1);
}

/** Broad, ribbed tropical leaves. */
export function broadLeaves(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  for (const angle of [0.1, -0.55, 0.65, -1.1, 1.15]) {
    const [across, up] = [Math.sin(angle) * size, Math.cos(angle) * size];
    const blade = (visit: (x: number, y: number, along: number) => void): void =>
      trace([x, foot], [x + across * 0.35, foot - up - size * 0.2], [x + across, foot - up], visit);
    blade((px, y, along) => {
      const half = Math.sin(Math.max(0, along - 0.2) * 1.25 * Math.PI) * size * 0.15;
      canvas.oval(px, y, half + 0.5, half + 0.5, (_x, py) => shift(ink, py < y ? 1 : -1));
    });
    blade((px, y) => canvas.dot(px, y, shift(ink, angle < 0 ? 2 : 0)));
  }
}
