import { type Look, VIEW_HEIGHT } from '../look.ts';
import { GRADES } from '../palette/grades.ts';
import type { Random } from '../random.ts';
import { stamp, tone } from './paint/brushes.ts';
import { Canvas } from './paint/canvas.ts';
import { INK, shift } from './paint/inks.ts';
import { band } from './paint/noise.ts';
import type { Scene } from './scene.ts';

const WIDTH = 512;
const HORIZON = 175;
/** Position and radius, in moon radii. */
const CRATERS = [
  [-0.35, -0.3, 0.24],
  [0.3, 0.2, 0.2],
  [-0.25, 0.42, 0.13],
  [0.28, -0.5, 0.11],
  [-0.68, 0.12, 0.08],
] as const;

function paintStars(canvas: Canvas, random: Random): void {
  for (let index = 0; index < 150; index++) {
    const x = random.int(0, WIDTH);
    const y = Math.round(random.next() ** 1.5 * 190);
    if (index % 30 === 0) stamp(canvas, x, y, INK.orb, '..0.. ..3.. 03730 ..3.. ..0..');
    else if (index % 10 === 0) stamp(canvas, x, y, INK.orb, '.0. 070 .0.');
    else canvas.dot(x, y, index % 3 ? tone(4) : INK.orb + (index % 7));
  }
}

function paintGlow(canvas: Canvas, x: number, y: number, radius: number): void {
  const reach = radius * 2.6;
  canvas.oval(x, y, reach, reach, (px, py, under) => {
    const near = (reach - Math.hypot(px + 0.5 - x, py + 0.5 - y)) / (reach - radius);
    return shift(under, band(near * near * 2.6, px, py, 0.7));
  });
}

function paintMoon(canvas: Canvas, x: number, y: number, radius: number): void {
  paintGlow(canvas, x, y, radius);
  canvas.oval(x, y, radius, radius, (px, py) => {
    const shaded = Math.hypot(px - x + radius * 0.2, py - y + radius * 0.15) > radius * 0.98;
    return INK.orb + (shaded ? 3 : 6);
  });
  for (const [across, down, size] of CRATERS) {
    canvas.oval(x + across * radius, y + down * radius, size * radius, size * radius, INK.orb + 3);
    canvas.oval(x + across * radius + 1, y + down * radius + 1, size * radius - 0.7, size * radius - 0.7, INK.orb + 4);
  }
}

function paintSun(canvas: Canvas, x: number, y: number, radius: number, slatted: boolean): void {
  paintGlow(canvas, x, y, radius);
  canvas.oval(x, y, radius, radius, (px, py, under) => {
    const down = (py - y + radius) / (radius * 2);
    if (slatted && py % 7 < (down - 0.3) * 6) return under;
    return shift(INK.orb, radius < 20 ? 7 : band(7.4 - down * (slatted ? 7.5 : 4), px, py));
  });
}

/** The gradient, with whatever the place and the palette hang in it. */
export function paintSky(scene: Scene, look: Look, random: Random): Canvas {
  const canvas = new Canvas(WIDTH, 0, VIEW_HEIGHT, look.season);
  for (let y = 0; y < VIEW_HEIGHT; y++) {
    const row = canvas.inks.subarray(y * WIDTH, (y + 1) * WIDTH);
    for (let x = 0; x < 4; x++) row[x] = shift(INK.sky, band((y / HORIZON) * 7, x, y, 0.55));
    for (let done = 4; done < WIDTH; done *= 2) row.copyWithin(done, 0, done);
  }

  const { heavens } = scene;
  const grade = GRADES[look.palette];
  if (heavens !== 'hidden' && (grade.stars || heavens === 'night' || heavens === 'stars'))
    paintStars(canvas, random.fork('stars'));
  scene.sky?.(canvas, random.fork('place'));
  if (heavens === 'hidden') return canvas;

  const x = random.int(110, 370);
  if (grade.orb === 'low-sun') paintSun(canvas, x, 88, 28, false);
  else if (grade.orb === 'striped-sun') paintSun(canvas, x, 72, 38, true);
  else if (heavens === 'night') paintMoon(canvas, x, 62, 30);
  else if (grade.orb === 'moon') paintMoon(canvas, x, 52, 18);
  else if (heavens === 'day') paintSun(canvas, x, look.season === 'summer' ? 44 : 56, 12, false);
  return canvas;
}
