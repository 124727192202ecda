import { crust } from '../ground/caps.ts';
import { cobbles } from '../ground/fills.ts';
import { BONE, ore, SKULL } from '../ground/finds.ts';
import { stoneShelf } from '../ground/ledges.ts';
import { lavaPit } from '../ground/pits.ts';
import { cloud, puff } from '../motifs/clouds.ts';
import { crag, fall, hills, lake, mountain, range, rocks } from '../motifs/land.ts';
import { basalt, crystals } from '../motifs/minerals.ts';
import { bush, fern } from '../motifs/plants.ts';
import { boughs, clump } from '../motifs/trees.ts';
import { halo, spread, trace } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { diceAt, mottle } from '../paint/noise.ts';
import { EMBERS } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

function erupting(canvas: Canvas, x: number, rim: number): void {
  const roll = diceAt(x, rim);
  mountain(canvas, x, rim - 20, 180, INK.rock + 3, canvas.season === 'winter' ? 0.5 : 0, 1.25);
  canvas.rect(x - 30, rim - 22, 60, 22, 0);
  for (let billow = 21; billow >= 0; billow--) {
    const ink = billow < 3 ? INK.lava + 4 - billow : INK.cloud + (billow < 7 ? 4 : 3);
    puff(
      canvas,
      x + billow ** 2 * 0.3 + roll(-1, 1) * (6 + billow * 1.5),
      rim - 4 - billow * 4.6,
      8 + billow * 0.8,
      ink,
      rim,
    );
  }
  halo(canvas, x, rim, 40);
  canvas.oval(x, rim + 1, 19, 3, INK.lava + 6);
  for (const spill of [-1, -0.3, 0.45, 1]) {
    const length = roll(50, 95);
    for (let down = 0; down < length; down++) {
      const at = x + spill * (14 + down * 0.75) + mottle(x + spill * 40, down * 1.4) * down * 0.11;
      const half = 2.6 - (down / length) * 1.8;
      canvas.span(at - half - 1, at + half + 1, rim + down, INK.lava + 2);
      canvas.span(at - half, at + half - 0.5, rim + down, INK.lava + (down < length / 2 ? 5 : 4));
    }
    trace([x, rim], [x + spill * 26, rim - 58], [x + spill * 52, rim - 12], (px, y, along) => {
      if (roll(0, 1) < 0.1) canvas.rect(px, y, 2, 2, INK.lava + 7 - Math.round(along * 3));
    });
  }
}

const summits: Painter = (canvas, random) => {
  range(canvas, random, 4, [112, 130, 178], INK.rock + 2, 0);
  spread(canvas, random, 2, (x, index) => erupting(canvas, x, index ? 98 : 70));
};

const lavaField: Painter = (canvas, random) => {
  lake(canvas, 178, INK.lava + 2);
  spread(canvas, random, 6, (x, index) => {
    const top = random.int(128, 152);
    if (index & 1) basalt(canvas, x, 184, 184 - top, 6, INK.rock + 3);
    else {
      crag(canvas, x, top, 184, 22, INK.rock + 3, 0.7);
      fall(canvas, x, top, 183, 7, INK.lava);
    }
  });
};

/** A charred tree that still puts out a few leaves. */
function scorchedTree(canvas: Canvas, x: number, foot: number, height: number): void {
  boughs(canvas, [x, foot], 0.1, height * 0.4, height / 10, INK.rock + 1);
  if (canvas.season !== 'spring' && canvas.season !== 'autumn') return;
  const roll = diceAt(x, foot);
  for (let tuft = -3; tuft <= 3; tuft++) {
    clump(
      canvas,
      x + 3 + tuft * height * 0.11,
      foot - height * (roll(0.78, 0.95) - Math.abs(tuft) * 0.06),
      height * 0.11,
      INK.bloom + 4,
    );
  }
}

const cinders: Painter = (canvas, random) => {
  const line = hills(canvas, random, 200, 8, 4, INK.rock + 3);
  spread(canvas, random, 9, (x, index) => {
    if (index % 3 === 0) basalt(canvas, x, line(x) + 10, random.int(44, 74), 5, INK.rock + 3);
    else if (index % 3 === 1) scorchedTree(canvas, x, line(x) + 4, random.int(48, 66));
    else rocks(canvas, x, line(x) + 6, 15, INK.rock + 3);
  });
};

export const VOLCANO: Scene = {
  ramps: {
    sky: '#240c28 #501434 #902830 #dc5c28',
    rock: '#100818 #34203c #68485c #b88c88',
    stone: '#120a1a #382c40 #746474 #dcc4b4',
    cloud: '#180c20 #40243c #7c4450 #d08868',
  },
  seasonRamps: {
    spring: { sky: '#241038 #541c54 #983c64 #e47860' },
    autumn: { sky: '#2c1414 #643018 #a85c1c #e8a030', rock: '#180c10 #44282c #805844 #d0a070' },
    winter: { sky: '#141434 #30285c #68406c #c46450' },
  },
  heavens: 'overcast',
  layers: [
    {
      parallax: 0.04,
      haze: 0.3,
      drift: -4,
      sheltered: true,
      paint: (canvas, random) =>
        spread(canvas, random, 7, (x) => cloud(canvas, x, random.int(20, 84), random.int(12, 24), INK.cloud + 3)),
    },
    { parallax: 0.08, haze: 0.26, mist: [125, 190], paint: summits },
    { parallax: 0.22, haze: 0.34, mist: [160, 240], paint: lavaField },
    { parallax: 0.44, haze: 0.14, mist: [205, 290], paint: cinders },
  ],
  ground: {
    fill: (canvas, random) => cobbles(canvas, random, INK.stone + 3, 16, 16, INK.lava + 4),
    cap: crust(INK.stone + 5),
    ledge: stoneShelf(INK.stone + 6),
    pit: lavaPit,
    buried: [SKULL, BONE, ore(INK.lava + 1)],
  },
  props: [
    { cells: [2, 4], paint: (canvas, x) => scorchedTree(canvas, x, 0, 56) },
    { cells: [2, 3], paint: (canvas, x) => crystals(canvas, x, 0, 34, INK.purple + 3) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 10, INK.stone + 3) },
    { cells: [1, 1], paint: (canvas, x) => fern(canvas, x, 0, 12, INK.leaf + 3) },
    { cells: [2, 1], paint: (canvas, x) => bush(canvas, x, 0, 7, INK.bloom + 3) },
  ],
  particles: [EMBERS],
};
