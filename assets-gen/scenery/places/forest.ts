import { grassCap } from '../ground/caps.ts';
import { earth, strew } from '../ground/fills.ts';
import { BONE, FOSSIL, ore, WORM } from '../ground/finds.ts';
import { mossyLog } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { framedWindow, lantern } from '../motifs/buildings.ts';
import { canopy } from '../motifs/canopy.ts';
import { hills, lightShafts, rocks } from '../motifs/land.ts';
import { bush, fern, toadstool, vine } from '../motifs/plants.ts';
import { boughs, crown, oak, pine, trunk } from '../motifs/trees.ts';
import { arch, limb, spread } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const farWood: Painter = (canvas, random) => {
  spread(canvas, random, 26, (x) => pine(canvas, x, 178, random.int(50, 92)));
  hills(canvas, random, 168, 4, 4, INK.pine + 3);
};

const tallTrees: Painter = (canvas, random) => {
  const line = hills(canvas, random, 180, 6, 3, INK.grass + 3);
  spread(canvas, random, 9, (x, index) => {
    const top = random.int(-5, 50);
    const foliage = (index % 3 ? INK.leaf : INK.bloom) + 4;
    trunk(canvas, x, top, line(x) + 4, random.between(3, 5), INK.bark + 3);
    const side = index & 1 ? 1 : -1;
    limb(canvas, [x, top + 75], [x + side * 16, top + 68], [x + side * 20, top + 44], 4, 2, INK.bark + 2);
    crown(canvas, x + side * 21, top + 42, 16, foliage);
    crown(canvas, x, top, 29, foliage);
  });
  spread(canvas, random, 18, (x) => bush(canvas, x, line(x) + 6, random.int(7, 13), INK.leaf + 3));
};

function giantTree(canvas: Canvas, x: number, foot: number, half: number, index: number): void {
  const side = index & 1 ? 1 : -1;
  trunk(canvas, x, canvas.top, foot, half, INK.bark + 4);
  const fork = 78 + ((index * 23) % 40);
  const tip = x + side * 54;
  limb(canvas, [x + side * (half - 4), fork], [x + side * 36, fork - 2], [tip, fork - 36], 9, 3, INK.bark + 3);
  vine(canvas, tip - side * 8, fork - 28, 50);
  crown(canvas, tip, fork - 42, 22, (index & 1 ? INK.bloom : INK.leaf) + 4);
  vine(canvas, x - half + 4, 20, 110);
  if (index & 1) {
    canvas.oval(x - 1, fork + 32, 6, 9, INK.bark + 5);
    canvas.oval(x - 1, fork + 33, 4, 7, INK.bark);
    return;
  }
  arch(canvas, x, foot - 6, 14, 22, INK.bark + 1);
  arch(canvas, x, foot - 6, 10, 20, (px) => INK.accent + (px % 3 ? 3 : 2));
  framedWindow(canvas, x - 3, foot - 50, 7, 7, INK.bark + 1);
  canvas.rect(x + side * 28, fork - 4, 1, 14, INK.bark + 1);
  lantern(canvas, x + side * 28, fork + 13);
}

const giants: Painter = (canvas, random) => {
  const line = hills(canvas, random, 198, 5, 4, INK.grass + 3);
  spread(canvas, random, 4, (x, index) => giantTree(canvas, x, line(x) + 8, random.int(12, 16), index));
  spread(canvas, random, 13, (x, index) => {
    // Too tall and pale to pass for a mushroom that walks.
    if (index % 5 === 2) toadstool(canvas, x, line(x) + 4, random.int(40, 52), INK.brick + 5);
    else fern(canvas, x, line(x) + 4, random.int(16, 24), INK.leaf + 3);
  });
  spread(canvas, random, 22, (x) => bush(canvas, x, random.int(232, 246), 13, INK.leaf + 2));
};

function stump(canvas: Canvas, x: number): void {
  trunk(canvas, x, -11, 0, 5, INK.bark + 4);
  canvas.oval(x, -11, 5, 2, INK.wood + 6);
  canvas.oval(x, -11, 2, 1, INK.wood + 4);
  toadstool(canvas, x + 11, 0, 8, INK.wood + 5);
}

export const FOREST: Scene = {
  ramps: { sky: '#3c8c94 #74bca4 #b4e0ac #f0f8c0', soil: '#1a1424 #402a2c #74503a #b48c58' },
  heavens: 'day',
  sky: (canvas, random) => lightShafts(canvas, random, 7, 170),
  layers: [
    { parallax: 0.1, haze: 0.68, mist: [110, 175], paint: farWood },
    { parallax: 0.24, haze: 0.46, mist: [140, 220], paint: tallTrees },
    { parallax: 0.45, haze: 0.2, mist: [190, 330], paint: giants },
    { parallax: 0.55, haze: 0.06, ceiling: true, paint: (canvas, random) => canopy(canvas, random, 7) },
  ],
  ground: {
    fill(canvas, random) {
      earth(canvas, random, INK.soil + 4, INK.rock + 3);
      strew(random, 2, (x, y, luck) =>
        boughs(canvas, [x, y - 10], Math.PI * (0.55 + luck * 0.9), 11, 3.4, INK.bark + 3),
      );
    },
    cap: grassCap,
    ledge: mossyLog,
    pit: liquid(INK.teal),
    buried: [BONE, FOSSIL, WORM, ore(INK.orange)],
  },
  props: [
    { cells: [2, 5], paint: (canvas, x) => pine(canvas, x, 0, 80) },
    { cells: [2, 4], paint: (canvas, x) => oak(canvas, x, 0, 64, true) },
    { cells: [2, 1], paint: (canvas, x) => fern(canvas, x, 0, 18) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 11) },
    { cells: [2, 1], paint: stump },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 9, INK.rock + 4) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 30) },
  ],
  particles: [glints('gold', 14)],
};
