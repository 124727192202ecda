import { stamp } from '../../scenery/paint/brushes.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { inlay } from '../inlay.ts';
import type { Drawing } from '../strip.ts';

export const SPRINKLER: Drawing = {
  width: 14,
  above: 16,
  frames: 2,
  paint(canvas, turned) {
    inlay(canvas, 0, -3, [INK.metal, INK.gold], '...fe... ...fe... ..6fe4.. .666554. 66555443 .444332.');
    inlay(
      canvas,
      0,
      -9,
      [INK.gold, INK.water],
      turned ? '..hg.. ..76.. .6654. .5gf3.' : '.....76..... hg66666555gf gf55554444fe',
    );
  },
};

export const BOBBER: Drawing = {
  width: 9,
  above: 8,
  below: 1,
  frames: 2,
  paint: (canvas, dipped) =>
    inlay(canvas, 0, -1, [INK.red, INK.cream], dipped ? '..h.. .654. 55443' : '..h.. .654. 55443 hhhgf .gff.'),
};

export const BUBBLE: Drawing = {
  width: 21,
  above: 23,
  paint(canvas) {
    canvas.lathe(
      0.5,
      -22,
      18,
      (down) => 9.5 - Math.max(0, Math.abs(down - 0.5) * 18 - 6.5),
      (_x, y) => INK.cream + (y === -5 ? 6 : 7),
    );
    stamp(canvas, 0, -1, INK.cream, '67776 .676. ..6..');
  },
};
