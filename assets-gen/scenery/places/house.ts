import { coat, snowCap } from '../ground/caps.ts';
import { MOUSE_HOLE, ore } from '../ground/finds.ts';
import { bar } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { cottage } from '../motifs/buildings.ts';
import { driftingClouds } from '../motifs/clouds.ts';
import { bookcase, books, floorLamp, mug, pottedPlant, sofa, teaTable } from '../motifs/furniture.ts';
import { hills, mountain } from '../motifs/land.ts';
import { oak } from '../motifs/trees.ts';
import { post, slab, spread, stamp, tone, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, shift } from '../paint/inks.ts';
import { choose, hash, mottle } from '../paint/noise.ts';
import { glints, LEAVES, PETALS } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const garden: Painter = (canvas, random) => {
  const line = hills(canvas, random, 118, 4, 4, INK.grass + 5);
  spread(canvas, random, 16, (x, index) => {
    if (index % 4) oak(canvas, x, line(x) + 8, random.int(26, 44));
    else cottage(canvas, x, line(x) + 4, 14, INK.cream + 6, INK.red + 4);
  });
};

function curtainedWindow(canvas: Canvas, x: number): void {
  slab(canvas, x - 54, 26, 108, 112, INK.cream + 6);
  for (const left of [x - 49, x + 2]) {
    for (const top of [31, 83]) {
      canvas.rect(left - 1, top - 1, 48, 50, INK.cream + 4);
      canvas.rect(left, top, 47, 49, (px, y) =>
        canvas.season === 'winter' && top + 49 - y < 2 + (px - left - 23) ** 2 / 70 ? INK.snow + 6 : 0,
      );
    }
  }
  slab(canvas, x - 60, 136, 120, 5, INK.cream + 6);
  canvas.rect(x - 58, 141, 116, 2, tone(-2));
  for (const side of [-1, 1]) {
    for (let y = 22; y < 150; y++) {
      const width = y < 104 ? 30 - ((y - 22) / 82) ** 2.5 * 19 : 11 + Math.sqrt(y - 104) * 1.3;
      const left = side < 0 ? x - 68 : x + 68 - width;
      canvas.span(left, left + width, y, (px) =>
        Math.abs(y - 104) < 2 ? INK.gold + 5 : INK.accent + choose([4, 5, 4, 3], ((px - left) / width) * 12),
      );
    }
  }
  slab(canvas, x - 73, 19, 146, 3, INK.gold + 4);
}

function painting(canvas: Canvas, x: number, top: number): void {
  canvas.rect(x - 24, top + 2, 52, 40, tone(-1));
  slab(canvas, x - 26, top, 52, 40, INK.gold + 4);
  canvas.rect(x - 22, top + 4, 44, 32, INK.blue + 6);
  mountain(canvas, x - 4, top + 12, top + 30, INK.purple + 4, 0.4, 0.8);
  canvas.rect(x - 22, top + 29, 44, 7, INK.grass + 4);
  canvas.oval(x + 13, top + 11, 3, 3, INK.gold + 6);
}

function clock(canvas: Canvas, x: number, y: number): void {
  canvas.oval(x + 2, y + 2, 17, 17, tone(-1));
  canvas.oval(x, y, 17, 17, INK.wood + 3);
  canvas.oval(x, y, 14, 14, INK.cream + 7);
  for (let hour = 0; hour < 12; hour++)
    canvas.dot(x + Math.sin((hour * Math.PI) / 6) * 11, y + Math.cos((hour * Math.PI) / 6) * 11, INK.wood + 2);
  canvas.line(x, y, x + 7, y - 6, INK.wood + 1);
  canvas.line(x, y, x - 5, y - 3, INK.wood + 1);
}

const wall: Painter = (canvas, random) => {
  canvas.flood(canvas.top, (x, y) => {
    const sprig = Math.abs((x & 31) - 24) + Math.abs((y & 15) - 8);
    return INK.wall + (x & 16 ? (sprig === 2 ? 6 : 4) : (x & 15) % 13 === 1 ? 4 : 5);
  });
  canvas.rect(0, 152, canvas.width, 40, INK.cream + 4);
  for (let x = 0; x < canvas.width; x += 32) {
    canvas.rect(x + 4, 160, 24, 21, tone(-1));
    slab(canvas, x + 6, 162, 21, 18, INK.cream + 4);
  }
  for (const y of [151, 185])
    canvas.rect(0, y, canvas.width, 5, (_x, py) => INK.cream + choose([6, 5, 5, 5, 3], py - y));
  canvas.flood(190, (x, y) => INK.wood + (y % 7 === 0 || (x + Math.floor(y / 7) * 23) % 64 === 0 ? 3 : 4));
  const start = random.int(90, 200);
  for (const x of [start, start + 256, start + 512]) curtainedWindow(canvas, x);
  painting(canvas, start + 128, 52);
  clock(canvas, start + 384, 62);
  painting(canvas, start + 640, 64);
};

const furniture: Painter = (canvas, random) => {
  const start = random.int(0, canvas.width);
  bookcase(canvas, start, 204);
  sofa(canvas, start + 170, 204);
  floorLamp(canvas, start + 262, 204);
  pottedPlant(canvas, start + 370, 204, 56);
  teaTable(canvas, start + 510, 204);
  pottedPlant(canvas, start + 660, 204, 40);
};

/** Blossom, bunting, leaves or fairy lights. */
const garland: Painter = (canvas) => {
  for (let x = 0; x < canvas.width; x++) {
    const y = Math.round(2 + Math.sin(((x % 128) / 128) * Math.PI) * 16);
    canvas.dot(x, y, INK.wood + 2);
    if (x % 16 !== 8) continue;
    const ramp = choose([INK.red, INK.gold, INK.blue], x / 16);
    if (canvas.season === 'summer') canvas.polygon([x - 5, y, x + 6, y, x, y + 12], ramp + 5);
    else if (canvas.season === 'spring')
      stamp(canvas, x, y + 5, INK.bloom, '..44... 4433.44 4437334 ..333.. .33.33. .33.33.');
    else if (canvas.season === 'autumn')
      stamp(
        canvas,
        x,
        y + 9,
        x & 16 ? INK.leaf : INK.bloom,
        '...2... 5.545.4 5554444 .55444. 5554444 .55443. ..543.. ...3...',
      );
    else stamp(canvas, x, y + 7, choose([INK.lava, INK.lamp, INK.crystal], x / 16), '.00. .44. 4654 4654 3443 .33.');
  }
};

const floorboards: Painter = (canvas) => {
  canvas.flood(0, (x, y) => {
    const board = y >> 3;
    const along = (x + board * 27) % 64;
    if (y % 8 === 7 || along === 0) return INK.soil + 1;
    if ((along === 3 || along === 61) && y % 8 === 3) return INK.soil + 1;
    const ink = INK.soil + (hash(((x + board * 27) >> 6) & 1, board) < 0.4 ? 3 : 4);
    return shift(ink, y % 8 === 0 ? 1 : mottle(x + board * 31, y * 12) > 0.5 ? -1 : 0);
  });
};

/** A fringed rug, which is white fleece in winter. */
function rug(canvas: Canvas): void {
  if (canvas.season === 'winter') {
    snowCap(canvas);
    return;
  }
  const ramp = canvas.season === 'summer' ? INK.red : INK.leaf;
  coat(canvas, ramp + 4, () => 8);
  for (let x = 0; x < canvas.width; x += 8) stamp(canvas, x, 6, INK.cream, '.6. 6.6 .5.');
  for (let x = 0; x < canvas.width; x += 2) canvas.rect(x, 8, 1, 2, INK.gold + 5);
}

function crayons(canvas: Canvas, x: number): void {
  for (const [index, ramp] of [INK.red, INK.blue, INK.gold].entries()) {
    turned(canvas, x - 5 + index * 5, -40 + ((index * 5) % 7), 24, (down) => Math.min(2, 0.5 + down * 8), ramp + 5);
  }
  post(canvas, x, 0, 18, 20, INK.metal + 5);
}

export const HOUSE: Scene = {
  ramps: { wall: '#504058 #a08478 #e4c494 #fff4d0', soil: '#20101e #582c2c #a06038 #e8b070' },
  seasonRamps: {
    spring: { wall: '#385058 #74a08c #bcdcb0 #f8fce0' },
    autumn: { wall: '#502c40 #a06858 #e0a878 #ffe8bc', accent: '#30142c #782838 #bc5444 #f8b080' },
    winter: { wall: '#384068 #7484ac #b8cce0 #f8fcff', accent: '#30102c #80203c #c84450 #fca494' },
  },
  heavens: 'day',
  indoors: true,
  layers: [
    driftingClouds(6, 11),
    { parallax: 0.16, haze: 0.22, paint: garden },
    { parallax: 0.28, haze: 0.1, sheltered: true, paint: wall },
    { parallax: 0.42, haze: 0.24, sheltered: true, paint: furniture },
    { parallax: 0.55, haze: 0.04, sheltered: true, ceiling: true, paint: garland },
  ],
  ground: {
    fill: floorboards,
    cap: rug,
    ledge: (canvas) =>
      bar(canvas, (x, y) => (x % 4 === 0 && y > 1 && y < (x % 16 ? 4 : 6) ? INK.gold + 2 : INK.gold + 5)),
    pit: abyss(INK.bark, INK.gold + 5),
    buried: [MOUSE_HOLE, ore(INK.metal)],
    built: true,
  },
  props: [
    { cells: [2, 3], paint: (canvas, x) => pottedPlant(canvas, x, 0, 26) },
    { cells: [2, 3], paint: crayons },
    { cells: [2, 2], paint: (canvas, x) => books(canvas, x - 13, 0, 28, 26) },
    { cells: [2, 2], paint: (canvas, x) => mug(canvas, x, 0, 18, INK.accent + 4) },
  ],
  particles: [glints('cream', 14)],
  seasonParticles: {
    spring: [{ ...PETALS, count: 10 }],
    autumn: [{ ...LEAVES, count: 6 }],
    winter: [glints('snow', 20, -6)],
  },
};
