import { arch, halo, slab, stamp } from '../../scenery/paint/brushes.ts';
import { INK } from '../../scenery/paint/inks.ts';
import type { Prop } from '../land.ts';

// These hang on a wall's face, which runs from row -18 to row 0.

export const torch: Prop = (canvas, x) => {
  halo(canvas, x, -12, 8, INK.lamp + 2);
  stamp(canvas, x, -4, INK.metal, '22222 .131. ..1.. ..1.. .111.');
  stamp(canvas, x, -9, INK.lamp, '..2.. ..32. .243. 23532 25752 .464.');
};

export const banner: Prop = (canvas, x) => {
  canvas.rect(x - 5, -17, 10, 16, (px, y) =>
    y > -2 - Math.abs(px + 0.5 - x) * 0.8 ? 0 : INK.red + (px > x + 2 ? 2 : 3),
  );
  canvas.rect(x - 6, -18, 12, 1, INK.gold + 4);
  stamp(canvas, x, -8, INK.gold, '5.55.5 555555 .4444.');
};

export const arrowSlit: Prop = (canvas, x) => {
  arch(canvas, x, -4, 10, 12, INK.stone + 5);
  arch(canvas, x, -5, 6, 9, (px, y) => (px === x || y === -9 ? INK.stone + 1 : INK.pane + 3));
};

export const picture: Prop = (canvas, x) => {
  slab(canvas, x - 6, -15, 12, 9, INK.gold + 3);
  canvas.rect(x - 5, -14, 10, 7, (px, y) => (y - Math.abs(px - x) * 0.6 > -12 ? INK.leaf + 4 : INK.blue + 6));
};

export const curtainedWindow: Prop = (canvas, x) => {
  slab(canvas, x - 8, -16, 16, 11, INK.cream + 6);
  canvas.rect(x - 7, -15, 14, 9, (px, y) => (px === x || y === -11 ? INK.cream + 6 : INK.pane + 5));
  for (const at of [-11, 7]) canvas.rect(x + at, -17, 4, 13, (px) => INK.accent + 3 + (px & 1));
};

export const shopFront: Prop = (canvas, x) => {
  canvas.rect(x - 13, -9, 26, 10, (px, y) =>
    y > -2 || (px - x + 13) % 5 === 0 ? INK.wood + 2 : INK.pane + (y < -5 ? 2 : 4),
  );
  canvas.rect(x - 14, -14, 28, 7, (px, y, under) =>
    y === -8 && px % 4 === 0
      ? under
      : ((px >> 2) & 1 ? INK.cream + 6 : (x > 64 ? INK.teal : INK.red) + 4) - (y > -11 ? 1 : 0),
  );
};

export const porthole: Prop = (canvas, x) => {
  canvas.oval(x, -10, 7, 6, INK.metal + 5);
  canvas.oval(x, -10, 5, 4, (px, y) => INK.crystal + (Math.hypot(px - x + 2, y + 12) < 1.5 ? 6 : y > -9 ? 3 : 2));
};
