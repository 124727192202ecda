import { crust } from '../ground/caps.ts';
import { pebbles, strata } from '../ground/fills.ts';
import { FISH_BONES, FOSSIL, ore, SHELL } from '../ground/finds.ts';
import { planks } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { battlements, cone, cottage, fence } from '../motifs/buildings.ts';
import { driftingClouds, horizonClouds } from '../motifs/clouds.ts';
import { crag, lake, land, mountain, rocks, skyline } from '../motifs/land.ts';
import { bush, fern } from '../motifs/plants.ts';
import { clump, palm } from '../motifs/trees.ts';
import { arch, halo, post, slab, spread, striped, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink } from '../paint/inks.ts';
import { choose, mottle } from '../paint/noise.ts';
import type { Particle } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const GULLS: Particle = {
  ramp: 'snow',
  frames: ['..... 7...7 .6.6. ..5.. .....', '..... ..... 77.77 ..5.. .....', '..... ..... .767. 6...6 .....'],
  fps: 4,
  count: 4,
  velocity: [14, -1],
  sway: 4,
};

function sailboat(canvas: Canvas, x: number, y: number, size: number): void {
  canvas.polygon([x - size * 0.5, y - 3, x + size * 0.55, y - 3, x + size * 0.35, y, x - size * 0.4, y], INK.wood + 2);
  canvas.polygon([x, y - size - 4, x, y - 4, x - size * 0.5, y - 4], INK.cream + 7);
  canvas.polygon([x + 1, y - size - 1, x + size * 0.5, y - 4, x + 1, y - 4], INK.accent + 4);
  canvas.span(x - size * 0.7, x + size * 0.6, y, INK.water + 7);
}

const openSea: Painter = (canvas, random) => {
  spread(canvas, random, 3, (x) => {
    mountain(canvas, x, random.int(108, 120), 137, INK.leaf + 3, 0, 1.7);
    mountain(canvas, x + 34, 124, 137, INK.leaf + 4, 0, 2);
  });
  lake(canvas, 136, INK.water + 4);
  spread(canvas, random, 4, (x) => sailboat(canvas, x, random.int(142, 156), random.int(9, 15)));
};

function lighthouse(canvas: Canvas, x: number, foot: number): void {
  turned(canvas, x, foot - 46, 46, (down) => 5 + down * 4, striped(INK.red + 4, INK.cream + 6, 9));
  halo(canvas, x, foot - 52, 16, INK.lamp + 6);
  post(canvas, x, foot - 47, 8, 8, INK.lamp + 6);
  slab(canvas, x - 8, foot - 48, 16, 3, INK.metal + 2);
  cone(canvas, x, foot - 55, 6, 7, INK.red + 4);
  arch(canvas, x, foot, 4, 7, INK.wood + 1);
}

const headlands: Painter = (canvas, random) => {
  spread(canvas, random, 3, (x, index) => {
    const top = index ? 156 : 142;
    canvas.oval(x, 172, 52, 4, INK.water + 7);
    crag(canvas, x, top, 172, index ? 20 : 32, INK.stone + 4, 0.4);
    for (let at = -2; at <= 2; at++)
      clump(canvas, x + at * (index ? 7 : 12), top + Math.abs(at), 7, (at & 1 ? INK.bloom : INK.grass) + 4);
    rocks(canvas, x + 38, 174, 9, INK.stone + 3);
    if (index) palm(canvas, x, top, random.int(30, 40));
    else {
      cottage(canvas, x + 6, top - 2, 11, INK.wall + 6, INK.blue + 4);
      lighthouse(canvas, x - 12, top);
    }
  });
};

function beachHut(canvas: Canvas, x: number, foot: number, ramp: Ink): void {
  const boards = (px: number): Ink => ((px - x + 30) % 6 < 3 ? ramp + 5 : INK.cream + 6);
  canvas.rect(x - 11, foot - 22, 22, 22, boards);
  canvas.polygon([x - 11, foot - 22, x, foot - 32, x + 11, foot - 22], boards);
  for (const down of [0, 1, 2]) {
    for (const side of [-1, 1]) canvas.line(x, foot - 34 + down, x + side * 13, foot - 23 + down, ramp + 4 - down);
  }
  slab(canvas, x - 4, foot - 16, 8, 16, ramp + 3);
  canvas.oval(x, foot - 23, 2, 2, INK.pane + 5);
}

function parasol(canvas: Canvas, x: number, foot: number): void {
  canvas.rect(x, foot - 38, 1, 38, INK.wood + 2);
  const gore = (px: number, y: number): Ink =>
    Math.floor(((px - x) / Math.sqrt(y - foot + 38)) * 0.55 + 8.5) & 1 ? INK.accent + 4 : INK.cream + 6;
  turned(canvas, x, foot - 36, 11, (down) => 19 * Math.sqrt(down * (2 - down)), gore);
}

const shore: Painter = (canvas, random) => {
  const line = skyline(canvas, random, 186, 4, 4);
  const dry = canvas.season === 'winter' ? INK.snow : INK.sand;
  land(canvas, line, dry + 5, 50, (x, y, depth) => {
    const foam = 4 + mottle(x * 2, 3) * 3;
    if (depth < foam) return INK.water + (depth < foam - 2 ? 6 : 7);
    return dry + (depth < foam + 3 ? 4 : mottle(x, y * 6) > 0.7 - depth / 40 ? 5 : 6);
  });
  spread(canvas, random, 7, (x, index) => {
    if (index % 4 === 1)
      for (const at of [0, 1, 2]) beachHut(canvas, x + at * 27 - 27, 202, choose([INK.red, INK.blue, INK.accent], at));
    else {
      palm(canvas, x, 203, random.int(62, 104));
      bush(canvas, x + 6, 204, 14, INK.bloom + 4);
    }
  });
};

function sandcastle(canvas: Canvas, x: number): void {
  slab(canvas, x - 9, -8, 18, 8, INK.sand + 4);
  for (const at of [-9, 9, 0]) {
    post(canvas, x + at, 0, 7, at ? 12 : 18, INK.sand + 5);
    battlements(canvas, x + at - 4, at ? -12 : -18, 8, 2, INK.sand + 5);
  }
  arch(canvas, x, 0, 4, 6, INK.sand + 2);
}

export const BEACH: Scene = {
  ramps: {
    sky: '#2888e8 #50b8f8 #9ce4fc #ecfcf0',
    water: '#0c2c68 #1070b8 #28c0d4 #e4fff8',
    soil: '#38203c #805040 #c89458 #fcdc98',
  },
  heavens: 'day',
  layers: [
    horizonClouds(122, 52),
    driftingClouds(4, 13),
    { parallax: 0.08, haze: 0.22, sheltered: true, paint: openSea },
    { parallax: 0.16, haze: 0.26, paint: headlands },
    { parallax: 0.42, haze: 0.16, paint: shore },
  ],
  ground: {
    fill(canvas, random) {
      strata(canvas, [INK.soil + 4, INK.soil + 5], 16, 6);
      pebbles(canvas, random, 9, INK.soil + 4, 1);
      pebbles(canvas, random, 4, INK.cream + 4, 3);
    },
    cap: crust(INK.sand + 6),
    ledge: planks,
    pit: liquid(INK.water),
    buried: [SHELL, FISH_BONES, FOSSIL, ore(INK.gold)],
  },
  props: [
    { cells: [2, 5], paint: (canvas, x) => palm(canvas, x, 0, 80) },
    { cells: [2, 3], paint: (canvas, x) => parasol(canvas, x, 0) },
    { cells: [2, 2], paint: sandcastle },
    { cells: [1, 1], paint: (canvas, x) => fern(canvas, x, 0, 14, INK.bloom + 4) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 8, INK.stone + 4) },
    { cells: [2, 1], paint: (canvas, x) => fence(canvas, x, 0, 29, INK.cream + 4) },
  ],
  particles: [GULLS],
};
