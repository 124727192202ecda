import { paving } from '../ground/caps.ts';
import { GRATE, ore } from '../ground/finds.ts';
import { girder } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { hills, range, rocks, type Skyline } from '../motifs/land.ts';
import { crystals } from '../motifs/minerals.ts';
import { fern, glowcaps } from '../motifs/plants.ts';
import { oak } from '../motifs/trees.ts';
import { ball, halo, limb, slab, spread, stamp, tone, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { band, hash, mottle } from '../paint/noise.ts';
import { glints, LEAVES, PETALS } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const nebula: Painter = (canvas, random) => {
  const phase = random.between(0, 7);
  for (let x = 0; x < canvas.width; x++) {
    const middle = 78 + Math.sin((x / canvas.width) * Math.PI * 2 + phase) * 38;
    canvas.rect(x, middle - 52, 1, 104, (_x, y, under) => {
      const wisps = mottle(x >> 2, y >> 1) * 0.3 + mottle(x, y * 2) * 0.13;
      const glow = band((0.75 - Math.abs(y - middle) / 46 + wisps) * 3.2, x, y, 0.8);
      return glow < 1 || under >= INK.orb ? under : glow === 1 ? shift(under, 1) : INK.wall + glow;
    });
  }
};

export function ringedPlanet(canvas: Canvas, x: number, y: number, radius: number): void {
  const ring = (front: boolean): void =>
    canvas.rect(x - radius * 2, y - radius, radius * 4, radius * 2, (px, py, under) => {
      const down = py - y + (px - x) * 0.25;
      const out = Math.hypot(px - x, down * 4.4) / radius;
      if (down > 0 !== front || out < 1.3 || out > 1.95 || Math.abs(out - 1.68) < 0.04) return under;
      return INK.sand + (out < 1.5 ? 5 : 6);
    });
  ring(false);
  ball(
    canvas,
    x,
    y,
    radius,
    radius,
    (px, py) => INK.accent + 4 + Math.round(mottle(px >> 1, (py + (px - x) * 0.25) * 3) * 1.2),
  );
  ring(true);
}

const planets: Painter = (canvas, random) => {
  const x = random.int(90, 250);
  ringedPlanet(canvas, x, random.int(56, 72), 32);
  ball(canvas, x + 190, random.int(36, 60), 15, 15, (px, y) =>
    mottle(px * 2, y * 3) > 0.15 ? INK.leaf + 5 : INK.blue + 4,
  );
  ball(canvas, x + 224, 30, 4, 4, INK.stone + 5);
  ball(canvas, x + 380, 78, 9, 9, (px, y) => INK.red + (mottle(px * 4, y * 4) > 0.3 ? 4 : 5));
};

function craters(canvas: Canvas, x: number, line: Skyline, size: number): void {
  const y = line(x) + 5 + hash(x) * 26;
  canvas.oval(x, y, size + 2, size * 0.3 + 1, tone(1));
  canvas.oval(x, y, size, size * 0.3, tone(-3));
  canvas.oval(x + 1, y + 1, size - 2, size * 0.3 - 1, tone(1));
}

function biodome(canvas: Canvas, x: number, foot: number, radius: number): void {
  canvas.dome(x, foot - 5, radius, radius, INK.teal + 4);
  canvas.dome(x, foot - 5, radius - 1, radius - 1, INK.teal + 1);
  oak(canvas, x - 5, foot - 5, radius * 0.8, true);
  oak(canvas, x + 10, foot - 5, radius * 0.55, false);
  limb(
    canvas,
    [x - radius * 0.8, foot - radius * 0.55],
    [x - radius * 0.7, foot - radius],
    [x - radius * 0.25, foot - radius - 1],
    1,
    2,
    INK.teal + 6,
  );
  slab(canvas, x - radius - 2, foot - 6, radius * 2 + 28, 10, INK.metal + 4);
  for (let at = -radius + 2; at < radius + 22; at += 7) canvas.rect(x + at, foot - 3, 4, 2, INK.pane + 5);
}

function rocket(canvas: Canvas, x: number, foot: number): void {
  for (let y = foot - 56; y < foot; y += 7) {
    canvas.line(x + 16, y, x + 23, y + 7, INK.orange + 3);
    canvas.span(x + (y < foot - 50 ? 4 : 16), x + 24, y, INK.orange + 4);
  }
  for (const at of [16, 23]) canvas.rect(x + at, foot - 56, 1, 58, INK.orange + 4);
  for (const side of [-1, 1])
    canvas.polygon(
      [x + side * 5, foot - 24, x + side * 14, foot - 9, x + side * 14, foot + 2, x + side * 5, foot - 8],
      INK.red + 4 - side,
    );
  turned(
    canvas,
    x,
    foot - 70,
    64,
    (down) => 9 * Math.sin(0.05 + down ** 0.75 * 2.45),
    (_x, y) => (y < foot - 56 ? INK.red + 4 : INK.metal + 6),
  );
  for (const up of [46, 34]) {
    canvas.oval(x, foot - up, 4, 4, INK.metal + 2);
    canvas.oval(x, foot - up, 2.5, 2.5, INK.crystal + 5);
  }
}

export function dish(canvas: Canvas, x: number, foot: number, size: number): void {
  const y = foot - size * 1.5;
  canvas.polygon([x, y, x + size * 0.45, foot, x - size * 0.45, foot], (px) => INK.metal + (px < x ? 4 : 2));
  canvas.oval(x, y - 2, size, size, (px, py, under) => {
    const behind = py - y + 2 - (px - x) * -0.7;
    return behind < -2 ? under : INK.metal + (behind < 2 ? 7 : behind < size * 0.6 ? 5 : 3);
  });
  canvas.line(x, y - 3, x - size * 0.5, y - size, INK.metal + 5);
  canvas.rect(x - size * 0.5 - 1, y - size - 1, 2, 2, INK.lava + 4);
}

const colony: Painter = (canvas, random) => {
  const line = hills(canvas, random, 174, 4, 4, INK.rock + 4);
  spread(canvas, random, 16, (x) => craters(canvas, x, line, random.int(6, 14)));
  spread(canvas, random, 5, (x, index) => {
    if (index === 0) rocket(canvas, x, line(x) + 2);
    else if (index & 1) biodome(canvas, x, line(x) + 2, random.int(24, 32));
    else dish(canvas, x, line(x) + 3, 14);
  });
};

const regolith: Painter = (canvas, random) => {
  const line = hills(canvas, random, 201, 7, 4, INK.rock + 3);
  spread(canvas, random, 12, (x) => craters(canvas, x, line, random.int(9, 20)));
  spread(canvas, random, 7, (x, index) => {
    if (index % 3 === 0) crystals(canvas, x, line(x) + 4, random.int(26, 40));
    else rocks(canvas, x, line(x) + 5, random.int(9, 17), INK.rock + 4);
  });
};

/** Riveted plates, some with a vent, a pipe or a row of lights. */
const hull: Painter = (canvas, random) => {
  for (let plate = 0; plate < 32; plate++) {
    const [x, y] = [(plate % 4) * 32 + ((plate >> 2) & 1) * 16 + 5, (plate >> 2) * 16];
    const ink: Ink = INK.metal + random.int(3, 4);
    canvas.rect(x, y, 32, 16, INK.metal + 1);
    slab(canvas, x, y, 31, 15, ink);
    for (const at of [2, 28]) for (const down of [2, 12]) canvas.dot(x + at, y + down, tone(2));
    const fitting = random.int(0, 6);
    if (fitting === 0) canvas.rect(x + 8, y + 4, 15, 7, (_x, py) => shift(ink, py & 1 ? 1 : -2));
    if (fitting === 1) stamp(canvas, x + 15, y + 9, INK.crystal, '55.55.22.55 44.44.11.44');
    if (fitting === 2) canvas.rect(x + 5, y + 5, 21, 5, (px, py) => ((px + py) & 4 ? INK.gold + 3 : INK.metal + 1));
  }
};

function beacon(canvas: Canvas, x: number): void {
  canvas.rect(x, -40, 1, 40, INK.metal + 5);
  for (const up of [32, 26]) canvas.span(x - 3, x + 4, -up, INK.metal + 4);
  slab(canvas, x - 3, -8, 7, 8, INK.metal + 3);
  halo(canvas, x + 0.5, -41, 7, INK.lava + 3);
  stamp(canvas, x, -40, INK.lava, '.4. 464 .4.');
}

export const SPACE: Scene = {
  ramps: {
    sky: '#08061c #120e38 #241858 #38307c',
    rock: '#120e2c #383064 #7468a0 #d0c4e4',
    wall: '#181048 #48248c #9c44b0 #f8a0d0',
  },
  seasonRamps: {
    spring: { wall: '#281040 #782470 #d85ca0 #ffc0d0', rock: '#0c1c2c #24505c #54988c #c0ecc8' },
    autumn: { wall: '#281028 #742c34 #cc6434 #ffc880', rock: '#1c0c24 #582838 #a45c48 #f0bc88' },
    winter: { wall: '#0c2044 #14607c #38b4ac #c0fce0', rock: '#141c40 #405488 #88a8d4 #f0f8ff' },
  },
  heavens: 'stars',
  sky: nebula,
  layers: [
    { parallax: 0.02, haze: 0.08, sheltered: true, paint: planets },
    {
      parallax: 0.1,
      haze: 0.5,
      mist: [135, 180],
      paint: (canvas, random) => range(canvas, random, 5, [116, 138, 178], INK.rock + 4, 0),
    },
    { parallax: 0.22, haze: 0.28, mist: [175, 250], paint: colony },
    { parallax: 0.44, haze: 0.14, paint: regolith },
  ],
  ground: {
    fill: hull,
    cap: paving(INK.metal + 6, 32),
    ledge: girder(INK.metal + 5, INK.crystal + 5),
    pit: liquid(INK.purple),
    buried: [GRATE, ore(INK.crystal)],
    built: true,
  },
  props: [
    { cells: [2, 3], paint: (canvas, x) => dish(canvas, x, 0, 13) },
    { cells: [1, 3], paint: beacon },
    { cells: [2, 3], paint: (canvas, x) => glowcaps(canvas, x - 4, 0, 32) },
    { cells: [2, 1], paint: (canvas, x) => rocks(canvas, x, 0, 8, INK.rock + 4) },
    { cells: [1, 1], paint: (canvas, x) => fern(canvas, x, 0, 12, INK.accent + 4) },
  ],
  particles: [glints('crystal', 12)],
  seasonParticles: { spring: [{ ...PETALS, velocity: [-8, -4] }], autumn: [{ ...LEAVES, velocity: [-10, 3] }] },
};
