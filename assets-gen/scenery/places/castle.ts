import { paving } from '../ground/caps.ts';
import { blocks } from '../ground/fills.ts';
import { GRATE, ore, SKULL } from '../ground/finds.ts';
import { planks } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { battlements, cottage, pennant, tower, windmill } from '../motifs/buildings.ts';
import { driftingClouds, horizonClouds } from '../motifs/clouds.ts';
import { crag, hills, range } from '../motifs/land.ts';
import { bush, flowers, vine } from '../motifs/plants.ts';
import { clump, oak, pine } from '../motifs/trees.ts';
import { arch, dappled, halo, masonry, slab, spread, stamp, tone } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

function palace(canvas: Canvas, x: number, foot: number): void {
  const [wall, roof] = [INK.wall + 6, INK.blue + 4];
  crag(canvas, x, foot, 185, 62, INK.rock + 4, 0.4);
  tower(canvas, x + 3, foot - 66, foot, 7, wall, roof);
  tower(canvas, x - 17, foot - 52, foot, 5, wall, roof);
  canvas.rect(x - 22, foot - 36, 46, 36, wall - 1);
  battlements(canvas, x - 23, foot - 37, 48, 3, wall);
  for (let at = -15; at < 20; at += 8) arch(canvas, x + at, foot - 22, 3, 7, INK.pane + 4);
  tower(canvas, x + 26, foot - 44, foot, 6, wall, roof);
  canvas.rect(x - 44, foot - 14, 88, 15, wall);
  battlements(canvas, x - 44, foot - 16, 88, 3, wall);
  for (const at of [-44, 44]) tower(canvas, x + at, foot - 26, foot + 2, 6, wall, roof);
  arch(canvas, x, foot + 1, 8, 10, INK.wood + 2);
  for (const at of [-56, -30, 20, 54]) clump(canvas, x + at, foot + 4, 7, INK.leaf + 4);
}

function village(canvas: Canvas, x: number, foot: number): void {
  canvas.dome(x, foot + 44, 84, 46, dappled(INK.grass + 4, 1, 4));
  tower(canvas, x + 14, foot - 34, foot + 4, 5, INK.wall + 6, INK.red + 4);
  windmill(canvas, x - 44, foot + 6, 26);
  for (const [index, at] of [-12, 30, -28, 4, 46].entries())
    cottage(canvas, x + at, foot + 2 + index * 4, 11, INK.wall + 6, INK.red + 4);
}

const realm: Painter = (canvas, random) => {
  spread(canvas, random, 2, (x, index) => (index ? village : palace)(canvas, x, random.int(128, 138)));
  const line = hills(canvas, random, 160, 6, 3, INK.grass + 4);
  spread(canvas, random, 30, (x, index) =>
    (index % 3 ? oak : pine)(canvas, x, line(x) + random.int(2, 10), random.int(14, 22)),
  );
};

function banner(canvas: Canvas, x: number, top: number, length: number): void {
  canvas.rect(x - 6, top, 12, length, (px, y, under) => {
    const out = Math.abs(px + 0.5 - x);
    if (y - top > length - 6 + out) return under;
    return out > 5 ? INK.gold + 4 : INK.red + (px < x ? 4 : 3);
  });
  canvas.rect(x - 8, top - 1, 16, 2, INK.wood + 2);
  stamp(canvas, x, top + 12, INK.gold, '5.55.5 555555 .5555. .4444.');
}

function torch(canvas: Canvas, x: number, y: number): void {
  halo(canvas, x, y - 3, 14, INK.lamp + 4);
  stamp(canvas, x, y, INK.lamp, '..3.. ..4.. .454. .565. 45754 .464.');
  stamp(canvas, x, y + 6, INK.metal, '33221 .221. ..2.. ..2.. ..1.. ..1..');
}

const BAY = 64;

const ramparts: Painter = (canvas, random) => {
  const stone = INK.stone + 4;
  const start = random.int(0, 11) * BAY;
  canvas.flood(160, masonry(stone, 16, 6));
  for (let bay = 0; bay < canvas.width / BAY; bay++) {
    const x = start + bay * BAY;
    battlements(canvas, x - BAY / 2, 157, BAY, 5, stone + 1);
    if (bay % 4 === 0) continue;
    arch(canvas, x, 216, 36, 46, masonry(stone + 1, 5, 5));
    arch(canvas, x, 216, 29, 42, tone(-3));
    arch(canvas, x - 2, 216, 25, 41, 0);
  }
  for (let bay = 0; bay < canvas.width / BAY; bay++) {
    const x = start + bay * BAY;
    const top = random.int(92, 120);
    if (bay % 4 === 0) {
      tower(canvas, x, top, 270, 19, stone + 1, bay === 4 ? undefined : INK.accent + 4);
      banner(canvas, x, top + 40, 30);
      for (const at of [-17, -12, 14]) vine(canvas, x + at, top + 30 + at * 1.5, 70);
    } else if (bay % 4 === 3) clump(canvas, x + 22, 162, 10, INK.bloom + 4);
    else torch(canvas, x + BAY / 2, 182);
    if (bay % 4 === 2) pennant(canvas, x, 154, 18);
  }
};

function standard(canvas: Canvas, x: number): void {
  canvas.rect(x - 1, -52, 2, 52, INK.wood + 2);
  banner(canvas, x, -47, 26);
  slab(canvas, x - 4, -4, 8, 4, INK.stone + 4);
}

function topiary(canvas: Canvas, x: number): void {
  canvas.rect(x - 1, -28, 2, 22, INK.bark + 3);
  clump(canvas, x, -19, 10, INK.leaf + 4);
  clump(canvas, x, -34, 7, INK.bloom + 4);
  slab(canvas, x - 5, -7, 10, 7, INK.brick + 4);
}

export const CASTLE: Scene = {
  ramps: { sky: '#5064cc #80a0ec #c4ccf4 #fce4dc', rock: '#14122c #3c3c64 #7478a0 #d4d4e4' },
  seasonRamps: { summer: { accent: '#201850 #443c9c #6c78d8 #c0d0fc' } },
  heavens: 'day',
  layers: [
    horizonClouds(128, 50),
    driftingClouds(4),
    {
      parallax: 0.07,
      haze: 0.62,
      mist: [120, 165],
      paint: (canvas, random) => range(canvas, random, 4, [96, 118, 170], INK.rock + 4, 0.2),
    },
    { parallax: 0.16, haze: 0.33, mist: [145, 215], paint: realm },
    { parallax: 0.42, haze: 0.24, mist: [190, 320], paint: ramparts },
  ],
  ground: {
    fill: (canvas) => blocks(canvas, INK.rock + 3, 16, 8),
    cap: paving(INK.stone + 5, 16),
    ledge: planks,
    pit: liquid(INK.water),
    buried: [GRATE, SKULL, ore(INK.gold)],
    built: true,
  },
  props: [
    { cells: [1, 4], paint: standard },
    { cells: [2, 3], paint: topiary },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 8) },
    { cells: [1, 1], paint: (canvas, x) => flowers(canvas, x, 0) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => banner(canvas, x, 3, 26) },
  ],
  particles: [glints('gold', 8)],
};
