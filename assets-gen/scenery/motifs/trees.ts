import { limb, type Point, stamp, trace, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { diceAt, hash, mottle } from '../paint/noise.ts';

/** For each pixel of a 32-pixel square of overlapping leaves, the way to the middle of its leaf. */
const LEAF_X = new Int8Array(1024);
const LEAF_Y = new Int8Array(1024);
for (let leaf = 0; leaf < 256; leaf++) {
  const spot = (leaf * 101) % 256;
  const [x, y] = [(spot % 16) * 2 + Math.round(hash(spot, 1)), (spot >> 4) * 2 + Math.round(hash(spot, 2))];
  for (let down = -1; down <= 1; down++) {
    for (let across = -1 - (down > 0 ? -1 : 0); across <= (down < 0 ? 1 : 2); across++) {
      const index = ((y + down) & 31) * 32 + ((x + across) & 31);
      LEAF_X[index] = -across;
      LEAF_Y[index] = -down;
    }
  }
}

/** A ball of foliage. Each leaf is shaded as a whole, which gives ragged edges and crisp clusters. */
export function clump(canvas: Canvas, x: number, y: number, radius: number, ink: Ink): void {
  const grain = radius < 6 ? 0 : 1;
  canvas.oval(x, y, radius + 2, radius * 0.82 + 2, (px, py, under) => {
    const index = (py & 31) * 32 + (px & 31);
    const across = (px + (LEAF_X[index] ?? 0) * grain - x) / radius;
    const down = (py + (LEAF_Y[index] ?? 0) * grain - y) / (radius * 0.82);
    if (across * across + down * down > 1) return under;
    const away = (across + 0.3) ** 2 + (down + 0.6) ** 2;
    return shift(ink, away < 0.13 ? 2 : away < 0.55 ? 1 : away < 1.25 ? 0 : -1);
  });
}

/** A mass of clumps, darker behind and below. */
export function crown(canvas: Canvas, x: number, y: number, radius: number, ink: Ink): void {
  const roll = diceAt(x, y);
  clump(canvas, x, y + radius * 0.1, radius * 0.9, shift(ink, -2));
  const count = radius < 12 ? 5 : 9;
  for (let index = 0; index < count; index++) {
    const angle = Math.PI / 2 + (index % 2 ? 1 : -1) * ((index + 1) / count) * Math.PI + roll(-0.2, 0.2);
    const [across, down] = [Math.cos(angle) * 0.7, Math.sin(angle) * 0.55];
    clump(
      canvas,
      x + across * radius,
      y + down * radius,
      radius * roll(0.38, 0.5),
      shift(ink, across + down > 0.4 ? -1 : 0),
    );
  }
  clump(canvas, x - radius * 0.15, y - radius * 0.08, radius * 0.45, ink);
}

/** Forking bare branches. */
export function boughs(canvas: Canvas, from: Point, angle: number, length: number, thick: number, ink: Ink): void {
  const roll = diceAt(from[0] * 7, from[1] + angle * 9);
  const along = (turn: number, share: number): Point => [
    from[0] + Math.sin(angle + turn) * length * share,
    from[1] - Math.cos(angle + turn) * length * share,
  ];
  const tip = along(0, 1);
  limb(canvas, from, along(roll(-0.6, 0.6), 0.5), tip, thick, thick * 0.62, ink);
  if (length < 6 || thick < 1) return;
  for (const side of [-1, 1])
    boughs(canvas, tip, angle * 0.8 + side * roll(0.35, 0.85), length * roll(0.55, 0.78), thick * 0.6, ink);
}

export function trunk(canvas: Canvas, x: number, top: number, foot: number, half: number, ink: Ink): void {
  const height = foot - top;
  const flare = (down: number): number =>
    half * (0.85 + down * 0.15 + Math.max(0, 1 - ((1 - down) * height) / (half * 3)) ** 2);
  turned(canvas, x, top, height, flare, (px, y) => (mottle(px * 9, y) > 0.35 ? shift(ink, -1) : ink));
}

/** A broad-leaved tree. Every other one wears the second foliage colour, or stands bare in winter. */
export function oak(canvas: Canvas, x: number, foot: number, height: number, second = hash(x, 1) < 0.45): void {
  const half = Math.max(1, height * 0.055);
  trunk(canvas, x, foot - height * 0.4, foot, half, INK.bark + 4);
  if (canvas.season === 'winter' && second) {
    for (const lean of [-0.7, 0, 0.7])
      boughs(canvas, [x, foot - height * 0.36], lean, height * 0.26, half * 1.4, INK.bark + 3);
    return;
  }
  for (const side of [-1, 1]) {
    const fork = foot - height * 0.24;
    limb(
      canvas,
      [x, fork],
      [x + side * height * 0.16, fork - 3],
      [x + side * height * 0.2, foot - height * 0.5],
      half,
      1,
      INK.bark + 2,
    );
  }
  crown(canvas, x, foot - height * 0.66, height * 0.37, (second ? INK.bloom : INK.leaf) + 4);
}

export function pine(canvas: Canvas, x: number, foot: number, height: number, ink: Ink = INK.pine + 4): void {
  canvas.rect(x - Math.max(1, height / 28), foot - height * 0.2, Math.max(2, height / 14), height * 0.2, INK.bark + 2);
  const tiers = Math.max(3, Math.round(height / 11));
  const snowy = canvas.season === 'winter';
  for (let tier = tiers - 1; tier >= 0; tier--) {
    const top = foot - height + (tier * height * 0.8) / (tiers + 0.3);
    const tall = (height * 1.45) / (tiers + 0.6);
    const half = height * 0.27 * ((tier + 1.3) / (tiers + 0.3));
    canvas.lathe(
      x + 0.5,
      top,
      tall,
      (down) => 0.5 + half * down,
      (px, y, under) => {
        const down = (y - top) / tall + hash(px >> 1, tier) * 0.22;
        const across = (px - x) / half + mottle(px * 6, y * 3) * 0.25;
        if (down > 1.03) return under;
        if (tier > 0 && down < 0.58 && Math.abs(across) < 0.6) return shift(ink, -2);
        if (snowy && down < 0.9) return INK.snow + (across < 0.15 ? 7 : 5);
        return shift(ink, across < -0.2 ? 1 : across < 0.25 ? 0 : -1);
      },
    );
  }
}

/** An arching stem with leaflets hanging from it. */
export function frond(canvas: Canvas, x: number, y: number, angle: number, length: number, ink: Ink): void {
  const [across, up] = [Math.sin(angle) * length, Math.cos(angle) * length];
  trace(
    [x, y],
    [x + across * 0.55, y - up * 0.8 - length * 0.2],
    [x + across, y - up * 0.7 + length * 0.22],
    (px, py, along) => {
      const leaflet = Math.sin(along ** 0.7 * Math.PI) * length * (Math.round(px) % 3 ? 0.2 : 0.1);
      canvas.rect(Math.round(px), py, 1, leaflet + 1, Math.round(px) % 3 === 1 ? ink : shift(ink, -1));
      canvas.dot(px, py, shift(ink, 1));
    },
  );
}

export function palm(canvas: Canvas, x: number, foot: number, height: number): void {
  const lean = (hash(x, 2) - 0.5) * height * 0.45;
  const [topX, topY] = [x + lean, foot - height * 0.8];
  trace([x, foot], [x - lean * 0.2, foot - height * 0.5], [topX, topY], (px, y, along) => {
    const half = Math.max(1, height * (0.045 - along * 0.018));
    const ring = Math.round(y) % 4 === 0 ? 1 : 0;
    canvas.span(px - half, px + half, y, (at) => INK.wood + (at < px - 0.5 ? 4 : 3) - ring);
  });
  for (const angle of [-1.9, 1.9, -0.35, 0.4, -1.45, 1.45, -0.9, 0.95]) {
    frond(canvas, topX, topY, angle, height * 0.38, INK.leaf + (Math.abs(angle) > 1.6 ? 3 : angle < 0 ? 5 : 4));
  }
  if (height > 40)
    stamp(canvas, topX, topY + 5, canvas.season === 'spring' ? INK.pink : INK.bark, '.43.43. 4324322 .21.21.');
}
