import { stamp } from '../../scenery/paint/brushes.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { inlay } from '../inlay.ts';
import type { Drawing } from '../strip.ts';

export const STUMP: Drawing = {
  width: 20,
  above: 15,
  below: 1,
  snowy: true,
  shadow: [10, 3.5, -3],
  paint: (canvas) =>
    inlay(
      canvas,
      0,
      -2,
      [INK.bark, INK.wood],
      `
      ....gggggg....
      ..gghffffhgf..
      ..ghfhhgfhgf..
      ..5ggffffgf3..
      ..55ffffee32..
      ..6545443432..
      ..6545443332..
      .655354334322.
      55.44.433..322`,
    ),
};

const ROCKS = [
  `.....677776.....
   ...6777776664...
   ..677766666433..
   .6566666664333..
   .55556666443333.
   5555555544433332
   5555555444433232
   4555454444332322
   4444434443322222
   .34433333322221.
   ..22222222211...`,
  `...6665.........
   ..677665........
   .66766544.......
   .666655433......
   5665554433.665..
   555544433267654.
   5554443332565443
   4444343322555433
   4443333222444332
   .33322222.33322.
   ..22221....222..`,
];

export const ROCK: Drawing = {
  width: 20,
  above: 16,
  below: 1,
  frames: 2,
  snowy: true,
  shadow: [10, 3.5, -3],
  paint(canvas, variant) {
    inlay(canvas, 0, -2, [INK.rock], ROCKS[variant] ?? '');
    if (variant) inlay(canvas, -3, -5, [INK.gold], '76... 5...6 ..6..');
  },
};

const FURROWS = `
  .44444444444444.
  4566655666656653
  4555555555555553
  3544554445544543
  3333443333443333
  4566566655666553
  4555555555555553
  3455444554445443
  3443333443333433
  4566655666566653
  4555555555555553
  3554455444554443
  3444444444444443
  2333333333333332
  2233223332233221
  .11111111111111.`;

export const SOIL: Drawing = {
  width: 16,
  above: 16,
  frames: 2,
  bare: true,
  paint(canvas, wet) {
    const darker = (shade: string): string => String(Math.max(1, Number(shade) - 2));
    inlay(canvas, 0, 0, [INK.soil], wet ? FURROWS.replace(/\d/g, darker) : FURROWS);
    if (wet)
      stamp(
        canvas,
        0,
        -4,
        INK.metal + 1,
        '.3........ .......... .......... ........3. .......... .......... .......... ...3......',
      );
    else if (canvas.season === 'winter') stamp(canvas, 0, -13, INK.snow, '.77...7...77. 6666.66..6666');
  },
};
