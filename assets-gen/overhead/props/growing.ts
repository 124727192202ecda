import { broadLeaves, cactus as tallCactus, toadstool } from '../../scenery/motifs/plants.ts';
import { boughs, clump, frond, trunk } from '../../scenery/motifs/trees.ts';
import { ball, limb, post, stamp } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK, type Ink, shift } from '../../scenery/paint/inks.ts';
import { diceAt, hash } from '../../scenery/paint/noise.ts';
import type { Prop } from '../land.ts';

/** Across, up, radius and shade: back to front, and darker towards the lower right. */
const CROWN = [
  [0, 19, 15, -2],
  [9, 13, 8, -1],
  [-9, 13, 8, -1],
  [0, 12, 8, -1],
  [10, 22, 7, -1],
  [-10, 22, 7, 0],
  [5, 28, 8, 0],
  [3, 20, 8, 0],
  [-5, 28, 8, 0],
  [-4, 23, 7, 1],
] as const;

export function broadleaf(ramp: Ink): Prop {
  return (canvas, x) => {
    const roll = diceAt(x);
    trunk(canvas, x, -10, 0, 3, INK.bark + 4);
    for (const [across, up, radius, shade] of CROWN)
      clump(canvas, x + across + roll(-1, 1), -up + roll(-1, 1), radius, ramp + 4 + shade);
  };
}

export function shrub(ramp: Ink): Prop {
  return (canvas, x) => {
    clump(canvas, x, -6, 8.5, ramp + 3);
    clump(canvas, x - 1, -10, 7, ramp + 4);
    if (canvas.season === 'spring' && x > 64)
      for (const at of [-4, 0, 4]) stamp(canvas, x + at, -6 - Math.abs(at + 1), INK.pink, '76 65');
  };
}

export function conifer(height: number, ramp: Ink = INK.pine): Prop {
  const tiers = height > 30 ? 4 : 3;
  return (canvas, x) => {
    trunk(canvas, x, -8, 0, height / 16, INK.bark + 3);
    const tall = (height * 1.5) / (tiers + 1);
    for (let tier = tiers - 1; tier >= 0; tier--) {
      const top = -height + (x > 64 ? 2 : 0) + (tier * (height - tall - 4)) / (tiers - 1);
      const half = (height * 0.41 * (tier + 1.6)) / (tiers + 0.6);
      canvas.lathe(
        x,
        top,
        tall + 2,
        (down) => 0.6 + half * Math.min(1, down * 1.25),
        (px, y, under) => {
          const across = (px + 0.5 - x) / half;
          const toHem = top + tall + 2 - across * across * 3 - Math.abs(((px + tier * 2) % 4) - 2) - y;
          if (toHem < 0) return under ? ramp + 1 : 0;
          if (canvas.season === 'winter' && toHem > 3.5) return INK.snow + (across < 0.2 ? 6 : 4);
          return ramp + (across < -0.15 ? 5 : across < 0.35 ? 4 : 3) + (toHem < 2 && across < 0.2 ? 1 : 0);
        },
      );
    }
  };
}

/** Palms and their like keep their leaves, so only autumn's dull green touches them. */
function evergreen({ season }: Canvas): Ink {
  return season === 'spring' || season === 'summer' ? INK.leaf : INK.pine;
}

export const palm: Prop = (canvas, x) => {
  const top = x + (x > 64 ? 2 : -2);
  clump(canvas, x - 8, -4, 6, evergreen(canvas) + 3);
  clump(canvas, x + 8, -4, 6, evergreen(canvas) + 2);
  limb(canvas, [x, -2], [x * 2 - top, -12], [top, -24], 6, 4, INK.wood + 3);
  for (const angle of [-2.3, 2.3, -0.4, 0.45, -1.7, 1.7, -1, 1.05])
    for (const lift of [0, 1])
      frond(canvas, top, -25 - lift, angle, 17, evergreen(canvas) + (Math.abs(angle) > 2 ? 3 : angle < 0 ? 5 : 4));
  stamp(canvas, top, -20, INK.bark, '.54.54. 5435432 .32.32.');
};

export function leaves(size: number): Prop {
  return (canvas, x) => {
    clump(canvas, x, -size * 0.3, size * 0.42, evergreen(canvas) + 2);
    broadLeaves(canvas, x, -2, size * 0.62, evergreen(canvas) + 4);
  };
}

export const deadTree: Prop = (canvas, x) => {
  for (const side of [-1, 1]) limb(canvas, [x, -8], [x + side * 4, -2], [x + side * 13, -2], 6, 2, INK.bark + 4);
  trunk(canvas, x, -18, 0, 4.5, INK.bark + 5);
  for (const lean of [-0.85, 0.8, 0]) boughs(canvas, [x, -16], lean, 9.5, 4.6, INK.bark + 4);
  canvas.oval(x, -9, 2, 3, INK.bark);
};

export const stump: Prop = (canvas, x) => {
  trunk(canvas, x, -10, 0, 5, INK.bark + 4);
  for (const [radius, shade] of [
    [6, 5],
    [4, 4],
    [2.5, 6],
  ] as const)
    canvas.oval(x, -11, radius, radius * 0.6, INK.wood + shade);
};

export function mushroom(height: number, cap: Ink): Prop {
  return (canvas, x) => {
    toadstool(canvas, x, 0, height, cap);
    if (height > 20) for (const side of [-1, 1]) toadstool(canvas, x + side * 9, 0, 11 + side * 2, cap);
  };
}

export const cactus: Prop = (canvas, x) => tallCactus(canvas, x, 0, 22);

export const pricklyPear: Prop = (canvas, x) => {
  for (const [across, up, size] of [
    [-8, 21, 5],
    [4, 25, 6],
    [11, 15, 5],
    [-9, 8, 7],
    [8, 6, 6],
    [-1, 11, 8],
  ] as const) {
    ball(canvas, x + across, -up, size, size * 1.15, (px, y) => INK.pine + (hash(px, y) < 0.07 ? 7 : 4));
    if (up > 14) stamp(canvas, x + across, -up - size + 1, INK.accent, '6.6 565');
  }
};

export const pottedPlant: Prop = (canvas, x) => {
  post(canvas, x, 0, 10, 7, INK.brick + 5);
  post(canvas, x, -6, 13, 3, INK.brick + 6);
  clump(canvas, x, -14, 7, shift(x > 64 ? INK.bloom : INK.leaf, 4));
};
