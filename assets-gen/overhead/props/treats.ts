import { candyCane, cherry, drips, sprinkle, lollipop as tallLollipop } from '../../scenery/motifs/treats.ts';
import { ball, post, striped } from '../../scenery/paint/brushes.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { diceAt } from '../../scenery/paint/noise.ts';
import type { Prop } from '../land.ts';
import { box, drum } from './built.ts';

/** Square, so that nobody takes it for a slime. */
export const allsort: Prop = (canvas, x) => {
  const ink = (x > 64 ? INK.orange : INK.teal) + 5;
  box(canvas, x, 0, 14, 8, 10, ink);
  canvas.rect(x - 7, -8, 14, 6, (_x, y) => (y === -6 || y === -5 ? INK.cream + 6 : INK.bark + 1));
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
  drum(canvas, x, 0, 13, 4, INK.wood + 4, INK.wood + 6);
  tallLollipop(canvas, x, -9, 33, x > 64 ? INK.accent : INK.red);
};

export const cane: Prop = (canvas, x) => {
  drum(canvas, x, 0, 13, 4, INK.bloom + 4, INK.bloom + 6);
  candyCane(canvas, x - 5, -10, 28);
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
