import type { Random } from '../../random.ts';
import { spread } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { skyline } from './land.ts';
import { vine } from './plants.ts';
import { clump } from './trees.ts';

/** A roof of leaves along the top of the view, with vines hanging from it. */
export function canopy(canvas: Canvas, random: Random, vines: number): void {
  const line = skyline(canvas, random, 8, 11, 4);
  spread(canvas, random, vines, (x) => vine(canvas, x, 0, random.int(40, 95)));
  spread(canvas, random, 44, (x) => clump(canvas, x, line(x) + random.int(0, 8), random.int(12, 17), INK.leaf + 2));
  spread(canvas, random, 36, (x, index) =>
    clump(canvas, x, line(x) - random.int(2, 9), random.int(10, 15), (index % 9 < 3 ? INK.bloom : INK.leaf) + 3),
  );
}
