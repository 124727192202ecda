import { grassCap } from '../ground/caps.ts';
import { strew } from '../ground/fills.ts';
import { ore } from '../ground/finds.ts';
import { stoneShelf } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { column, windmill } from '../motifs/buildings.ts';
import { cloudBank, driftingClouds, horizonClouds, puff } from '../motifs/clouds.ts';
import { fall } from '../motifs/land.ts';
import { dripstone } from '../motifs/minerals.ts';
import { portico } from '../motifs/monuments.ts';
import { bush, flowers, vine } from '../motifs/plants.ts';
import { oak } from '../motifs/trees.ts';
import { slab, spread, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink } from '../paint/inks.ts';
import { choose, diceAt, mottle } from '../paint/noise.ts';
import { GUSTS, glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const RAINBOW = [INK.pink + 5, INK.orange + 6, INK.gold + 7, INK.teal + 6, INK.blue + 6, INK.purple + 6];

const rainbow: Painter = (canvas, random) => {
  const x = random.int(160, 340);
  canvas.dome(x, 190, 150, 150, (px, y) => RAINBOW[Math.floor((149 - Math.hypot(px - x, y - 190)) / 4)] ?? 0);
};

function island(canvas: Canvas, x: number, y: number, half: number, index: number): void {
  const roll = diceAt(x, y);
  for (const at of [-0.68, 0.66, -0.33, 0.36, 0]) {
    dripstone(canvas, x + at * half, y, -half * (1.25 - Math.abs(at)) * roll(0.8, 1.1), half * 0.45, INK.stone + 4);
  }
  canvas.oval(x, y, half * 1.12, half * 0.16, (px, py) => INK.grass + (py > y + mottle(px * 5, 1) * 2 ? 3 : 5));
  oak(canvas, x - half * 0.7, y - 1, half * 0.9);
  if (index % 3 === 0) portico(canvas, x + 3, y - 2, Math.round(half * 0.55), INK.cream + 6);
  else if (index % 3 === 1) windmill(canvas, x + 4, y - 3, Math.round(half));
  else oak(canvas, x + 4, y - 1, half * 1.25, true);
  if (index & 1) vine(canvas, x + half * 0.8, y + 2, half);
  else fall(canvas, Math.round(x + half * 0.6), y + 1, 200, Math.round(half / 7), INK.water);
}

export function balloon(canvas: Canvas, x: number, y: number, size: number, ramp: Ink): void {
  const width = (down: number): number =>
    size * (down < 0.42 ? Math.sqrt(1 - (1 - down / 0.42) ** 2) : 0.25 + 0.75 * Math.cos((down - 0.42) * 2.7));
  const height = size * 2.4;
  turned(canvas, x, y, height, width, (px, py) =>
    Math.floor(Math.asin((px + 0.5 - x) / (width((py - y) / height) + 1.5)) * 2.4 + 8.5) & 1 ? ramp + 5 : INK.cream + 6,
  );
  for (const side of [-2, 1]) canvas.rect(x + side, y + height, 1, 4, INK.wood + 2);
  slab(canvas, x - 3, y + height + 3, 6, 4, INK.wood + 4);
}

const farIslands: Painter = (canvas, random) => {
  spread(canvas, random, 5, (x, index) => island(canvas, x, random.int(70, 130), random.int(11, 16), index * 2 + 1));
  cloudBank(canvas, random, 172, 20, INK.cloud + 6);
};

const nearIslands: Painter = (canvas, random) => {
  spread(canvas, random, 6, (x, index) => {
    if (index & 1)
      balloon(canvas, x, random.int(24, 80), random.int(9, 14), choose([INK.red, INK.accent, INK.blue], index));
    else island(canvas, x, random.int(100, 134), random.int(28, 35), index * 2);
  });
};

/** Packed cloud, solid enough to grow grass on. */
const billows: Painter = (canvas, random) => {
  canvas.flood(0, INK.wall + 4);
  strew(random, 8, (x, y, luck) => puff(canvas, x, y, 8 + luck * 5, INK.wall + 5));
};

export const SKY: Scene = {
  ramps: { sky: '#3870e0 #58a8f8 #98d8fc #fce0ec', wall: '#2c2064 #6c58b8 #b4a0ec #fff4fc' },
  heavens: 'day',
  layers: [
    { parallax: 0.02, haze: 0.32, sheltered: true, paint: rainbow },
    horizonClouds(156, 56),
    driftingClouds(5),
    { parallax: 0.1, haze: 0.58, paint: farIslands },
    { parallax: 0.22, haze: 0.42, paint: nearIslands },
    {
      parallax: 0.4,
      haze: 0.3,
      drift: -5,
      sheltered: true,
      paint: (canvas, random) => cloudBank(canvas, random, 204, 22, INK.cloud + 5),
    },
  ],
  ground: {
    fill: billows,
    cap: grassCap,
    ledge: stoneShelf(INK.gold + 5),
    pit: abyss(INK.purple, INK.gold + 6),
    buried: [ore(INK.gold + 1), ore(INK.pink + 1)],
  },
  props: [
    { cells: [2, 4], paint: (canvas, x) => oak(canvas, x, 0, 60, true) },
    { cells: [1, 3], paint: (canvas, x) => column(canvas, x, 0, 36, 5, INK.cream + 5, false) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 9) },
    { cells: [1, 1], paint: (canvas, x) => flowers(canvas, x, 0) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 28) },
  ],
  particles: [GUSTS, glints('gold', 8)],
};
