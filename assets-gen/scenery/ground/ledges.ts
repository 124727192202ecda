import { stamp } from '../paint/brushes.ts';
import type { Canvas, Paint } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { hash, mottle } from '../paint/noise.ts';

const LIGHTING = [0, 2, 1, 0, 0, -1, -2, 0];

/** An outlined bar eight pixels thick, lit from above. */
export function bar(canvas: Canvas, paint: Paint): void {
  canvas.rect(0, 0, canvas.width, 8, (x, y) => {
    const ink = typeof paint === 'number' ? paint : paint(x, y, 0);
    return y === 0 ? (ink & ~7) + 1 : y === 7 ? ink & ~7 : shift(ink, LIGHTING[y] ?? 0);
  });
}

function overgrow(canvas: Canvas, ramp: Ink): void {
  for (let x = 0; x < canvas.width; x++) {
    const depth = 2.4 + mottle(x * 3, 12) * 3;
    canvas.rect(x, 1, 1, depth, (_x, y) => ramp + (y === 1 ? 6 : y < depth - 0.5 ? 5 : 3));
    if (hash(x, 14) < 0.07) stamp(canvas, x, 11 + (x & 1), ramp, '.2. 43. .34 .2.');
  }
}

export function planks(canvas: Canvas): void {
  bar(canvas, (x, y) => INK.wood + (x % 16 === 15 ? 2 : mottle(x * 2, y * 14) > 0.4 ? 4 : 5));
  for (let x = 0; x < canvas.width; x += 16) {
    for (const nail of [2, 12]) canvas.dot(x + nail, 3, INK.wood + 1);
    if (x % 32 === 0) stamp(canvas, x + 8, 10, INK.wood, '043320 .0000.');
  }
}

export function mossyLog(canvas: Canvas): void {
  bar(canvas, (x, y) => INK.bark + (mottle(x * 2, y * 16) > 0.2 ? 4 : 6));
  overgrow(canvas, INK.grass);
}

export function bamboo(canvas: Canvas): void {
  bar(canvas, (x, y) =>
    x % 32 > 5 && x % 32 < 10 ? INK.bark + 3 + ((x + y) & 1) * 2 : INK.sand + (x % 16 === 0 ? 3 : 5),
  );
}

export function stoneShelf(ink: Ink, moss?: Ink): (canvas: Canvas) => void {
  return (canvas) => {
    bar(canvas, (x, y) => shift(ink, x % 32 === 20 ? -2 : mottle(x * 4, y * 7) > 0.4 ? -1 : 0));
    for (let x = 8; x < canvas.width; x += 16) stamp(canvas, x, 10, ink & ~7, '04433220 .000000.');
    if (moss) overgrow(canvas, moss);
  };
}

export function girder(ink: Ink, rivet: Ink): (canvas: Canvas) => void {
  return (canvas) => {
    bar(canvas, (x, y) => (y > 2 && y < 6 && Math.abs((x % 8) - 4) !== y - 2 ? shift(ink, -2) : ink));
    for (let x = 7; x < canvas.width; x += 16) canvas.rect(x, 3, 2, 2, rivet);
  };
}
