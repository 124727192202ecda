import { ball, limb, post, slab, stamp, tone, turned } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink } from '../paint/inks.ts';
import { choose, diceAt, hash } from '../paint/noise.ts';
import { broadLeaves } from './plants.ts';
import { pine } from './trees.ts';

const COVERS = [INK.red, INK.blue, INK.teal, INK.gold, INK.purple, INK.orange] as const;

export function books(canvas: Canvas, left: number, foot: number, width: number, tallest: number): void {
  const roll = diceAt(left, foot);
  for (let x = left; x < left + width - 6; ) {
    const [thick, height] = [Math.round(roll(4, 8)), Math.round(tallest * roll(0.65, 1))];
    slab(canvas, x, foot - height, thick, height, choose(COVERS, roll(0, 6)) + 3);
    for (const up of [4, height - 4]) canvas.span(x + 1, x + thick - 1, foot - up, INK.gold + 5);
    x += thick + (roll(0, 1) < 0.1 ? 7 : 0);
  }
}

export function bookcase(canvas: Canvas, x: number, foot: number): void {
  slab(canvas, x - 38, foot - 138, 76, 138, INK.wood + 4);
  slab(canvas, x - 41, foot - 142, 82, 5, INK.wood + 5);
  for (let shelf = 0; shelf < 4; shelf++) {
    const board = foot - 8 - shelf * 32;
    canvas.rect(x - 33, board - 28, 66, 28, (_x, y) => INK.wood + (y < board - 24 ? 1 : 2));
    books(canvas, x - 32, board, 64, 23);
  }
  ball(canvas, x + 14, foot - 156, 10, 10, (px, y) => (hash(px >> 2, y >> 2) < 0.4 ? INK.teal + 4 : INK.blue + 5));
  turned(canvas, x + 14, foot - 147, 5, (down) => 1 + down * 5, INK.gold + 4);
}

function cushion(canvas: Canvas, x: number, top: number, half: number, height: number, ink: Ink): void {
  const width = (down: number): number => half - Math.max(0, 4 - Math.min(down, 1 - down) * height) ** 2 / 3;
  canvas.lathe(x, top, height, width, (px, y) => {
    if (y > top + height - 4 || px > x + half - 4) return ink - 1;
    return y < top + 3 || px < x - half + 2 ? ink + 1 : ink;
  });
}

export function sofa(canvas: Canvas, x: number, foot: number): void {
  const cloth = INK.accent + 3;
  for (const side of [-1, 1]) {
    post(canvas, x + side * 54, foot, 7, 10, INK.wood + 3);
    cushion(canvas, x + side * 26, foot - 74, 27, 46, cloth);
    for (const at of [16, 36]) for (const up of [62, 50]) canvas.rect(x + side * at, foot - up, 2, 2, tone(-2));
  }
  cushion(canvas, x, foot - 24, 58, 16, cloth - 1);
  cushion(canvas, x - 32, foot - 58, 13, 24, INK.gold + 5);
  for (const side of [-1, 1]) {
    cushion(canvas, x + side * 24, foot - 37, 24, 15, cloth + 1);
    cushion(canvas, x + side * 56, foot - 52, 10, 44, cloth);
  }
}

export function floorLamp(canvas: Canvas, x: number, foot: number): void {
  post(canvas, x, foot, 3, 104, INK.gold + 3);
  canvas.dome(x, foot, 13, 6, INK.gold + 3);

  turned(
    canvas,
    x,
    foot - 128,
    28,
    (down) => 11 + down * 11,
    (px) => INK.lamp + (px % 5 ? 4 : 3),
  );
  canvas.rect(x - 22, foot - 100, 44, 3, (px, _y, under) => (px & 1 ? INK.orange + 4 : under));
}

export function mug(canvas: Canvas, x: number, foot: number, size: number, ink: Ink): void {
  limb(
    canvas,
    [x + size * 0.4, foot - size * 0.8],
    [x + size * 1.1, foot - size * 0.6],
    [x + size * 0.4, foot - size * 0.2],
    2,
    2,
    ink - 1,
  );
  post(canvas, x, foot, size * 0.9, size, (_x, y) => (Math.abs(y - foot + size * 0.6) < 1.5 ? INK.cream + 6 : ink));
  canvas.oval(x, foot - size, size * 0.45, 1.5, INK.bark + 2);
}

export function teaTable(canvas: Canvas, x: number, foot: number): void {
  const top = foot - 66;
  for (const side of [-1, 1])
    turned(canvas, x + side * 38, top, 66, (down) => 4 - down * 1.5 + Math.sin(down * 22), INK.wood + 4);
  canvas.rect(x - 48, top, 96, 20, (px, y, under) =>
    y - top > 15 + Math.abs(Math.sin((px - x) / 3.8)) * 4
      ? under
      : choose([INK.cream + 6, INK.red + 6, INK.red + 5], ((px >> 2) & 1) + ((y >> 2) & 1)),
  );
  limb(canvas, [x - 22, top - 8], [x - 32, top - 8], [x - 35, top - 21], 5, 3, INK.blue + 4);
  limb(canvas, [x - 2, top - 19], [x + 16, top - 18], [x - 2, top - 5], 2, 2, INK.blue + 4);
  ball(canvas, x - 12, top - 11, 14, 12, INK.blue + 5);
  ball(canvas, x - 12, top - 24, 3, 3, INK.cream + 6);
  mug(canvas, x + 26, top, 12, INK.gold + 5);
}

export function pottedPlant(canvas: Canvas, x: number, foot: number, size: number): void {
  const rim = Math.round(foot - size * 0.55);
  if (canvas.season === 'winter') {
    pine(canvas, x, rim + 3, size * 1.4);
    const roll = diceAt(x, foot);
    for (let bauble = 0; bauble < size / 4; bauble++) {
      const down = roll(0.2, 0.85);
      stamp(
        canvas,
        x + roll(-1, 1) * down * size * 0.3,
        rim - size * 1.4 * (1 - down),
        bauble & 1 ? INK.lava : INK.lamp,
        '.4. 464 .3.',
      );
    }
  } else broadLeaves(canvas, x, rim + 2, size, (canvas.season === 'summer' ? INK.leaf : INK.bloom) + 4);
  turned(canvas, x, rim, foot - rim, (down) => size * (down < 0.22 ? 0.33 : 0.32 - down * 0.1), INK.brick + 5);
}
