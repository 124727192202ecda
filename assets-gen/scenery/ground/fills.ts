import type { Random } from '../../random.ts';
import { ball, tone } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { type Ink, shift } from '../paint/inks.ts';
import { hash, mottle, PERIOD } from '../paint/noise.ts';

/** Scatters things evenly over a fill, drawing each again where it wraps at the top and bottom. */
export function strew(random: Random, perSide: number, paint: (x: number, y: number, luck: number) => void): void {
  const step = PERIOD / perSide;
  for (let index = 0; index < perSide * perSide; index++) {
    const x = Math.round(((index % perSide) + random.next() * 0.85) * step);
    const y = Math.round((Math.floor(index / perSide) + random.next() * 0.85) * step);
    const luck = random.next();
    paint(x, y, luck);
    if (y < 16 || y > PERIOD - 16) paint(x, y < 16 ? y + PERIOD : y - PERIOD, luck);
  }
}

export function pebbles(canvas: Canvas, random: Random, perSide: number, ink: Ink, largest: number): void {
  strew(random, perSide, (x, y, luck) => {
    const radius = 1.8 + luck * luck * largest;
    canvas.oval(x + 0.5, y + 1, radius + 1, radius * 0.72 + 0.8, tone(-1));
    ball(canvas, x, y, radius, radius * 0.72, ink);
  });
}

/** Rounded stones of about `width` by `height`, each lit from above, with dark gaps between them. */
export function cobbles(canvas: Canvas, random: Random, ink: Ink, width: number, height: number, gap?: Ink): void {
  const salt = random.int(0, 9999);
  const [columns, rows] = [PERIOD / width, PERIOD / height];
  const nearest = new Float32Array(PERIOD * PERIOD).fill(Number.POSITIVE_INFINITY);
  const owner = new Uint16Array(PERIOD * PERIOD);
  const indexOf = (x: number, y: number): number => (y & (PERIOD - 1)) * PERIOD + (x & (PERIOD - 1));
  for (let stone = 0; stone < columns * rows; stone++) {
    const row = Math.floor(stone / columns);
    const centreX = Math.round(((stone % columns) + (row & 1) / 2 + hash(stone, salt) * 0.7) * width);
    const centreY = Math.round((row + hash(salt, stone) * 0.8) * height);
    for (let down = -height; down <= height; down++) {
      for (let across = -width; across <= width; across++) {
        const index = indexOf(centreX + across, centreY + down);
        const away = (across / width) ** 2 + (down / height) ** 2;
        if (away >= (nearest[index] ?? 0)) continue;
        nearest[index] = away;
        owner[index] = stone;
      }
    }
  }
  canvas.flood(0, (x, y) => {
    const stone = owner[indexOf(x, y)] ?? 0;
    const differs = (across: number, down: number): boolean => owner[indexOf(x + across, y + down)] !== stone;
    if (differs(1, 0) || differs(0, 1)) return gap && mottle(x, y) > 0.2 ? gap : shift(ink, -2);
    const own = hash(stone, salt + 1) < 0.3 ? shift(ink, -1) : ink;
    if (differs(2, 2) || differs(0, 3)) return shift(ink, -1);
    return differs(0, -1) || differs(-1, -1) || (differs(0, -3) && mottle(x * 4, y * 4) > 0) ? shift(own, 1) : own;
  });
}

/** Clods of earth, with stones and grit in them. */
export function earth(canvas: Canvas, random: Random, ink: Ink, stone: Ink): void {
  canvas.flood(0, (x, y) => shift(ink, mottle(x, y * 3) > 0.3 ? -1 : 0));
  strew(random, 11, (x, y, luck) => {
    const radius = 2.5 + luck * 3.5;
    canvas.oval(x, y + 1, radius, radius * 0.6, shift(ink, -1));
    canvas.oval(x - 0.5, y, radius, radius * 0.6, ink);
    if (luck > 0.35) canvas.span(x - radius * 0.6, x + radius * 0.2, y - radius * 0.6, shift(ink, 1));
  });
  strew(random, 9, (x, y, luck) => canvas.rect(x, y, luck > 0.5 ? 2 : 1, 1, tone(luck > 0.3 ? 1 : -2)));
  pebbles(canvas, random, 4, stone, 4.5);
}

/** Wavy beds, one for each ink in turn. Their number times `thickness` must divide the period. */
export function strata(canvas: Canvas, beds: readonly Ink[], thickness: number, wobble: number): void {
  canvas.flood(0, (x, y) => {
    const level = PERIOD + y + Math.round(mottle(x, 40) * wobble + mottle(x * 3, y * 2) * 1.2);
    const ink = beds[Math.floor(level / thickness) % beds.length] ?? 0;
    const within = level % thickness;
    if (within === thickness - 1) return shift(ink, -1);
    return within === 0 && mottle(x * 2, y * 4) > -0.2 ? shift(ink, 1) : ink;
  });
}

/** Bevelled, chipped blocks in staggered courses. */
export function blocks(canvas: Canvas, ink: Ink, width: number, height: number): void {
  canvas.flood(0, (x, y) => {
    const course = Math.floor(y / height);
    const along = (x + (course & 1) * (width / 2) + 5) % PERIOD;
    const [across, down] = [along % width, y % height];
    const [atSide, atEnd] = [across === 0 || across === width - 2, down === 0 || down === height - 2];
    if (across === width - 1 || down === height - 1 || (atSide && atEnd && height > 4)) return shift(ink, -2);
    const luck = hash(Math.floor(along / width), course);
    const own = shift(ink, luck < 0.25 ? -1 : luck > 0.88 ? 1 : 0);
    if (down === 0 || across === 0) return shift(own, 1);
    return mottle(x * 4, y * 5) > 0.55 || (down === height - 2 && height > 8) ? shift(own, -1) : own;
  });
}
