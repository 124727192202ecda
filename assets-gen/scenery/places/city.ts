import { paving } from '../ground/caps.ts';
import { blocks } from '../ground/fills.ts';
import { BONE, GRATE, MOUSE_HOLE } from '../ground/finds.ts';
import { girder } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { cone, framedWindow, lampPost } from '../motifs/buildings.ts';
import { driftingClouds, horizonClouds } from '../motifs/clouds.ts';
import { bush, flowers } from '../motifs/plants.ts';
import { clump, oak } from '../motifs/trees.ts';
import { masonry, post, slab, spread, stamp, tone } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { choose, hash, mottle } from '../paint/noise.ts';
import { glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

function skyscraper(canvas: Canvas, left: number, top: number, width: number, ink: Ink, pitch: number): void {
  const middle = left + (width >> 1);
  const style = Math.floor(hash(left, 1) * 4);
  if (style === 0) {
    slab(canvas, left + 4, top - 8, width - 8, 9, ink);
    slab(canvas, middle - 4, top - 15, 8, 8, ink);
    canvas.rect(middle, top - 30, 1, 15, shift(ink, -1));
    canvas.dot(middle, top - 31, INK.lava + 4);
  } else if (style === 1) canvas.polygon([left, top + 1, left + width, top - 13, left + width, top + 1], shift(ink, 1));
  else if (style === 2) waterTank(canvas, middle, top, pitch);
  slab(canvas, left, top, width, 210 - top, ink);
  canvas.rect(left + width * 0.72, top + 1, width * 0.28, 210 - top, tone(-1));
  for (let y = top + 4; y < 200; y += pitch + 1) {
    for (let x = left + 3; x < left + width - 4; x += pitch) {
      const lit = hash(x >> (style & 1 ? 3 : 0), y) < 0.36;
      canvas.rect(x, y, pitch - (style === 1 ? 0 : 2), pitch - 2, lit ? INK.pane + 5 : tone(-1));
    }
  }
}

function waterTank(canvas: Canvas, x: number, foot: number, half: number): void {
  for (const at of [-half + 1, half - 2]) canvas.rect(x + at, foot - 4, 1, 4, INK.metal + 2);
  post(canvas, x, foot - 4, half * 2, half * 2, INK.wood + 3);
  cone(canvas, x, foot - 4 - half * 2, half + 1, half, INK.metal + 3);
}

function towers(
  count: number,
  highest: number,
  lowest: number,
  pitch: number,
  inks: readonly [Ink, ...Ink[]],
): Painter {
  return (canvas, random) => {
    spread(canvas, random, count, (x, index) =>
      skyscraper(canvas, x, random.int(highest, lowest), random.int(5, 8) * pitch + 4, choose(inks, index), pitch),
    );
    canvas.flood(196, shift(inks[0], -1));
  };
}

function shopFront(canvas: Canvas, left: number, width: number, ramp: Ink): void {
  slab(canvas, left + 2, 176, width - 4, 30, ramp + 2);
  framedWindow(canvas, left + 6, 187, width - 26, 12, ramp + 1);
  framedWindow(canvas, left + width - 14, 187, 8, 18, ramp + 1);
  for (let x = left + 1; x < left + width - 1; x++) {
    const step = (x - left) % 10;
    canvas.rect(
      x,
      177,
      1,
      step % 5 === 0 ? 7 : 8,
      (_x, y) => (step < 5 ? ramp + 4 : INK.cream + 6) - (y > 181 ? 1 : 0),
    );
  }
}

function townHouse(canvas: Canvas, left: number, width: number, floors: number, index: number): void {
  const wall = choose([INK.brick + 5, INK.wall + 5, INK.teal + 4, INK.sand + 5, INK.stone + 5], index);
  const top = 170 - floors * 19;
  slab(canvas, left + 8, top - 10, 6, 10, INK.brick + 4);
  if (index % 3 === 0) waterTank(canvas, left + width - 15, top - 2, 6);
  slab(canvas, left, top, width, 206 - top, index % 5 === 0 ? masonry(wall, 6, 3) : wall);
  canvas.rect(left + width - 4, top, 4, 206 - top, tone(-1));
  slab(canvas, left - 2, top - 3, width + 4, 4, INK.cream + 5);
  canvas.rect(left, top + 1, width, 2, (x, y, under) => shift(under, y === top + 1 || x & 2 ? -2 : 0));
  for (let floor = 0; floor < floors; floor++) {
    for (let x = left + 7; x < left + width - 10; x += 15) {
      const y = top + 8 + floor * 19;
      framedWindow(canvas, x, y, 7, 10, INK.cream + 5);
      if (hash(x, y) < 0.4) canvas.rect(x, y, 7, 10, (_x, _y, under) => (under >= INK.pane ? INK.metal + 3 : under));
      if (hash(y, x) < 0.3) clump(canvas, x + 3, y + 12, 5, INK.bloom + 4);
    }
  }
  shopFront(canvas, left, width, choose([INK.red, INK.accent, INK.blue], index));
}

const street: Painter = (canvas, random) => {
  spread(canvas, random, 4, (x, block) => {
    oak(canvas, x - 30, 206, random.int(44, 58), (block & 1) === 0);
    townHouse(canvas, x, 52, random.int(2, 3), block * 2);
    townHouse(canvas, x + 53, 52, random.int(1, 2), block * 2 + 1);
  });
  canvas.flood(204, (x, y) => (y === 218 && x & 16 ? INK.cream + 4 : INK.rock + (mottle(x, y * 6) > 0.4 ? 2 : 3)));
};

function bench(canvas: Canvas, x: number): void {
  for (const at of [-10, 9]) canvas.rect(x + at, -14, 2, 14, INK.metal + 2);
  for (const up of [14, 11, 6]) canvas.rect(x - 13, -up, 27, 2, (_x, y) => INK.pine + (y === -up ? 5 : 3));
}

function trafficLight(canvas: Canvas, x: number): void {
  post(canvas, x, 0, 2, 32, INK.metal + 3);
  slab(canvas, x - 4, -46, 8, 17, INK.metal + 1);
  for (const [index, ramp] of [INK.lava, INK.gold, INK.teal].entries())
    stamp(canvas, x, -40 + index * 5, ramp, '.43. 4333 3333 .33.');
}

export const CITY: Scene = {
  ramps: { sky: '#4878d4 #78b0ec #bcdcf0 #fcecd4', brick: '#1c1024 #58283c #a0504c #e8a47c' },
  heavens: 'day',
  layers: [
    horizonClouds(130, 56),
    driftingClouds(4),
    { parallax: 0.08, haze: 0.68, mist: [110, 190], paint: towers(26, 76, 138, 3, [INK.blue + 3, INK.metal + 3]) },
    {
      parallax: 0.2,
      haze: 0.46,
      mist: [140, 220],
      paint: towers(12, 62, 140, 5, [INK.metal + 4, INK.blue + 4, INK.wall + 4, INK.purple + 4]),
    },
    { parallax: 0.44, haze: 0.27, mist: [195, 320], paint: street },
  ],
  ground: {
    fill: (canvas) => blocks(canvas, INK.brick + 3, 16, 8),
    cap: paving(INK.metal + 5, 32),
    ledge: girder(INK.gold + 5, INK.gold + 7),
    pit: liquid(INK.pine),
    buried: [GRATE, MOUSE_HOLE, BONE],
    built: true,
  },
  props: [
    { cells: [1, 4], paint: (canvas, x) => lampPost(canvas, x, 0, 48) },
    { cells: [2, 4], paint: (canvas, x) => oak(canvas, x, 0, 58) },
    { cells: [1, 3], paint: trafficLight },
    { cells: [2, 1], paint: bench },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 8) },
    { cells: [1, 1], paint: (canvas, x) => flowers(canvas, x, 0) },
  ],
  particles: [glints('cream', 6)],
};
