import { grassCap } from '../ground/caps.ts';
import { earth } from '../ground/fills.ts';
import { BONE, FOSSIL, POT, WORM } from '../ground/finds.ts';
import { planks } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { cottage, fence, windmill } from '../motifs/buildings.ts';
import { driftingClouds, horizonClouds } from '../motifs/clouds.ts';
import { hills, land, range, rocks, skyline } from '../motifs/land.ts';
import { bush, flowers, vine } from '../motifs/plants.ts';
import { clump, oak } from '../motifs/trees.ts';
import { spread, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { choose, hash, mottle } from '../paint/noise.ts';
import { BUTTERFLIES, glints, PETALS } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const farmland: Painter = (canvas, random) => {
  const line = skyline(canvas, random, 146, 11, 3);
  const crop = { spring: INK.bloom + 5, summer: INK.gold + 5, autumn: INK.bloom + 4, winter: INK.snow + 7 }[
    canvas.season
  ];
  land(canvas, line, INK.grass + 4, 60, (x, _y, depth) => {
    const strip = Math.floor(Math.sqrt(depth * 0.55));
    const along = (x + depth * (strip & 1 ? 2 : -2) + strip * 37 + 640) % 640;
    if (depth > 1 && (along % 64 < 2 || Math.floor(Math.sqrt((depth + 1) * 0.55)) > strip)) return INK.grass + 3;
    const field = choose(
      [INK.grass + 5, INK.grass + 6, crop, INK.grass + 4, INK.grass + 5],
      hash(along >> 6, strip) * 5,
    );
    return field === crop && along % 4 === 0 ? field - 1 : field;
  });
  spread(canvas, random, 26, (x) =>
    clump(canvas, x, line(x) + random.int(-1, 24), random.between(2.5, 5), INK.leaf + 3),
  );
  spread(canvas, random, 4, (x, index) => {
    oak(canvas, x - 22, line(x - 22) + 3, 18);
    if (index & 1) cottage(canvas, x, line(x) + 5, 13, INK.wall + 6, INK.red + 4);
    else windmill(canvas, x, line(x) + 3, 34);
  });
};

function haystack(canvas: Canvas, x: number, foot: number, size: number): void {
  turned(
    canvas,
    x,
    foot - size,
    size,
    (down) => size * 0.62 * Math.sqrt(down),
    (px, y) => (mottle(px * 11, y * 2) > 0.2 ? INK.sand + 4 : INK.sand + 5),
  );
  canvas.rect(x, foot - size - 3, 1, 4, INK.wood + 2);
}

const orchard: Painter = (canvas, random) => {
  const line = hills(canvas, random, 184, 9, 3, INK.grass + 4);
  spread(canvas, random, 9, (x, index) => {
    if (index % 4 === 3) {
      haystack(canvas, x, line(x) + 6, 14);
      haystack(canvas, x + 17, line(x + 17) + 7, 10);
      return;
    }
    oak(canvas, x, line(x) + 4, random.int(32, 52));
    bush(canvas, x + 20, line(x + 20) + 4, 6);
  });
  spread(canvas, random, 30, (x) => bush(canvas, x, random.int(222, 240), random.int(9, 14), INK.leaf + 3));
};

export const MEADOW: Scene = {
  ramps: { rock: '#242448 #4c5884 #8494b4 #dce0dc' },
  heavens: 'day',
  layers: [
    horizonClouds(140, 62),
    driftingClouds(5),
    {
      parallax: 0.1,
      haze: 0.55,
      mist: [120, 165],
      paint: (canvas, random) => range(canvas, random, 4, [84, 112, 170], INK.rock + 3, 0.22),
    },
    { parallax: 0.22, haze: 0.34, mist: [160, 215], paint: farmland },
    { parallax: 0.42, haze: 0.24, mist: [195, 290], paint: orchard },
  ],
  ground: {
    fill: (canvas, random) => earth(canvas, random, INK.soil + 4, INK.stone + 3),
    cap: grassCap,
    ledge: planks,
    pit: liquid(INK.water),
    buried: [BONE, FOSSIL, POT, WORM],
  },
  props: [
    { cells: [2, 5], paint: (canvas, x) => oak(canvas, x, 0, 78, false) },
    { cells: [2, 4], paint: (canvas, x) => oak(canvas, x, 0, 62, true) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 10) },
    { cells: [3, 1], paint: (canvas, x) => fence(canvas, x, 0, 40) },
    { cells: [1, 1], paint: (canvas, x) => flowers(canvas, x, 0) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 8, INK.stone + 4) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 26) },
  ],
  particles: [glints('cream', 8)],
  seasonParticles: { spring: [PETALS, BUTTERFLIES], summer: [BUTTERFLIES] },
};
