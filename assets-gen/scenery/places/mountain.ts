import { grassCap } from '../ground/caps.ts';
import { cobbles } from '../ground/fills.ts';
import { BONE, FOSSIL, ore } from '../ground/finds.ts';
import { planks } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { cottage } from '../motifs/buildings.ts';
import { cloudBank, driftingClouds } from '../motifs/clouds.ts';
import { crag, fall, hills, range, rocks } from '../motifs/land.ts';
import { bush, flowers } from '../motifs/plants.ts';
import { oak, pine } from '../motifs/trees.ts';
import { ball, slab, spread, stamp, trace } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { choose } from '../paint/noise.ts';
import { GUSTS } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

function cableCar(canvas: Canvas, left: number, high: number, right: number, low: number): void {
  let hung = false;
  trace([left, high - 14], [(left + right) / 2, low], [right, low - 14], (x, y, along) => {
    canvas.dot(x, y, INK.metal + 2);
    if (hung || along < 0.5) return;
    hung = true;
    canvas.rect(x, y, 1, 5, INK.metal + 2);
    slab(canvas, x - 5, y + 5, 11, 9, INK.red + 4);
    stamp(canvas, x, y + 10, INK.pane, '66.66.66 55.55.55 55.55.55');
  });
  slab(canvas, left - 1, high - 15, 3, 16, INK.metal + 3);
  slab(canvas, right - 1, low - 15, 3, 16, INK.metal + 3);
}

const bluffs: Painter = (canvas, random) => {
  spread(canvas, random, 2, (x) => {
    const [high, low] = [random.int(104, 118), random.int(136, 146)];
    crag(canvas, x, high, 200, 26, INK.rock + 4, 0.9);
    crag(canvas, x + 120, low, 200, 22, INK.rock + 4, 0.9);
    fall(canvas, x - 4, high + 2, 190, 6, INK.water);
    for (const at of [-15, -9, 7]) pine(canvas, x + at, high + 2, 18 + (at & 7));
    cottage(canvas, x + 118, low, 11, INK.wood + 5, INK.red + 3);
    cableCar(canvas, x + 16, high, x + 106, low);
  });
  const line = hills(canvas, random, 178, 9, 3, INK.grass + 4);
  spread(canvas, random, 60, (x) => pine(canvas, x, line(x) + random.int(2, 14), random.int(12, 23)));
  spread(canvas, random, 14, (x) => oak(canvas, x, line(x) + 8, random.int(18, 25), true));
};

const pasture: Painter = (canvas, random) => {
  const line = hills(canvas, random, 200, 9, 3, INK.grass + 4);
  spread(canvas, random, 8, (x, index) => {
    const foot = line(x) + 6;
    if (index % 4 === 0) cottage(canvas, x, foot, 25, INK.wood + 5, INK.red + 3);
    else if (index % 4 === 2) oak(canvas, x, foot, 42, true);
    else for (const at of [-17, 15, 0]) pine(canvas, x + at, foot, random.int(38, 72));
  });
  spread(canvas, random, 30, (x) => pine(canvas, x, 275, random.int(36, 54), INK.pine + 3));
};

function cairn(canvas: Canvas, x: number): void {
  canvas.rect(x, -42, 1, 30, INK.wood + 2);
  for (const [index, radius] of [9, 7, 5].entries())
    ball(canvas, x + (index & 1), -3 - index * 6, radius, 4, INK.stone + 4);
  for (let flag = 0; flag < 5; flag++) {
    canvas.line(x + flag * 4, -41 + flag * 8, x + flag * 4 + 4, -33 + flag * 8, INK.wood + 2);
    stamp(canvas, x + flag * 4 + 4, -35 + flag * 8, choose([INK.blue, INK.red, INK.gold], flag), '5554 .544 .44.');
  }
}

export const MOUNTAIN: Scene = {
  ramps: {
    sky: '#2c5cc4 #5494e8 #9cccf8 #f0ecf8',
    rock: '#1c1c44 #444c84 #8488b4 #e4dcdc',
    stone: '#18162c #48445c #8c8490 #e4d8c8',
  },
  heavens: 'day',
  layers: [
    driftingClouds(4, 12),
    {
      parallax: 0.07,
      haze: 0.36,
      mist: [105, 175],
      paint: (canvas, random) => range(canvas, random, 3, [36, 84, 180], INK.rock + 3, 0.4),
    },
    {
      parallax: 0.12,
      haze: 0.3,
      drift: -2,
      sheltered: true,
      paint: (canvas, random) => cloudBank(canvas, random, 166, 18, INK.cloud + 6),
    },
    { parallax: 0.22, haze: 0.36, mist: [165, 230], paint: bluffs },
    { parallax: 0.44, haze: 0.2, mist: [205, 300], paint: pasture },
  ],
  ground: {
    fill: (canvas, random) => cobbles(canvas, random, INK.stone + 3, 32, 16),
    cap: grassCap,
    ledge: planks,
    pit: abyss(INK.rock, INK.snow + 4),
    buried: [FOSSIL, BONE, ore(INK.blue), ore(INK.gold)],
  },
  props: [
    { cells: [2, 5], paint: (canvas, x) => pine(canvas, x, 0, 76) },
    { cells: [2, 3], paint: (canvas, x) => pine(canvas, x, 0, 46) },
    { cells: [2, 4], paint: (canvas, x) => oak(canvas, x, 0, 54, true) },
    { cells: [3, 3], paint: cairn },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 10, INK.stone + 4) },
    { cells: [1, 1], paint: (canvas, x) => flowers(canvas, x, 0) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 8, INK.bloom + 4) },
  ],
  particles: [{ ...GUSTS, count: 5 }],
};
