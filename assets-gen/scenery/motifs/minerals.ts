import { halo, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { diceAt, mottle } from '../paint/noise.ts';

function prism(canvas: Canvas, x: number, foot: number, angle: number, length: number, ink: Ink): void {
  const [across, up] = [Math.sin(angle), Math.cos(angle)];
  const half = Math.max(2, length * 0.17);
  const at = (along: number, side: number): [number, number] => [
    x + across * along * length + up * side * half,
    foot - up * along * length + across * side * half,
  ];
  canvas.polygon([...at(0, -0.6), ...at(0.8, -1), ...at(1, 0), ...at(0.8, 1), ...at(0, 0.6)], shift(ink, -1));
  canvas.polygon([...at(0, -0.6), ...at(0.8, -1), ...at(0.76, 0.2), ...at(0, 0.1)], ink);
  canvas.polygon([...at(0.8, -1), ...at(1, 0), ...at(0.76, 0.2)], shift(ink, 2));
  canvas.line(...at(0.3, 0), ...at(0.74, 0.1), shift(ink, 1));
}

/** A cluster of crystals. A negative size hangs it from a roof. */
export function crystals(canvas: Canvas, x: number, foot: number, size: number, ink: Ink = INK.crystal + 2): void {
  const roll = diceAt(x, foot);
  halo(canvas, x, foot - size * 0.45, Math.abs(size) * 1.1);
  for (const lean of [0.05, -0.5, 0.55, -1, 1.05]) {
    const length = Math.abs(size) * (1 - Math.abs(lean) * 0.5) * roll(0.85, 1.05);
    prism(canvas, x + lean * 3, foot + Math.sign(size), size < 0 ? Math.PI - lean : lean, length, ink);
  }
}

function ringed(ink: Ink): (x: number, y: number) => Ink {
  return (x, y) => (mottle(x * 2, y * 5) > 0.45 ? shift(ink, -1) : ink);
}

/** A stalagmite, or with a negative height a stalactite. */
export function dripstone(canvas: Canvas, x: number, base: number, height: number, half: number, ink: Ink): void {
  const length = Math.abs(height);
  const width = (down: number): number => {
    const grown = height < 0 ? 1 - down : down;
    return 0.8 + half * (grown * 0.55 + grown ** 4 * 0.45) * (1 + mottle(x, grown * length * 2) * 0.22);
  };
  turned(canvas, x, height < 0 ? base : base - length, length, width, ringed(ink));
}

/** Where a stalactite and a stalagmite have met. */
export function pillar(canvas: Canvas, x: number, waist: number, foot: number, half: number, ink: Ink): void {
  const height = foot - canvas.top;
  const width = (down: number): number => {
    const y = canvas.top + down * height;
    return half * (1 + Math.min(3, ((y - waist) / 62) ** 2)) + mottle(x, y * 1.5) * 2;
  };
  turned(canvas, x, canvas.top, height, width, ringed(ink));
}

/** Six-sided columns of cooled lava, tallest in the middle. */
export function basalt(canvas: Canvas, x: number, foot: number, height: number, count: number, ink: Ink): void {
  const roll = diceAt(x, foot);
  for (let index = 0; index < count; index++) {
    const out = index - (count - 1) / 2;
    const tall = Math.round(height * (1 - Math.abs(out) / (count * 0.65)) * roll(0.7, 1));
    const at = Math.round(x + out * 8);
    turned(
      canvas,
      at,
      foot - tall,
      tall,
      () => 4,
      (_px, y) => ((y + index * 7) % 19 === 0 ? shift(ink, -1) : ink),
    );
    canvas.oval(at, foot - tall, 4, 2, canvas.season === 'spring' ? INK.grass + 4 : shift(ink, 2));
  }
}
