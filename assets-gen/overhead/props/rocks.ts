import { puff } from '../../scenery/motifs/clouds.ts';
import { crystals, dripstone } from '../../scenery/motifs/minerals.ts';
import { brainCoral, kelp, sponges, staghorn } from '../../scenery/motifs/sea-life.ts';
import { ball } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK, type Ink, shift } from '../../scenery/paint/inks.ts';
import { diceAt } from '../../scenery/paint/noise.ts';
import type { Prop } from '../land.ts';

function stone(canvas: Canvas, x: number, foot: number, half: number, ink: Ink): void {
  const roll = diceAt(x, foot);
  const at = (across: number, up: number): number[] => [
    x + (across + roll(-0.08, 0.08)) * half,
    foot - (up + roll(-0.08, 0.08)) * half,
  ];
  const [hip, crest, peak, shoulder, knee] = [
    at(-0.95, 1.1),
    at(-0.45, 1.8),
    at(0.4, 1.85),
    at(0.95, 1.15),
    at(0.15, 0.85),
  ];
  const [heel, toe] = [
    [x - half * 0.6, foot],
    [x + half * 0.65, foot],
  ];
  canvas.polygon([...heel, ...at(-1.05, 0.35), ...hip, ...crest, ...peak, ...shoulder, ...at(1.05, 0.35), ...toe], ink);
  canvas.polygon([...knee, ...shoulder, ...at(1, 0.35), ...toe, x + half * 0.1, foot], shift(ink, -1));
  canvas.polygon([...hip, ...crest, ...peak, ...shoulder, ...knee], shift(ink, 1));
  canvas.line(hip[0] ?? 0, hip[1] ?? 0, knee[0] ?? 0, knee[1] ?? 0, (_x, _y, under) => under && shift(ink, 2));
}

export function boulder(ink: Ink = INK.stone + 4): Prop {
  return (canvas, x) => stone(canvas, x, 0, 7.5, ink);
}

export function outcrop(ink: Ink = INK.stone + 4): Prop {
  return (canvas, x) => {
    stone(canvas, x + 1, -4, 14, ink);
    stone(canvas, x - 9, 0, 6, ink);
    stone(canvas, x + 10, 0, 4.5, shift(ink, -1));
  };
}

export function crystal(size: number, ink: Ink): Prop {
  return (canvas, x) => {
    crystals(canvas, x, -3, size, ink);
    for (const side of [-1, 1]) stone(canvas, x + side * size * 0.2, 0, size * 0.19, INK.stone + 3);
  };
}

export function stalagmites(size: number): Prop {
  return (canvas, x) => {
    dripstone(canvas, x, -1, size, size * 0.3, INK.stone + 4);
    for (const side of [-1, 1])
      dripstone(canvas, x + side * size * 0.22, 0, size * (0.5 + side * 0.1), size * 0.16, INK.stone + 4);
  };
}

/** Six-sided columns, tallest at the back. */
export function columnsOfBasalt(size: number): Prop {
  return (canvas, x) => {
    const roll = diceAt(x);
    const half = 2 + size * 0.13;
    for (const [across, foot, height] of [
      [0, 0.3, 0.72],
      [-0.28, 0.14, 0.5],
      [0.28, 0.12, 0.4],
      [-0.03, 0, 0.24],
    ] as const) {
      const [at, tall] = [Math.round(x + across * size), height * size * roll(0.85, 1.1)];
      const top = -foot * size - tall;
      canvas.rect(
        at - half,
        top,
        half * 2,
        tall,
        (px) => INK.stone + (px < at - half / 2 ? 4 : px < at + half / 2 ? 3 : 2),
      );
      canvas.lathe(at, top - half * 0.6, half * 1.2, (down) => half * (1 - Math.abs(down - 0.5)), INK.stone + 5);
    }
  };
}

export const vent: Prop = (canvas, x) => {
  canvas.lathe(
    x,
    -24,
    24,
    (down) => 7 + down ** 1.5 * 9,
    (px) => INK.stone + (px < x - 4 ? 4 : px < x + 5 ? 3 : 2),
  );
  canvas.oval(x, -24, 7.5, 4, INK.stone + 5);
  canvas.oval(x, -24, 5.5, 2.5, INK.lava + 3);
  for (const [across, length] of [
    [-3, 13],
    [3, 8],
  ] as const)
    canvas.line(x + across, -22, x + across * 2, length - 22, INK.lava + 2);
};

export function coral(ramp: Ink): Prop {
  return (canvas, x) => {
    staghorn(canvas, x, -6, 25, ramp + 4);
    stone(canvas, x + 8, 0, 6, INK.stone + 4);
    brainCoral(canvas, x - 6, -3, 9, INK.purple + 5);
  };
}

export const brain: Prop = (canvas, x) => brainCoral(canvas, x, -3, 8, (x > 64 ? INK.accent : INK.orange) + 4);
export const tubes: Prop = (canvas, x) => sponges(canvas, x, 0, 17, (x > 64 ? INK.purple : INK.gold) + 4);

export const weed: Prop = (canvas, x) => {
  for (const across of [-7, 0, 7]) kelp(canvas, x + across, -3, across ? 20 : 27, INK.leaf + 4);
  for (const side of [-1, 1]) stone(canvas, x + side * 7, 0, 6.5, INK.stone + 3);
};

export function billow(size: number, ink: Ink): Prop {
  return (canvas, x) => {
    const roll = diceAt(x);
    for (const [across, up, radius] of [
      [0.1, 1.35, 0.6],
      [-0.5, 1, 0.48],
      [0.55, 0.9, 0.46],
      [-0.4, 0.45, 0.45],
      [0.35, 0.42, 0.45],
    ] as const)
      puff(canvas, x + (across + roll(-0.08, 0.08)) * size, -up * size, radius * size, up < 0.5 ? shift(ink, -1) : ink);
  };
}

export const alienTree: Prop = (canvas, x) => {
  stone(canvas, x, 0, 9, INK.stone + 3);
  for (const [across, up, size] of [
    [-9, 17, 6],
    [9, 20, 6],
    [-1, 28, 8],
  ] as const) {
    canvas.line(x, -10, x + across, -up, INK.teal + 4);
    ball(canvas, x + across, -up, size, size * 0.85, (px, y) => INK.accent + (px % 5 === 0 && y % 4 === 0 ? 6 : 3));
  }
};

export const peak: Prop = (canvas, x) =>
  canvas.polygon([x - 18, -3, x - 2, -34, x + 2, -34, x + 18, -3, x, 1], (px, y) => {
    const lit = px < x + Math.abs((y & 7) - 4) - 2;
    return y < -21 + Math.abs((px % 6) - 3) * 1.5 ? INK.snow + (lit ? 7 : 4) : INK.stone + (lit ? 4 : 2);
  });
