import { cone, column as flutedColumn } from '../../scenery/motifs/buildings.ts';
import { books } from '../../scenery/motifs/furniture.ts';
import { clump } from '../../scenery/motifs/trees.ts';
import { arch, ball, masonry, post, slab, stamp, tone, turned } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK, type Ink, shift } from '../../scenery/paint/inks.ts';
import { headstone as tallHeadstone } from '../../scenery/places/graveyard.ts';
import { idol as tallIdol } from '../../scenery/places/jungle.ts';
import { dish as tallDish } from '../../scenery/places/space.ts';
import { type Prop, WATER } from '../land.ts';

/** A block seen from above and in front: a lit lid over a shaded side. */
export function box(
  canvas: Canvas,
  x: number,
  foot: number,
  width: number,
  depth: number,
  height: number,
  ink: Ink,
): void {
  slab(canvas, x - width / 2, foot - height - depth, width, depth, shift(ink, 1));
  slab(canvas, x - width / 2, foot - height, width, height, shift(ink, -1));
}

/** An upright cylinder with its lid. */
export function drum(canvas: Canvas, x: number, foot: number, half: number, height: number, side: Ink, lid: Ink): void {
  const bulge = half * 0.55;
  canvas.oval(x, foot - bulge, half, bulge, (px) =>
    shift(side, px < x - half * 0.3 ? 0 : px < x + half * 0.5 ? -1 : -2),
  );
  post(canvas, x, foot - bulge, half * 2, height, side);
  canvas.oval(x, foot - bulge - height, half, bulge, lid);
}

export function pillar(ink: Ink): Prop {
  return (canvas, x) => {
    box(canvas, x, 0, 14, 4, 3, ink);
    flutedColumn(canvas, x, -3, 15, 4, ink, true);
    box(canvas, x, -15, 14, 6, 2, ink);
  };
}

export const brazier: Prop = (canvas, x) => {
  box(canvas, x, 0, 14, 6, 6, INK.stone + 4);
  drum(canvas, x, -8, 5, 2, INK.metal + 3, INK.metal + 1);
  stamp(canvas, x, -12, INK.lamp, '..2... ..32.. .2432. 235532 246642 .3553.');
};

export const turret: Prop = (canvas, x) => {
  drum(canvas, x, 0, 14, 10, INK.stone + 4, INK.stone + 5);
  turned(canvas, x, -17, 11, () => 14, masonry(INK.stone + 4, 8, 4));
  arch(canvas, x - 1, -4, 4, 8, INK.stone);
  canvas.oval(x, -19, 16, 5, INK.accent + 2);
  cone(canvas, x, -19, 15, 20, INK.accent + 4);
};

export const fountain: Prop = (canvas, x) => {
  drum(canvas, x, 0, 16, 6, INK.stone + 4, INK.stone + 6);
  canvas.oval(x, -15, 13, 6.5, WATER + 4);
  canvas.oval(x, -14, 7, 3, WATER + 6);
  post(canvas, x, -13, 4, 10, INK.stone + 5);
  drum(canvas, x, -20, 7, 1, INK.stone + 5, WATER + 6);
  stamp(canvas, x, -24, WATER, '.7.7. 7.7.7 ..7.. ..6..');
};

export const headstone: Prop = (canvas, x) => tallHeadstone(canvas, x, 0, 16);

export const cross: Prop = (canvas, x) => {
  box(canvas, x, 0, 14, 4, 3, INK.stone + 3);
  slab(canvas, x - 2, -21, 5, 16, INK.stone + 4);
  slab(canvas, x - 6, -17, 13, 4, INK.stone + 4);
};

export const crypt: Prop = (canvas, x) => {
  canvas.rect(x - 14, -18, 28, 18, masonry(INK.stone + 3, 8, 4));
  canvas.polygon([x - 16, -16, x - 16, -27, x, -35, x, -24], INK.purple + 4);
  canvas.polygon([x + 16, -16, x + 16, -27, x, -35, x, -24], INK.purple + 2);
  canvas.polygon([x - 16, -15, x, -25, x + 16, -15], INK.stone + 5);
  canvas.polygon([x - 9, -17, x, -22, x + 9, -17], INK.stone + 3);
  arch(canvas, x, 0, 10, 13, (px) => INK.stone + (px % 3 ? 0 : 2));
  for (const side of [-1, 1]) post(canvas, x + side * 11, 0, 4, 15, INK.stone + 5);
};

export function idol(size: number): Prop {
  return (canvas, x) => {
    box(canvas, x, 0, size * 0.9, 4, 3, INK.stone + 3);
    tallIdol(canvas, x, -3, size);
  };
}

export const pyramid: Prop = (canvas, x) => {
  for (let tier = 0; tier < 5; tier++) box(canvas, x, -tier * 6, 32 - tier * 6, 4, 4, INK.sand + 5);
  arch(canvas, x, 0, 6, 8, INK.sand);
};

export const kiosk: Prop = (canvas, x) => {
  box(canvas, x, 0, 28, 14, 18, INK.cream + 4);
  canvas.rect(x - 11, -12, 22, 6, INK.pane + 3);
  canvas.rect(x - 16, -30, 32, 17, (px, y, under) =>
    y === -14 && px % 4 === 0 ? under : ((px >> 2) & 1 ? INK.cream + 6 : INK.accent + 4) - (y > -18 ? 1 : 0),
  );
};

export const car: Prop = (canvas, x) => {
  const paint = (x > 64 ? INK.teal : INK.gold) + 4;
  canvas.oval(x, -14, 16, 9, paint + 1);
  canvas.rect(x - 16, -14, 32, 10, (_x, y) => paint + (y < -11 ? 1 : y < -6 ? 0 : -1));
  canvas.polygon([x - 12, -12, x - 9, -26, x + 4, -26, x + 10, -20, x + 10, -12], INK.metal + 2);
  slab(canvas, x - 9, -27, 14, 9, paint + 2);
  for (const at of [-11, -3, 4]) canvas.line(x + at + 1, -18, x + at + (at > 0 ? 4 : 1), -12, paint);
  for (const at of [-9, 9]) stamp(canvas, x + at, 0, INK.metal, '..000.. .01110. 0115110 0156510 0115110 .01110.');
  canvas.rect(x + 14, -10, 2, 2, INK.cream + 7);
};

export const dustbin: Prop = (canvas, x) => {
  drum(canvas, x, 0, 7, 10, INK.teal + 3, INK.teal + 5);
  for (const at of [-4, -1, 2]) canvas.rect(x + at, -8, 1, 6, tone(-1));
  canvas.rect(x - 2, -15, 4, 1, INK.teal + 2);
};

export const airVent: Prop = (canvas, x) => {
  box(canvas, x, 0, 14, 10, 4, INK.metal + 4);
  canvas.oval(x, -9, 4, 3.5, (px, y) => INK.metal + ((px + y) & 1 ? 1 : 3));
};

export const waterTank: Prop = (canvas, x) => {
  drum(canvas, x, 0, 11, 12, INK.wood + 3, INK.wood + 2);
  for (const y of [-6, -12]) canvas.rect(x - 11, y, 22, 1, tone(-2));
  canvas.oval(x, -19, 12, 5, INK.metal + 3);
  cone(canvas, x, -19, 11, 10, INK.metal + 4);
};

export function panels(ramp: Ink): Prop {
  return (canvas, x) => {
    box(canvas, x, -2, 28, 18, 3, INK.metal + 4);
    canvas.rect(
      x - 12,
      -21,
      24,
      14,
      (px, y) => ramp + ((px - x) % 6 === 0 || y === -14 ? 1 : (px + y) % 11 < 2 ? 4 : 3),
    );
  };
}

export const dish: Prop = (canvas, x) => {
  box(canvas, x, 0, 28, 10, 5, INK.metal + 3);
  tallDish(canvas, x, -7, 12);
};

export const dome: Prop = (canvas, x) => {
  drum(canvas, x, 0, 16, 4, INK.metal + 4, INK.metal + 5);
  ball(canvas, x, -18, 13, 12, (px, y) => INK.teal + ((px - x) % 7 === 0 || y === -17 ? 2 : 3));
  for (const at of [-9, -1, 7]) canvas.rect(x + at, at === -1 ? -3 : -5, 3, 1, INK.crystal + 5);
};

export const terminal: Prop = (canvas, x) => {
  box(canvas, x, 0, 14, 6, 13, INK.metal + 4);
  canvas.rect(x - 5, -11, 10, 5, (px, y) => INK.crystal + (y & 1 && px % 4 ? 3 : 1));
  stamp(canvas, x, -3, INK.gold, '5.5.3.5');
};

export const chimney: Prop = (canvas, x) => {
  box(canvas, x, 0, 10, 6, 9, INK.stone + 4);
  canvas.rect(x - 3, -14, 6, 3, INK.stone);
};

export const table: Prop = (canvas, x) => {
  for (const side of [-1, 1]) post(canvas, x + side * 10, 0, 3, 9, INK.wood + 3);
  drum(canvas, x, -3, 16, 4, INK.accent + 4, INK.accent + 5);
  canvas.oval(x, -17, 16, 11, (px, y) =>
    ((px >> 2) & 1) + ((y >> 2) & 1) === 0 ? INK.cream + 6 : INK.accent + 6 - ((px >> 2) & (y >> 2) & 1),
  );
  drum(canvas, x, -15, 3, 5, INK.blue + 4, INK.blue + 2);
};

export const bed: Prop = (canvas, x) => {
  box(canvas, x, -22, 30, 2, 10, INK.wood + 4);
  box(canvas, x, -2, 28, 22, 3, INK.cream + 5);
  slab(canvas, x - 9, -26, 18, 6, INK.cream + 7);
  slab(canvas, x - 15, -18, 30, 15, (px, y) => INK.blue + (((px >> 2) + (y >> 2)) & 1 ? 4 : 5));
  box(canvas, x, 0, 30, 2, 4, INK.wood + 4);
};

export const sofa: Prop = (canvas, x) => {
  box(canvas, x, -14, 30, 4, 11, INK.teal + 4);
  for (const side of [-1, 1]) {
    box(canvas, x + side * 6, -1, 12, 9, 6, INK.teal + 4);
    box(canvas, x + side * 14, 0, 5, 12, 9, INK.teal + 3);
  }
  slab(canvas, x - 10, -21, 7, 7, INK.gold + 5);
};

export const bookcase: Prop = (canvas, x) => {
  box(canvas, x, 0, 30, 8, 27, INK.wood + 3);
  for (const foot of [-2, -14]) {
    canvas.rect(x - 13, foot - 11, 26, 11, INK.wood);
    books(canvas, x - 13, foot, 25, 10);
  }
};

export const drawers: Prop = (canvas, x) => {
  box(canvas, x, 0, 14, 7, 12, INK.wood + 4);
  for (const top of [-11, -6]) {
    slab(canvas, x - 5, top, 10, 4, INK.wood + 4);
    canvas.rect(x - 1, top + 1, 2, 1, INK.gold + 6);
  }
};

export const parasol: Prop = (canvas, x) => {
  box(canvas, x, 0, 28, 10, 3, INK.blue + 4);
  post(canvas, x, -5, 2, 12, INK.cream + 5);
  ball(canvas, x, -23, 16, 11, (px, y) =>
    Math.floor(Math.atan2(y + 26, px + 0.5 - x) * 1.6 + 10) & 1 ? INK.cream + 6 : (x > 64 ? INK.accent : INK.red) + 4,
  );
};

export const sandcastle: Prop = (canvas, x) => {
  box(canvas, x, 0, 16, 5, 6, INK.gold + 4);
  box(canvas, x, -8, 8, 3, 7, INK.gold + 4);
  for (const at of [-7, -1, 5]) canvas.rect(x + at, at === -1 ? -20 : -13, 2, 2, INK.gold + 5);
  arch(canvas, x, 0, 4, 5, INK.gold + 1);
};

export const haystack: Prop = (canvas, x) =>
  turned(
    canvas,
    x,
    -28,
    28,
    (down) => 15 * Math.sqrt(down * (2 - down)) * (down > 0.9 ? 0.92 : 1),
    (px, y) => INK.gold + ((y + (px % 3)) % 7 === 0 ? 3 : 4),
  );

export const gable: Prop = (canvas, x) => {
  const tiles = (x > 64 ? INK.teal : INK.brick) + 3;
  box(canvas, x, 0, 28, 2, 9, INK.cream + 4);
  for (const at of [-10, -2, 6]) canvas.rect(x + at, -6, 4, 4, INK.pane + 2);
  canvas.rect(x - 15, -29, 30, 21, (px, y) => tiles + (y === -22 ? 2 : y < -22 ? 1 : y % 3 && (px + y) % 6 ? 0 : -1));
  box(canvas, x + 8, -22, 5, 3, 6, INK.stone + 4);
};

export const roofGarden: Prop = (canvas, x) => {
  box(canvas, x, 0, 28, 18, 4, INK.wood + 3);
  canvas.rect(x - 12, -20, 24, 14, INK.leaf + 2);
  for (const [across, up] of [
    [-6, 18],
    [6, 17],
    [0, 11],
  ] as const)
    clump(canvas, x + across, -up, 6, (across > 0 ? INK.bloom : INK.leaf) + 4);
};
