import type { Random } from '../../random.ts';
import { spread, tone } from '../paint/brushes.ts';
import type { Canvas, Shader } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { band, diceAt, mottle } from '../paint/noise.ts';

/** The row of the ground at a column. */
export type Skyline = (x: number) => number;

/** A rolling line that rises and falls about `humps` times along the canvas. */
export function skyline(canvas: Canvas, random: Random, level: number, height: number, humps: number): Skyline {
  const [first, second] = [random.between(0, 7), random.between(0, 7)];
  const rows = Int16Array.from({ length: canvas.width }, (_, x) => {
    const angle = (x / canvas.width) * Math.PI * 2;
    return Math.round(
      level + height * (Math.sin(angle * humps + first) * 0.7 + Math.sin(angle * (humps * 2 - 1) + second) * 0.3),
    );
  });
  return (x) => rows[(Math.round(x) + canvas.width) % canvas.width] ?? level;
}

/** Fills from the skyline down. The shader is given each pixel's depth below it for the first `detail` rows. */
export function land(
  canvas: Canvas,
  line: Skyline,
  deep: Ink,
  detail: number,
  shade: (x: number, y: number, depth: number) => Ink,
): void {
  const { inks, width, top, bottom } = canvas;
  for (let x = 0; x < width; x++) {
    const surface = line(x);
    for (let y = Math.max(top, surface); y < bottom; y++) {
      inks[(y - top) * width + x] = y - surface < detail ? shade(x, y, y - surface) : deep;
    }
  }
}

/** Rolling ground with a lit crest and streaks that thin out below it. */
export function hills(canvas: Canvas, random: Random, level: number, height: number, humps: number, ink: Ink): Skyline {
  const line = skyline(canvas, random, level, height, humps);
  land(canvas, line, shift(ink, -1), 44, (x, y, depth) =>
    shift(ink, depth < 2 ? 1 : Math.max(-1, band(0.8 - depth / 24 + mottle(x, y * 5) * 0.6, x, y, 0.25))),
  );
  return line;
}

/** A peak with a lit and a shaded face, gullies, and snow on the top `snowy` share of it. */
export function mountain(
  canvas: Canvas,
  x: number,
  top: number,
  foot: number,
  ink: Ink,
  snowy: number,
  slope = 1.15,
): void {
  const height = foot - top;
  for (let down = 0; down < height; down++) {
    const rough = Math.min(1, down / 14);
    const reach = down * slope * (0.8 + (0.3 * down) / height) + 1;
    const ridge = x + down * 0.12 + mottle(x, down * 1.5) * 9 * rough;
    const shade: Shader = (px) => {
      const gully = mottle(x + ((px - x) / (down + 22)) * 85, down * 0.55 + x);
      const lit = px < ridge ? gully < 0.38 : gully < -0.55;
      if (down < height * snowy * (1 + gully * 0.55)) return INK.snow + (lit ? 7 : 4);
      return shift(ink, lit ? (gully < -0.35 && px < ridge ? 2 : 1) : gully > 0.45 && px >= ridge ? -2 : -1);
    };
    const [left, right] = [mottle(x + 40, down * 1.4), mottle(x + 80, down * 1.4)];
    canvas.span(x - reach + left * 5 * rough, x + reach + right * 5 * rough, top + down, shade);
  }
}

/** A range of peaks between the rows `highest` and `lowest`, on a base that fills the view from `foot` down. */
export function range(
  canvas: Canvas,
  random: Random,
  count: number,
  [highest, lowest, foot]: readonly [number, number, number],
  ink: Ink,
  snowy: number,
): void {
  const cover = canvas.season === 'winter' ? 0.3 + snowy : snowy;
  spread(canvas, random, count, (x) => mountain(canvas, x, random.int(highest, lowest), foot, ink, cover));
  spread(canvas, random, count, (x) => mountain(canvas, x, lowest + random.int(8, 26), foot, ink, cover - 0.2, 1.4));
  canvas.flood(foot, shift(ink, -1));
}

/** A steep, bedded tower of rock. `flare` is how much wider it is at the foot. */
export function crag(canvas: Canvas, x: number, top: number, foot: number, half: number, ink: Ink, flare = 0.5): void {
  for (let y = Math.max(top, canvas.top); y < foot; y++) {
    const down = y - top;
    const reach = half * (Math.min(1, 0.7 + down / 18) + flare * (down / (foot - top)) ** 3);
    const step = (down >> 2) * 5;
    const [left, right] = [x - reach + mottle(x, step) * 3, x + reach + mottle(x + 50, step) * 3];
    canvas.span(left, right, y, (px) => {
      const across = (px - left) / (right - left) + mottle(px * 3, down >> 1) * 0.2;
      const bed = mottle(px >> 1, down * 7) > 0.55 ? -1 : 0;
      return shift(ink, (down < 2 || across < 0.25 ? 1 : across > 0.62 ? -1 : 0) + bed);
    });
  }
}

function boulder(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  const roll = diceAt(x, foot);
  const [peak, top] = [x + roll(-0.4, 0.1) * size, foot - size * roll(0.85, 1.15)];
  const shoulder = [x + size * 0.65, top + size * 0.2];
  const hip = [x - size * 0.8, top + size * 0.4];
  canvas.polygon([x - size, foot, ...hip, peak, top, ...shoulder, x + size, foot], ink);
  canvas.polygon([...hip, peak, top, ...shoulder, x, top + size * 0.5], shift(ink, 1));
  canvas.polygon([x, top + size * 0.5, ...shoulder, x + size, foot, x + size * 0.2, foot], shift(ink, -1));
  canvas.line(x - size * 0.7, top + size * 0.4, peak, top + 1, shift(ink, 2));
}

export function rocks(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  boulder(canvas, x - size * 0.2, foot, size, ink);
  boulder(canvas, x + size * 0.8, foot, size * 0.5, ink);
}

/** Falling water or lava, with spray at its foot. */
export function fall(canvas: Canvas, x: number, top: number, foot: number, width: number, ramp: Ink): void {
  canvas.rect(x - width / 2 - 1, top, width + 2, foot - top, tone(-2));
  canvas.rect(x - width / 2, top, width, foot - top, (px, y) =>
    shift(ramp + (ramp === INK.lava ? 3 : 5), y < top + 2 ? 2 : mottle(px * 13, y) * 2),
  );
  for (let puff = -2; puff <= 2; puff++) {
    canvas.oval(
      x + puff * width * 0.35,
      foot + Math.abs(puff),
      width * 0.35 + 1,
      4,
      ramp + (ramp === INK.lava ? 4 : 6) + (puff & 1),
    );
  }
}

/** Still water or lava from `level` down, with ripples that grow as they near. */
export function lake(canvas: Canvas, level: number, ink: Ink): void {
  canvas.flood(level, (x, y) => {
    const near = y - level;
    const ripple = mottle(x * (near < 16 ? 3 : near < 40 ? 2 : 1), y * 19);
    return shift(ink, near === 0 ? 2 : ripple > 0.72 ? 3 : ripple > 0.42 ? 1 : near < 10 + ripple * 12 ? -1 : 0);
  });
}

/** Slanting beams that lighten whatever is already painted. `way` is -1 for a ramp that starts light. */
export function lightShafts(canvas: Canvas, random: Random, count: number, length: number, way: 1 | -1 = 1): void {
  spread(canvas, random, count, (x) => {
    const width = random.int(7, 22);
    for (let y = 0; y < length; y++) {
      const strength = 1.9 * (1 - y / length) + 0.2;
      const left = x + Math.floor(y / 2);
      canvas.span(left, left + width + y / 10, y, (px, py, under) => shift(under, way * band(strength, px, py, 0.8)));
    }
  });
}
