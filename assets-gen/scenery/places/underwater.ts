import { coat, snowCap } from '../ground/caps.ts';
import { cobbles } from '../ground/fills.ts';
import { FISH_BONES, FOSSIL, ore, SHELL } from '../ground/finds.ts';
import { stoneShelf } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { column } from '../motifs/buildings.ts';
import { crag, hills, lightShafts, rocks } from '../motifs/land.ts';

import { fern, vine } from '../motifs/plants.ts';
import { brainCoral, kelp, shoal, sponges, staghorn, whale } from '../motifs/sea-life.ts';
import { ball, limb, spread, tone } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, shift } from '../paint/inks.ts';
import { choose, mottle } from '../paint/noise.ts';
import { BUBBLES, glints, LEAVES, PETALS, SNOW } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

/** The ramp runs from light to dark here, so the beams and ripples step down it. */
const sunlitWater: Painter = (canvas, random) => {
  lightShafts(canvas, random, 8, 200, -1);
  canvas.rect(0, 0, canvas.width, 26, (x, y, under) =>
    Math.abs(mottle(x, y * 6)) < 0.26 - y / 100 ? INK.water + 7 : under,
  );
  if (canvas.season !== 'winter') return;
  spread(canvas, random, 14, (x) => ball(canvas, x, 0, random.int(16, 30), random.int(9, 24), INK.snow + 6));
};

const swimmers: Painter = (canvas, random) => {
  whale(canvas, random.int(40, 340), random.int(56, 84), INK.water + 1, INK.water + 4);
  spread(canvas, random, 5, (x) => shoal(canvas, x, random.int(40, 130), INK.water + 6));
};

const seamounts: Painter = (canvas, random) => {
  spread(canvas, random, 9, (x) => {
    const top = random.int(96, 150);
    crag(canvas, x, top, 185, random.int(9, 22), INK.rock + 3, 1);
    staghorn(canvas, x, top + 1, 15, INK.accent + 3);
  });
  hills(canvas, random, 174, 7, 4, INK.rock + 3);
};

function wreck(canvas: Canvas, x: number, foot: number): void {
  const deck = (px: number): number => foot - 26 - (px - x) * 0.14;
  for (const [at, height] of [
    [-18, 52],
    [16, 70],
  ] as const) {
    const [topX, topY] = [x + at - height * 0.14, deck(x + at) - height];
    canvas.polygon(
      [topX - 15, topY + 13, topX + 17, topY + 8, topX + 22, topY + 38, topX - 12, topY + 40],
      (px, y, under) => (mottle(px * 4, y * 2) > (topY + 38 - y) / 18 ? under : INK.cream + (px % 7 ? 4 : 3)),
    );
    limb(canvas, [x + at, deck(x + at)], [(x + at + topX) / 2, topY + height / 2], [topX, topY], 3, 2, INK.wood + 2);
    canvas.line(topX - 17, topY + 13, topX + 19, topY + 8, INK.wood + 3);
    canvas.line(topX, topY, x + at * 3.4, deck(x + at * 3.4), INK.wood + 2);
  }
  const boards = (px: number, y: number): number => INK.wood + (Math.floor(y - deck(px) + 40) % 4 ? 3 : 1);
  canvas.polygon([x - 56, deck(x - 56), x + 62, deck(x + 62), x + 40, foot, x - 48, foot], boards);
  canvas.polygon([x - 60, deck(x - 60) - 14, x - 32, deck(x - 32) - 14, x - 30, foot, x - 54, foot], boards);
  canvas.line(x + 58, deck(x + 58), x + 80, deck(x + 80) - 8, INK.wood + 3);
  for (let at = -44; at < 44; at += 17) canvas.oval(x + at, deck(x + at) + 8, 2.5, 2.5, INK.pane + 3);
}

const seabed: Painter = (canvas, random) => {
  spread(canvas, random, 12, (x) => kelp(canvas, x, 196, random.int(36, 100), INK.leaf + 3));
  spread(canvas, random, 2, (x, index) => {
    if (index) wreck(canvas, x, 190);
    else
      for (const at of [0, 1, 2, 3])
        column(canvas, x + at * 20, 194, choose([54, 54, 24, 38], at), 4, INK.stone + 5, at < 2);
  });
  hills(canvas, random, 188, 4, 4, INK.sand + 4);
};

const reef: Painter = (canvas, random) => {
  const line = hills(canvas, random, 204, 7, 5, INK.rock + 3);
  spread(canvas, random, 5, (x) => kelp(canvas, x, line(x) + 4, random.int(70, 140), INK.leaf + 4));
  spread(canvas, random, 21, (x, index) => {
    const ink = choose([INK.accent, INK.orange, INK.purple, INK.accent, INK.gold], index) + 4;
    const size = random.int(20, 36);
    if (index % 3 === 0) staghorn(canvas, x, line(x) + 4, size * 1.2, ink);
    else if (index % 3 === 1) sponges(canvas, x, line(x) + 5, size, ink);
    else brainCoral(canvas, x, line(x) + 3, size * 0.42, shift(ink, -1));
  });
};

function sandyBed(canvas: Canvas): void {
  if (canvas.season === 'winter') {
    snowCap(canvas);
    return;
  }
  coat(canvas, INK.sand + 5, (x) => 7 + mottle(x * 2, 17) * 3);
  canvas.rect(0, 2, canvas.width, 2, (x, y, under) => ((x + y * 2) % 8 < 3 ? tone(-1)(x, y, under) : under));
  coat(canvas, INK.accent + 4, (x) => (mottle(x, 64) > 0.3 ? 4 + mottle(x * 6, 2) * 2 : 0));
}

export const UNDERWATER: Scene = {
  ramps: {
    sky: '#6ce4e4 #30b4dc #248cd0 #2870bc',
    rock: '#0a1434 #203c6c #4c78a0 #a4d0d8',
    stone: '#101430 #34406c #6c84a8 #d0e4e4',
  },
  seasonRamps: {
    spring: { sky: '#90f4cc #38c8bc #249cb8 #2478ac' },
    summer: { accent: '#44143c #a83058 #f8706c #ffd0a8' },
    autumn: { sky: '#ece49c #78c4a8 #3c94ac #3c6ca4' },
    winter: { sky: '#b4e4f8 #6cacec #4880d4 #3c60b4' },
  },
  heavens: 'hidden',
  litFromAbove: true,
  sky: sunlitWater,
  layers: [
    { parallax: 0.05, haze: 0.6, drift: 5, sheltered: true, paint: swimmers },
    { parallax: 0.12, haze: 0.5, mist: [120, 190], paint: seamounts },
    { parallax: 0.25, haze: 0.42, mist: [170, 230], paint: seabed },
    { parallax: 0.45, haze: 0.2, mist: [200, 280], paint: reef },
  ],
  ground: {
    fill: (canvas, random) => cobbles(canvas, random, INK.stone + 3, 16, 8, INK.leaf + 2),
    cap: sandyBed,
    ledge: stoneShelf(INK.sand + 5),
    pit: abyss(INK.rock, INK.crystal + 5),
    buried: [SHELL, FISH_BONES, FOSSIL, ore(INK.gold + 1)],
  },
  props: [
    { cells: [1, 4], paint: (canvas, x) => kelp(canvas, x, 0, 54, INK.leaf + 4) },
    { cells: [2, 3], paint: (canvas, x) => staghorn(canvas, x, 0, 36, INK.accent + 4) },
    { cells: [2, 2], paint: (canvas, x) => sponges(canvas, x, 0, 20, INK.purple + 5) },
    { cells: [1, 1], paint: (canvas, x) => fern(canvas, x, 0, 13) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 9, INK.stone + 4) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 26) },
  ],
  particles: [BUBBLES, glints('crystal', 10)],
  seasonParticles: {
    spring: [{ ...PETALS, velocity: [-6, -6] }],
    autumn: [{ ...LEAVES, velocity: [-7, 7] }],
    winter: [{ ...SNOW, velocity: [-2, 7] }],
  },
};
