import { grassCap } from '../ground/caps.ts';
import { cobbles } from '../ground/fills.ts';
import { ore, POT, SKULL } from '../ground/finds.ts';
import { bamboo } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { canopy } from '../motifs/canopy.ts';
import { driftingClouds } from '../motifs/clouds.ts';
import { crag, fall, hills, lake } from '../motifs/land.ts';
import { steppedTemple } from '../motifs/monuments.ts';
import { broadLeaves, bush, fern, vine } from '../motifs/plants.ts';
import { clump, palm } from '../motifs/trees.ts';
import { dappled, slab, spread, tone, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { diceAt } from '../paint/noise.ts';
import { BUTTERFLIES, glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

function woodedCliff(canvas: Canvas, x: number, top: number, half: number, falls: boolean): void {
  const roll = diceAt(x, top);
  crag(canvas, x, top, 180, half, INK.rock + 4);
  if (falls) fall(canvas, x, top + 4, 176, 9, INK.water);
  for (let at = -half; at <= half; at += 6)
    clump(canvas, x + at * 0.8, top + (at / half) ** 2 * 6, roll(5, 8), INK.leaf + 4);
  for (const side of [-1, 1, -1, 1])
    clump(canvas, x + side * half * roll(0.7, 1), top + roll(14, 80), roll(4, 8), INK.leaf + 3);
}

const cliffs: Painter = (canvas, random) => {
  spread(canvas, random, 8, (x, index) =>
    woodedCliff(canvas, x, random.int(52, 112), index % 3 ? random.int(12, 19) : 30, index % 3 === 0),
  );
  lake(canvas, 176, INK.water + 4);
};

const lostCity: Painter = (canvas, random) => {
  spread(canvas, random, 2, (x) => steppedTemple(canvas, x, 180, random.int(5, 6), INK.stone + 4));
  spread(canvas, random, 9, (x) => palm(canvas, x, 182, random.int(36, 58)));
  canvas.flood(184, INK.leaf + 2);
  for (const level of [174, 190]) {
    spread(canvas, random, 34, (x, index) =>
      clump(canvas, x, level + random.int(-4, 7), random.int(9, 14), (index % 5 ? INK.leaf : INK.bloom) + 3),
    );
  }
};

/** A carved head that the jungle has half taken back. */
export function idol(canvas: Canvas, x: number, foot: number, size: number): void {
  const top = foot - size;
  turned(canvas, x, top, size, (down) => size * 0.34 * Math.min(1, 0.75 + down * 3), dappled(INK.stone + 4, 3, 3));
  slab(canvas, x - size * 0.38, top + size * 0.18, size * 0.76, size * 0.12, INK.stone + 4);
  for (const side of [-1, 1]) canvas.rect(x + side * size * 0.16 - 3, top + size * 0.38, 6, 2, tone(-3));
  slab(canvas, x - 2, top + size * 0.34, 5, size * 0.26, INK.stone + 5);
  canvas.rect(x - size * 0.14, top + size * 0.72, size * 0.28, 2, tone(-3));
  clump(canvas, x - 4, top, 7, INK.grass + 4);
  vine(canvas, x - size * 0.28, top, size * 0.7);
}

const undergrowth: Painter = (canvas, random) => {
  const line = hills(canvas, random, 204, 5, 4, INK.leaf + 2);
  spread(canvas, random, 5, (x) => palm(canvas, x, line(x) + 4, random.int(90, 135)));
  spread(canvas, random, 12, (x, index) => {
    if (index % 6 === 0) idol(canvas, x, line(x) + 4, 50);
    else if (index & 1) broadLeaves(canvas, x, line(x) + 4, random.int(26, 38), INK.pine + 4);
    else fern(canvas, x, line(x) + 4, 28, INK.bloom + 3);
  });
  spread(canvas, random, 22, (x) => bush(canvas, x, random.int(232, 246), 13, INK.leaf + 2));
};

export const JUNGLE: Scene = {
  ramps: {
    sky: '#28a0ac #5cccb8 #b0ecbc #fcf8b8',
    leaf: '#082c38 #0c6850 #2cac4c #b4ec5c',
    stone: '#182430 #465850 #909870 #e8e0a8',
    soil: '#1c1020 #50282c #98543c #e0a068',
  },
  heavens: 'day',
  layers: [
    driftingClouds(3, 13),
    { parallax: 0.1, haze: 0.52, mist: [110, 185], paint: cliffs },
    { parallax: 0.24, haze: 0.34, mist: [160, 235], paint: lostCity },
    { parallax: 0.45, haze: 0.17, mist: [200, 330], paint: undergrowth },
    { parallax: 0.56, haze: 0.05, ceiling: true, paint: (canvas, random) => canopy(canvas, random, 20) },
  ],
  ground: {
    fill: (canvas, random) => cobbles(canvas, random, INK.soil + 4, 16, 8, INK.grass + 2),
    cap: grassCap,
    ledge: bamboo,
    pit: liquid(INK.teal),
    buried: [SKULL, POT, ore(INK.teal), ore(INK.gold)],
  },
  props: [
    { cells: [2, 5], paint: (canvas, x) => palm(canvas, x, 0, 78) },
    { cells: [2, 3], paint: (canvas, x) => idol(canvas, x, 0, 38) },
    { cells: [2, 2], paint: (canvas, x) => broadLeaves(canvas, x, 0, 22, INK.leaf + 4) },
    { cells: [2, 1], paint: (canvas, x) => fern(canvas, x, 0, 17, INK.bloom + 4) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 10) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 30) },
  ],
  particles: [glints('gold', 8), { ...BUTTERFLIES, ramp: 'blue', count: 3 }],
};
