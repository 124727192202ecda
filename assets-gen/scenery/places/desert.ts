import type { Random } from '../../random.ts';
import { crust } from '../ground/caps.ts';
import { pebbles, strata } from '../ground/fills.ts';
import { BONE, FOSSIL, POT, SKULL } from '../ground/finds.ts';
import { stoneShelf } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { column } from '../motifs/buildings.ts';
import { driftingClouds } from '../motifs/clouds.ts';
import { crag, land, rocks, type Skyline, skyline } from '../motifs/land.ts';
import { obelisk, pyramid } from '../motifs/monuments.ts';
import { bush, cactus, fern } from '../motifs/plants.ts';
import { oak, palm } from '../motifs/trees.ts';
import { slab, spread, stamp } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { hash, mottle } from '../paint/noise.ts';
import { GUSTS } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const CAMEL = '.........22. ...22.2..222 ..222222.2.. .222222222.. .2222222.... .2.2..2.2... .2.2..2.2... .2..2.2..2..';

/** Dunes whose lee sides snake down from each crest. They flower in spring and are frosted in winter. */
function dunes(canvas: Canvas, random: Random, level: number, height: number, humps: number): Skyline {
  const line = skyline(canvas, random, level, height, humps);
  land(canvas, line, INK.sand + 4, 60, (x, y, depth) => {
    const swept = x - depth * 1.3 + Math.sin(depth / 5) * 7;
    const lee = line(swept + 14) > line(swept - 14) + depth / 9;
    const patch = mottle(x, y * 4) - depth / 60;
    if (canvas.season === 'winter' && patch > -0.55) return INK.snow + (lee ? 5 : 7);
    if (canvas.season === 'spring' && patch > -0.05)
      return patch > 0.25 || hash(x >> 1, y) < 0.25 ? INK.bloom + 4 + Math.round(hash(x, y)) : INK.grass + 5;
    if (lee) return INK.sand + 4;
    return INK.sand + (depth < 2 ? 7 : (y + Math.round(mottle(x, y) * 3)) % 5 === 0 || depth > 40 ? 5 : 6);
  });
  return line;
}

const mesas: Painter = (canvas, random) => {
  spread(canvas, random, 7, (x) => {
    const [top, half] = [random.int(100, 128), random.int(12, 34)];
    crag(canvas, x + half + 9, top + 9, 165, 4, INK.brick + 5, 3);
    crag(canvas, x, top, 165, half, INK.brick + 5, 0.9);
  });
  canvas.flood(162, INK.sand + 4);
};

const necropolis: Painter = (canvas, random) => {
  spread(canvas, random, 2, (x) => {
    pyramid(canvas, x + 66, 172, random.int(44, 56));
    pyramid(canvas, x, 174, random.int(76, 90));
    pyramid(canvas, x - 80, 174, 32);
  });
  const line = dunes(canvas, random, 166, 7, 5);
  spread(canvas, random, 2, (x) => {
    for (const behind of [0, 16, 32]) stamp(canvas, x - behind, line(x - behind) + 2, INK.sand, CAMEL);
  });
};

function ruin(canvas: Canvas, x: number, foot: number): void {
  for (const at of [-12, 12]) column(canvas, x + at, foot, 48, 4, INK.wall + 5, true);
  slab(canvas, x - 21, foot - 57, 38, 7, (px, y) => (y === foot - 54 && px % 4 < 2 ? INK.accent + 4 : INK.wall + 5));
  column(canvas, x + 36, foot, 26, 4, INK.wall + 5, false);
}

const oasis: Painter = (canvas, random) => {
  const line = dunes(canvas, random, 194, 9, 4);
  spread(canvas, random, 7, (x, index) => {
    const foot = line(x) + 7;
    if (index % 3 === 0) {
      palm(canvas, x, foot, random.int(58, 74));
      palm(canvas, x + 19, foot + 1, 44);
      oak(canvas, x - 26, foot + 1, 36, true);
      bush(canvas, x + 8, foot + 2, 9, INK.bloom + 4);
    } else if (index % 3 === 1) ruin(canvas, x, foot + 3);
    else obelisk(canvas, x, foot, 66, INK.wall + 6);
  });
};

export const DESERT: Scene = {
  ramps: { sky: '#3898d0 #74c8dc #d0e8cc #ffe4a4', soil: '#2c1428 #743430 #c0703c #f8c878' },
  seasonRamps: {
    spring: { sky: '#60a8e8 #a0c8f4 #e0d4f0 #ffccd8' },
    autumn: { sand: '#481c34 #9c4838 #e08c4c #ffd890' },
  },
  heavens: 'day',
  layers: [
    driftingClouds(3, 11),
    { parallax: 0.08, haze: 0.55, mist: [125, 170], paint: mesas },
    { parallax: 0.2, haze: 0.24, mist: [170, 250], paint: necropolis },
    { parallax: 0.42, haze: 0.14, mist: [210, 340], paint: oasis },
  ],
  ground: {
    fill(canvas, random) {
      strata(canvas, [INK.soil + 4, INK.soil + 3, INK.soil + 4, INK.soil + 5], 8, 4);
      pebbles(canvas, random, 5, INK.soil + 5, 3);
    },
    cap: crust(INK.sand + 5),
    ledge: stoneShelf(INK.brick + 5),
    pit: abyss(INK.soil, INK.sand + 4),
    buried: [BONE, SKULL, POT, FOSSIL],
  },
  props: [
    { cells: [2, 3], paint: (canvas, x) => cactus(canvas, x, 0, 44) },
    { cells: [2, 4], paint: (canvas, x) => palm(canvas, x, 0, 64) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 9, INK.brick + 5) },
    { cells: [1, 1], paint: (canvas, x) => fern(canvas, x, 0, 11, INK.bloom + 4) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 8, INK.bloom + 4) },
  ],
  particles: [GUSTS],
};
