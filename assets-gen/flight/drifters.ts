import type { Place } from '../look.ts';
import { puff } from '../scenery/motifs/clouds.ts';
import { shoal, whale } from '../scenery/motifs/sea-life.ts';
import { ball, stamp } from '../scenery/paint/brushes.ts';
import type { Canvas } from '../scenery/paint/canvas.ts';
import { INK, type Ink, shift } from '../scenery/paint/inks.ts';
import { diceAt, hash, mottle } from '../scenery/paint/noise.ts';
import { balloon } from '../scenery/places/sky.ts';
import { ringedPlanet } from '../scenery/places/space.ts';

/** Something that passes between a flier and the land. */
export interface Drifter {
  size: readonly [width: number, height: number];
  /** Paints it round the point (x, 0). */
  paint(canvas: Canvas, x: number): void;
  /** The land shows through it. */
  thin?: boolean;
}

/** Drifters at one height. */
export interface Stratum {
  /** How much of the flight's speed it passes at. */
  speed: number;
  /** Pixels from one drifter to the next. */
  spacing: number;
  drifters: readonly Drifter[];
}

function cloud(size: number, ink: Ink): Drifter {
  return {
    size: [Math.ceil(size * 4.6), Math.ceil(size * 2.6)],
    thin: true,
    paint(canvas, x) {
      const roll = diceAt(x, size);
      for (const [down, count] of [
        [-0.5, 3],
        [0, 6],
        [0.5, 4],
      ] as const) {
        for (let index = 0; index < count; index++) {
          const out = index - (count - 1) / 2 + roll(-0.25, 0.25);
          const radius = size * roll(0.5, 0.68) * (1 - Math.abs(out) * 0.16);
          puff(canvas, x + out * size * 0.62, (down + roll(-0.1, 0.1)) * size, radius, ink);
        }
      }
    },
  };
}

function mist(size: number, ink: Ink): Drifter {
  return {
    size: [size * 6, size * 2],
    thin: true,
    paint: (canvas, x) =>
      canvas.oval(x, 0, size * 3, size, (px, y) => {
        const depth = 0.85 - Math.hypot((px - x) / 3, y) / size + mottle(px >> 1, y * 3) * 0.22;
        return depth > 0.5 ? shift(ink, 1) : depth > 0.22 || (depth > 0.1 && (px + y) & 1) ? ink : 0;
      }),
  };
}

/** Far too small to be taken for enemies. */
function flock(ramp: Ink, picture: string): Drifter {
  return {
    size: [56, 30],
    paint(canvas, x) {
      for (let out = -3; out <= 3; out++) stamp(canvas, x + out * 7, Math.abs(out) * 6 - 8 + (out & 1), ramp, picture);
    },
  };
}

function motes(ramp: Ink, picture: string): Drifter {
  return {
    size: [90, 70],
    thin: true,
    paint(canvas, x) {
      const roll = diceAt(x, ramp);
      for (let count = 0; count < 7; count++)
        stamp(canvas, Math.round(x + roll(-40, 40)), roll(-22, 33), ramp, picture);
    },
  };
}

function planet(radius: number, surface: (x: number, y: number) => Ink): Drifter {
  return { size: [radius * 2 + 2, radius * 2 + 2], paint: (canvas, x) => ball(canvas, x, 0, radius, radius, surface) };
}

function air(ink: Ink, ...low: Drifter[]): Stratum[] {
  return [
    { speed: 0.7, spacing: 150, drifters: [cloud(13, ink), ...low, cloud(17, ink)] },
    { speed: 1.15, spacing: 330, drifters: [cloud(34, ink), mist(24, ink), cloud(27, ink)] },
  ];
}

function fog(ink: Ink, ...low: Drifter[]): Stratum[] {
  return [
    { speed: 0.7, spacing: 130, drifters: [mist(13, ink), ...low] },
    { speed: 1.15, spacing: 260, drifters: [mist(30, ink), mist(22, ink)] },
  ];
}

const BIRDS = flock(INK.cream, '77.77 ..6..');
const BATS = flock(INK.purple, '0.0.0 .000.');
const BALLOON: Drifter = { size: [40, 64], thin: true, paint: (canvas, x) => balloon(canvas, x, -6, 15, INK.accent) };
const OPEN_AIR = air(INK.cloud + 6, BIRDS);

const OWN_STRATA: Partial<Record<Place, Stratum[]>> = {
  jungle: fog(INK.cloud + 6, flock(INK.red, '55.55 ..4..')),
  desert: fog(INK.sand + 6, flock(INK.bark, '22.22 ..1..')),
  underwater: fog(
    INK.teal + 6,
    { size: [80, 40], paint: (canvas, x) => shoal(canvas, x, 0, INK.blue + 5) },
    { size: [120, 64], thin: true, paint: (canvas, x) => whale(canvas, x - 40, 4, INK.blue + 2, INK.blue + 4) },
    motes(INK.cloud, '.66. 6..6 6..6 .66.'),
  ),
  cave: fog(INK.purple + 4, BATS),
  volcano: air(INK.cloud + 4, motes(INK.lava, '3 2')),
  graveyard: fog(INK.cloud + 5, BATS),
  sky: air(INK.cloud + 6, BALLOON, BIRDS),
  sweets: air(INK.cloud + 6, BALLOON),
  house: fog(INK.cream + 6, motes(INK.cream, '..77 .776 776. 6...')),
  space: [
    {
      speed: 0.25,
      spacing: 210,
      drifters: [
        { size: [160, 84], paint: (canvas, x) => ringedPlanet(canvas, x, 0, 38) },
        planet(24, (x, y) => INK.teal + (mottle(x, y * 5) > 0.2 ? 2 : 3)),
        planet(30, (x, y) =>
          mottle(x, y * 4) > 0.55 ? INK.snow + 5 : mottle(x * 2 + 40, y * 2) > 0.15 ? INK.leaf + 4 : INK.blue + 3,
        ),
        planet(46, (x, y) => INK.brick + 4 + Math.round(mottle(x >> 1, y * 3) * 1.3)),
        planet(19, (x, y) => INK.purple + (hash(x >> 2, y >> 1) < 0.12 ? 3 : 4)),
      ],
    },
    {
      speed: 0.55,
      spacing: 46,
      drifters: [motes(INK.snow, '6'), motes(INK.blue, '.4. 474 .4.'), motes(INK.snow, '5')],
    },
    { speed: 1.15, spacing: 300, drifters: [mist(26, INK.wall + 3), mist(18, INK.blue + 2)] },
  ],
};

/** From the lowest to the highest. */
export function strataOver(place: Place): Stratum[] {
  return OWN_STRATA[place] ?? OPEN_AIR;
}
