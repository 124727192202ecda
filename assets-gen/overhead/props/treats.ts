import { candyCane, cherry, drips, sprinkle, lollipop as tallLollipop } from '../../scenery/motifs/treats.ts';
import { ball, post, striped, turned } from '../../scenery/paint/brushes.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { diceAt, hash } from '../../scenery/paint/noise.ts';
import type { Prop } from '../land.ts';
import { drum } from './built.ts';

export const gumdrop: Prop = (canvas, x) => {
  const ink = (x > 64 ? INK.purple : INK.teal) + 4;
  turned(
    canvas,
    x,
    -15,
    15,
    (down) => 8 * Math.sqrt(down * (2 - down)) - (down > 0.9 ? 1 : 0),
    (px, y) => (hash(px, y) < 0.1 ? ink + 2 : ink),
  );
};

export const whip: Prop = (canvas, x) => {
  for (const [up, radius] of [
    [4, 8],
    [8, 6],
    [12, 3.5],
  ] as const)
    ball(canvas, x, -up, radius, radius * 0.55, INK.cream + 6);
  if (x > 64) cherry(canvas, x, -12, 2.5);
};

export const candle: Prop = (canvas, x) => {
  post(canvas, x, -1, 4, 13, striped(INK.blue + 5, INK.cream + 7, 2, 1));
  ball(canvas, x, -17, 2, 3, INK.lamp + 4);
};

export const lollipop: Prop = (canvas, x) => {
  for (const side of [-1, 1]) ball(canvas, x + side * 7, -4, 8, 5, INK.cream + 6);
  tallLollipop(canvas, x, -2, 40, x > 64 ? INK.accent : INK.red);
};

export const cane: Prop = (canvas, x) => {
  candyCane(canvas, x - 7, -3, 32);
  for (const side of [-1, 1]) ball(canvas, x + side * 7, -4, 8, 5, INK.bloom + 5);
};

export const cake: Prop = (canvas, x) => {
  const icing = (x > 64 ? INK.cream : INK.pink) + 6;
  drum(canvas, x, 0, 15, 12, INK.wood + 4, icing);
  canvas.rect(x - 15, -20, 30, 14, (px, y, under) =>
    y + 21 < drips(px) * 0.7 + Math.sqrt(Math.max(0, 225 - (px - x) ** 2)) * 0.45 && under !== icing
      ? icing - 1
      : under,
  );
  const roll = diceAt(x);
  for (let count = 0; count < 9; count++) sprinkle(canvas, Math.round(x + roll(-10, 10)), Math.round(roll(-25, -16)));
  cherry(canvas, x, -20, 3.5);
};
