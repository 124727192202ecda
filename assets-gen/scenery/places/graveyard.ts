import { grassCap } from '../ground/caps.ts';
import { earth } from '../ground/fills.ts';
import { BONE, SKULL, WORM } from '../ground/finds.ts';
import { stoneShelf } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { cone, cottage, lampPost, tower } from '../motifs/buildings.ts';
import { cloud } from '../motifs/clouds.ts';
import { hills } from '../motifs/land.ts';
import { portico } from '../motifs/monuments.ts';
import { bush, flowers, vine } from '../motifs/plants.ts';
import { boughs, clump, pine } from '../motifs/trees.ts';
import { arch, ball, halo, slab, spread, stamp } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { bayer, diceAt, hash, mottle } from '../paint/noise.ts';
import { glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

export function headstone(canvas: Canvas, x: number, foot: number, height: number): void {
  const width = Math.round(height * 0.7);
  if (hash(x, 3) < 0.4) {
    const thick = Math.max(2, Math.round(height / 5));
    slab(canvas, x - thick / 2, foot - height * 1.25, thick, height * 1.25, INK.stone + 4);
    slab(canvas, x - width / 2, foot - height * 0.95, width, thick, INK.stone + 4);
  } else {
    arch(canvas, x + 1, foot, width, height, INK.stone + 2);
    arch(canvas, x - 1, foot, width, height, INK.stone + 5);
    arch(canvas, x, foot, width - 2, height - 1, INK.stone + 4);
    if (height > 12) stamp(canvas, x, foot - height * 0.3, INK.stone, '22.2.22 ....... 2.222.2 ....... .22.22.');
  }
  if (height > 12) slab(canvas, x - width / 2 - 2, foot - 3, width + 4, 3, INK.stone + 3);
}

/** A gnarled tree, in leaf only at its tips. */
function gnarledTree(canvas: Canvas, x: number, foot: number, height: number): void {
  const roll = diceAt(x, foot);
  if (canvas.season === 'spring' || canvas.season === 'autumn') {
    for (let tuft = -4; tuft <= 4; tuft++) {
      clump(
        canvas,
        x + tuft * height * 0.1,
        foot - height * (roll(0.72, 0.92) - tuft * tuft * 0.014),
        height * 0.11,
        INK.bloom + 3,
      );
    }
  }
  canvas.lathe(x, foot - height * 0.14, height * 0.14, (down) => height * (0.04 + down ** 3 * 0.08), INK.bark + 2);
  boughs(canvas, [x, foot], roll(-0.15, 0.15), height * 0.38, height / 9, INK.bark + 2);
  for (const side of [-1, 1])
    boughs(canvas, [x, foot - height * 0.28], side * 1.1, height * 0.24, height / 20, INK.bark + 2);
}

function manor(canvas: Canvas, x: number, foot: number): void {
  tower(canvas, x + 34, foot - 40, foot + 6, 6, INK.rock + 3, INK.purple + 2);
  cottage(canvas, x - 4, foot, 26, INK.rock + 4, INK.purple + 2);
  tower(canvas, x - 22, foot - 46, foot + 6, 7, INK.rock + 3);
  cone(canvas, x - 22, foot - 47, 10, 32, INK.purple + 2);
}

const moor: Painter = (canvas, random) => {
  const line = hills(canvas, random, 150, 14, 2, INK.grass + 2);
  spread(canvas, random, 36, (x) => pine(canvas, x, line(x) + 4, random.int(12, 28), INK.pine + 2));
  spread(canvas, random, 2, (x) => manor(canvas, x, line(x) + 4));
};

const oldGraves: Painter = (canvas, random) => {
  const line = hills(canvas, random, 178, 7, 3, INK.grass + 3);
  spread(canvas, random, 6, (x, index) => {
    if (index % 3) gnarledTree(canvas, x, line(x) + 3, random.int(44, 62));
    else portico(canvas, x, line(x) + 6, 19, INK.stone + 4);
  });
  spread(canvas, random, 30, (x) => headstone(canvas, x, line(x) + random.int(3, 14), random.int(7, 10)));
};

const fog: Painter = (canvas) => {
  canvas.rect(0, 170, canvas.width, 40, (x, y) => {
    const thickness = 0.5 + mottle(x, y * 4) * 0.3 - Math.abs(y - 190) / 26;
    return bayer(x, y) < Math.round(thickness * 4) / 4 ? INK.cloud + 5 : 0;
  });
};

function pumpkin(canvas: Canvas, x: number, foot: number): void {
  halo(canvas, x, foot - 6, 16);
  ball(canvas, x, foot - 5, 8, 6, (px) => INK.orange + ((px - x) % 4 ? 4 : 3));
  stamp(canvas, x, foot - 2, INK.lamp, '.6...6. 66...66 ....... 5.555.5 .55.55.');
  canvas.rect(x, foot - 13, 2, 3, INK.pine + 4);
}

const railings: Painter = (canvas, random) => {
  spread(canvas, random, 2, (x) => gnarledTree(canvas, x, 206, random.int(105, 135)));
  const line = hills(canvas, random, 202, 4, 3, INK.grass + 2);
  for (let x = 0; x < canvas.width; x++) {
    if (x % 256 > 160) continue;
    for (const up of [6, 20]) canvas.dot(x, line(x) - up, INK.rock + 1);
    if (x % 5 === 0) canvas.rect(x, line(x) - 25, 1, 26, INK.rock + 1);
  }
  for (let x = 0; x < canvas.width; x += 256) {
    for (const at of [x, x + 80, x + 160]) {
      slab(canvas, at - 4, line(at) - 28, 9, 30, INK.stone + 3);
      slab(canvas, at - 6, line(at) - 31, 13, 3, INK.stone + 4);
      if (at === x + 80) pumpkin(canvas, at, line(at) - 32);
      else ball(canvas, at + 0.5, line(at) - 35, 4, 4, INK.stone + 3);
    }
  }
};

export const GRAVEYARD: Scene = {
  ramps: {
    sky: '#181038 #38286c #5c5094 #70a8ac',
    grass: '#0c1c2c #1c4848 #48886c #b4d8a0',
    soil: '#140c20 #3c2440 #70506c #b490a0',
    cloud: '#1c1840 #403c70 #7480a8 #c0dcdc',
    stone: '#181830 #444868 #8890a8 #e0e8e8',
    bark: '#0c0818 #281c34 #54405c #947888',
  },
  seasonRamps: {
    spring: { sky: '#0c2038 #1c4860 #487c88 #c098b4' },
    autumn: { sky: '#200c28 #501c48 #8c3c50 #d47c50' },
    winter: { sky: '#0c1840 #1c3c80 #3c6cb0 #8cb8dc' },
  },
  heavens: 'night',
  layers: [
    {
      parallax: 0.04,
      haze: 0.3,
      drift: -4,
      sheltered: true,
      paint: (canvas, random) =>
        spread(canvas, random, 5, (x) => cloud(canvas, x, random.int(40, 105), random.int(9, 16), INK.cloud + 3)),
    },
    { parallax: 0.1, haze: 0.42, mist: [140, 190], paint: moor },
    { parallax: 0.24, haze: 0.28, mist: [172, 230], paint: oldGraves },
    { parallax: 0.3, haze: 0.25, drift: 5, sheltered: true, paint: fog },
    { parallax: 0.46, haze: 0.12, mist: [205, 290], paint: railings },
  ],
  ground: {
    fill: (canvas, random) => earth(canvas, random, INK.soil + 4, INK.stone + 3),
    cap: grassCap,
    ledge: stoneShelf(INK.stone + 5),
    pit: abyss(INK.purple, INK.leaf + 6),
    buried: [SKULL, BONE, SKULL, WORM],
  },
  props: [
    { cells: [2, 5], paint: (canvas, x) => gnarledTree(canvas, x, 0, 72) },
    { cells: [1, 3], paint: (canvas, x) => lampPost(canvas, x, 0, 40) },
    { cells: [1, 2], paint: (canvas, x) => headstone(canvas, x, 0, 19) },
    { cells: [2, 2], paint: (canvas, x) => headstone(canvas, x, 0, 16) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 8, INK.grass + 3) },
    { cells: [1, 1], paint: (canvas, x) => flowers(canvas, x, 0) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 26, INK.grass) },
  ],
  particles: [glints('teal', 14, 6)],
};
