import type { Random } from '../../random.ts';
import { crust } from '../ground/caps.ts';
import { cobbles } from '../ground/fills.ts';
import { FOSSIL, ore, SKULL } from '../ground/finds.ts';
import { planks } from '../ground/ledges.ts';
import { abyss } from '../ground/pits.ts';
import { lantern } from '../motifs/buildings.ts';
import { fall, hills, lake, lightShafts, rocks, skyline } from '../motifs/land.ts';
import { crystals, dripstone, pillar } from '../motifs/minerals.ts';
import { fern, glowcaps, vine } from '../motifs/plants.ts';
import { limb, slab, spread } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { mottle } from '../paint/noise.ts';
import { DRIPS, glints } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

function roof(canvas: Canvas, random: Random, level: number, longest: number, ink: Ink): void {
  const line = skyline(canvas, random, level, level * 0.35 + 3, 5);
  const icy = canvas.season === 'winter';
  spread(canvas, random, 44, (x, index) => {
    const length = 14 + random.next() ** 2.5 * longest;
    dripstone(canvas, x, line(x) - 6, -length, 4 + length / 8, icy && index & 1 ? INK.snow + 5 : ink);
  });
  for (let x = 0; x < canvas.width; x++) {
    const edge = line(x) + mottle(x * 2, 7) * 4;
    canvas.rect(x, canvas.top, 1, edge - canvas.top, (_x, y) =>
      shift(ink, mottle(x, y * 3) > (edge - y) / 30 - 0.2 ? 0 : -1),
    );
  }
}

const grotto: Painter = (canvas, random) => {
  spread(canvas, random, 16, (x) => dripstone(canvas, x, 166, random.int(18, 60), 11, INK.rock + 3));
  spread(canvas, random, 5, (x) => pillar(canvas, x, random.int(90, 120), 166, random.int(4, 7), INK.rock + 3));
  lake(canvas, 164, INK.water + 3);
  spread(canvas, random, 2, (x) => fall(canvas, x, 40, 164, 12, INK.water));
  roof(canvas, random, 46, 50, INK.rock + 3);
};

const gallery: Painter = (canvas, random) => {
  const line = hills(canvas, random, 188, 9, 4, INK.rock + 3);
  spread(canvas, random, 3, (x) => pillar(canvas, x, random.int(95, 125), 205, random.int(8, 11), INK.rock + 3));
  roof(canvas, random, 22, 56, INK.rock + 3);
  spread(canvas, random, 12, (x, index) => {
    if (index % 3 === 0) crystals(canvas, x, line(x) + 3, random.int(38, 62), INK.crystal + 4);
    else dripstone(canvas, x, line(x) + 8, random.int(20, 48), 9, INK.rock + 3);
  });
  spread(canvas, random, 3, (x) => crystals(canvas, x, 18, -random.int(24, 36), INK.crystal + 2));
};

/** The timbers of an old mine, with a lantern left burning. */
function pitProps(canvas: Canvas, x: number, foot: number, height: number): void {
  const top = foot - height;
  for (const side of [-1, 1]) {
    limb(canvas, [x + side * 19, top + 16], [x + side * 13, top + 10], [x + side * 7, top + 4], 3, 3, INK.wood + 1);
    slab(canvas, x + side * 20 - 2, top - 4, 5, height + 4, INK.wood + 2);
  }
  canvas.line(x - 25, top + 3, x + 25, top - 1, INK.wood + 3);
  for (const down of [1, 2, 3]) canvas.line(x - 25, top + 3 + down, x + 25, top - 1 + down, INK.wood + 2);
  canvas.rect(x, top + 4, 1, 8, INK.metal + 3);
  lantern(canvas, x, top + 15);
}

const mine: Painter = (canvas, random) => {
  const line = hills(canvas, random, 206, 7, 5, INK.rock + 2);
  spread(canvas, random, 9, (x, index) => {
    const size = random.int(18, 32);
    if (index === 0 || index === 4) pitProps(canvas, x, line(x) + 8, 62);
    else if (index & 1) glowcaps(canvas, x, line(x) + 3, size);
    else rocks(canvas, x, line(x) + 6, size * 0.7, INK.rock + 3);
  });
};

const nearRoof: Painter = (canvas, random) => {
  spread(canvas, random, 16, (x) => vine(canvas, x, 0, random.int(22, 70), INK.grass));
  roof(canvas, random, 5, 34, INK.rock + 2);
};

export const CAVE: Scene = {
  ramps: {
    sky: '#100c2c #1c2050 #285488 #3c94b0',
    rock: '#0e0a22 #302858 #64589c #b8a8d8',
    stone: '#160e28 #443458 #8c7498 #ecd8dc',
    grass: '#0c2838 #146058 #30a878 #a0ecac',
  },
  seasonRamps: {
    spring: { sky: '#0c1428 #14384c #24706c #54ac84' },
    autumn: { sky: '#180c24 #401838 #803040 #c46438' },
    winter: { sky: '#101438 #20347c #3864b4 #78a8e4' },
  },
  heavens: 'hidden',
  sky: (canvas, random) => lightShafts(canvas, random, 4, 190),
  layers: [
    { parallax: 0.1, haze: 0.6, mist: [110, 190], paint: grotto },
    { parallax: 0.26, haze: 0.3, mist: [170, 290], paint: gallery },
    { parallax: 0.46, haze: 0.14, paint: mine },
    { parallax: 0.56, haze: 0.04, ceiling: true, paint: nearRoof },
  ],
  ground: {
    fill: (canvas, random) => cobbles(canvas, random, INK.stone + 3, 16, 16),
    cap: crust(INK.stone + 5),
    ledge: planks,
    pit: abyss(INK.rock, INK.crystal + 4),
    buried: [FOSSIL, SKULL, ore(INK.crystal + 1), ore(INK.gold + 1)],
  },
  props: [
    { cells: [2, 3], paint: (canvas, x) => crystals(canvas, x, 0, 38, INK.purple + 4) },
    { cells: [2, 3], paint: (canvas, x) => glowcaps(canvas, x - 4, 0, 34) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 9, INK.stone + 3) },
    { cells: [2, 1], paint: (canvas, x) => fern(canvas, x, 0, 14, INK.grass + 3) },
    { cells: [1, 2], hangs: true, paint: (canvas, x) => vine(canvas, x, 0, 26, INK.grass) },
  ],
  particles: [glints('crystal', 16), DRIPS],
};
