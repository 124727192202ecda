import { crystals } from '../../scenery/motifs/minerals.ts';
import { cactus } from '../../scenery/motifs/plants.ts';
import { kelp, staghorn } from '../../scenery/motifs/sea-life.ts';
import { candyCane, candyFloss, lollipop } from '../../scenery/motifs/treats.ts';
import { boughs, clump, trunk } from '../../scenery/motifs/trees.ts';
import { ball, limb, slab, stamp, trace, turned } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK, type Ink, shift } from '../../scenery/paint/inks.ts';
import { choose, hash } from '../../scenery/paint/noise.ts';
import type { TreeKind } from '../homesteads.ts';
import type { Drawing } from '../strip.ts';

const FOOT = -3;

type Clumps = readonly (readonly [x: number, y: number, radius: number, shade: number])[];

// Back to front, and darker towards the lower right.
const BROAD: Clumps = [
  [0, -31, 16, -2],
  [11, -25, 9, -1],
  [-11, -25, 9, -1],
  [0, -23, 9, -1],
  [13, -34, 8, -1],
  [-13, -34, 8, 0],
  [8, -43, 9, 0],
  [5, -32, 9, 0],
  [-6, -32, 8, 0],
  [-8, -43, 9, 0],
  [-1, -48, 8, 1],
  [-3, -40, 7, 1],
];
const SLENDER: Clumps = [
  [0, -34, 12, -2],
  [7, -26, 8, -1],
  [-7, -27, 8, -1],
  [8, -37, 7, -1],
  [-8, -38, 7, 0],
  [0, -32, 8, 0],
  [3, -46, 8, 0],
  [-2, -50, 6, 1],
  [-3, -42, 7, 1],
];

function foliage(canvas: Canvas, clumps: Clumps, ramp: Ink): void {
  for (const [x, y, radius, shade] of clumps) clump(canvas, x, y, radius, ramp + 4 + shade);
}

function rootedTrunk(canvas: Canvas): void {
  trunk(canvas, 0, -24, FOOT, 3.4, INK.bark + 5);
  stamp(canvas, 0, FOOT + 2, INK.bark, '55.544.33 ....43...');
  canvas.rect(-4, -20, 8, 6, (_x, _y, under) => shift(under, -2));
}

function bare(canvas: Canvas, ink: Ink, variant: number): void {
  trunk(canvas, 0, -22, FOOT, 3, ink);
  for (const lean of [-0.75, 0.7, 0]) boughs(canvas, [0, -20 - variant], lean, lean ? 10.5 : 14, 4.2, ink);
}

function conifer(canvas: Canvas, variant: number): void {
  trunk(canvas, 0, -14, FOOT, 2.4, INK.bark + 3);
  const snowy = canvas.season === 'winter';
  for (let tier = 3; tier >= 0; tier--) {
    const [top, half, tall] = [-57 + variant * 2 + tier * (9 - variant * 0.6), 7 + tier * 3.8, 14 + tier * 1.7];
    canvas.lathe(
      0,
      top,
      tall + 3,
      (down) => 0.6 + half * Math.min(1, down * 1.2),
      (x, y, under) => {
        const across = (x + 0.5) / half;
        const tooth = Math.abs(((x + 40 + tier * 2) % 5) - 2);
        const toHem = top + tall + 3 - across * across * 4 - tooth - y;
        if (toHem < -2) return under;
        if (toHem < 0) return (under & ~7) === INK.pine || (under & ~7) === INK.snow ? INK.pine + 1 : under;
        if (snowy && toHem > 3) return INK.snow + (across < 0.2 ? 7 : 5);
        return (
          INK.pine +
          (across < -0.15 ? 5 : across < 0.35 ? 4 : 3) +
          (toHem < 2 && across < 0.2 ? 1 : toHem > 6 && tier ? -1 : 0)
        );
      },
    );
  }
}

function palm(canvas: Canvas, lean: number, height: number, fruit: Ink): void {
  const [x, y] = [lean, -height];
  trace([0, FOOT], [-lean, -22], [x, y], (px, py, along) => {
    const half = 3.4 - along * 1.3;
    canvas.span(
      px - half,
      px + half,
      py,
      (at) => INK.wood + (at < px - 1 ? 5 : at < px + 1 ? 4 : 3) - (Math.round(py) % 4 ? 0 : 2),
    );
  });
  // Palms keep their leaves, so only autumn's dull green touches them.
  const ramp = canvas.season === 'spring' || canvas.season === 'summer' ? INK.leaf : INK.pine;
  for (const [across, down, shade] of [
    [-11, 13, 3],
    [11, 13, 2],
    [-9, -11, 4],
    [10, -11, 4],
    [18, 6, 3],
    [-18, 6, 4],
    [18, -4, 4],
    [-18, -4, 5],
  ] as const) {
    const blade = (visit: (px: number, py: number, along: number) => void): void =>
      trace([x, y], [x + across * 0.6, y + down * 0.3 - 8], [x + across, y + down], visit);
    blade((px, py, along) => {
      const hang = 1.5 + Math.sin(along ** 0.8 * Math.PI) * (Math.round(px + 30) % 3 ? 4 : 2);
      canvas.rect(Math.round(px), py, 1, hang, (_x, row) => ramp + shade - (row > py + 2 ? 1 : 0));
    });
    blade((px, py) => canvas.dot(px, py, ramp + shade + 1));
  }
  for (const [across, down] of [
    [-2, 3],
    [3, 3],
    [0, 5],
  ] as const)
    stamp(canvas, x + across, y + down + 1, fruit, '.43. 4532 3321 .11.');
}

function mushroom(canvas: Canvas, cap: Ink): void {
  turned(canvas, 0, -28, 28 + FOOT, (down) => 3.5 + down * down * 2.5, INK.cream + 5);
  canvas.oval(0, -27, 18, 4, (x) => INK.cream + 2 + (x & 1));
  canvas.dome(0, -28, 20, 20, (x, y) => shift(cap, 1.7 - Math.hypot(x + 7, y + 42) / 9));
  for (const [x, y, size] of [
    [-11, -34, 3],
    [-3, -42, 3],
    [3, -33, 2],
    [11, -37, 3],
  ] as const)
    canvas.oval(x, y, size, size * 0.75, shift(cap, 3));
}

const TREES: Record<TreeKind, (canvas: Canvas, variant: number) => void> = {
  oak(canvas) {
    rootedTrunk(canvas);
    foliage(canvas, BROAD, INK.leaf);
  },
  orchard(canvas) {
    if (canvas.season === 'winter') return bare(canvas, INK.bark + 4, 0);
    rootedTrunk(canvas);
    foliage(canvas, BROAD, INK.bloom);
    if (canvas.season !== 'summer') return;
    for (const [x, y] of [
      [-12, -30],
      [-4, -41],
      [9, -38],
      [1, -27],
      [12, -25],
    ] as const)
      stamp(canvas, x, y, INK.red, '.5. 574 443 .3.');
  },
  birch(canvas) {
    trunk(canvas, 0, -26, FOOT, 2.4, INK.cream + 6);
    for (const y of [-7, -11, -15, -18]) canvas.rect(y & 4 ? -2 : 0, y, 2, 1, INK.cream);
    foliage(canvas, SLENDER, INK.leaf + (canvas.season === 'winter' ? 0 : 1));
  },
  pine: conifer,
  palm: (canvas, variant) => palm(canvas, variant ? -4 : 4, variant ? 33 : 39, INK.bark),
  'date-palm': (canvas) => palm(canvas, 1, 44, INK.orange + 1),
  cactus: (canvas) => cactus(canvas, 0, FOOT, 42),
  dead: (canvas, variant) => bare(canvas, variant ? INK.stone + 3 : INK.bark + 4, variant),
  toadstool: (canvas) => mushroom(canvas, INK.red + 4),
  glowcap: (canvas) => mushroom(canvas, INK.crystal + 3),
  crystal: (canvas) => crystals(canvas, 0, FOOT - 2, 38, INK.crystal + 4),
  alien(canvas) {
    for (const [x, y, size] of [
      [-12, -30, 7],
      [12, -35, 7],
      [-2, -46, 9],
    ] as const) {
      limb(canvas, [0, FOOT - 2], [-x * 0.4, -22], [x, y], 6, 2, INK.teal + 3);
      ball(canvas, x, y, size, size * 0.85, (px, py) => (hash(px >> 1, py >> 1) < 0.1 ? INK.gold + 6 : INK.pink + 4));
    }
  },
  coral: (canvas, variant) => staghorn(canvas, 0, FOOT - 2, 30, (variant ? INK.orange : INK.pink) + 4),
  kelp(canvas) {
    for (const [x, height] of [
      [-4, 30],
      [4, 42],
    ] as const)
      kelp(canvas, x, FOOT, height, INK.leaf + 4);
  },
  lollipop: (canvas) => lollipop(canvas, 0, FOOT, 50, INK.accent),
  floss: (canvas) => candyFloss(canvas, 0, FOOT, 52),
  cane: (canvas) => candyCane(canvas, 0, FOOT, 44),
  potted(canvas, variant) {
    trunk(canvas, 0, -28, -12, 1.6, INK.bark + 4);
    turned(canvas, 0, -12, 11, (down) => 7 - down * 2, INK.brick + 5);
    slab(canvas, -8, -14, 16, 3, INK.brick + 6);
    foliage(canvas, SLENDER, choose([INK.leaf, INK.bloom, INK.pine], variant));
  },
};

export const TREE: Drawing = {
  width: 48,
  above: 60,
  below: 2,
  frames: 3,
  snowy: true,
  shadow: [13, 5, -4],
  paint: (canvas, frame, { trees }) => TREES[choose(trees, frame)](canvas, frame),
};
