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
  `.....66665......
   ...667776654....
   ..66777665543...
   .6666666554433..
   .56666555443332.
   555555544434332.
   5555455443343322
   4554444433233222
   4444344333232222
   .33333332222221.
   ...222222221....`,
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
  ..333333333333..
  .35665556655653.
  3555455554555542
  3444444344444432
  2333233333233322
  3456655565566542
  3555554555554542
  3444344444344432
  2332333323333322
  3455665555665542
  3554555545555542
  3444444444434432
  2344344434444321
  .22333333333221.
  ..111111111111..`;

export const SOIL: Drawing = {
  width: 16,
  above: 16,
  frames: 2,
  bare: true,
  paint(canvas, wet) {
    const darker = (shade: string): string => String(Math.max(1, Number(shade) - (shade < '4' ? 1 : 2)));
    inlay(canvas, 0, 0, [INK.soil], wet ? FURROWS.replace(/\d/g, darker) : FURROWS);
    if (wet)
      stamp(
        canvas,
        0,
        -4,
        INK.water,
        '.3........ .......... .......... ........3. .......... .......... .......... ...3......',
      );
    else if (canvas.season === 'winter') stamp(canvas, 0, -13, INK.snow, '677..66...776');
  },
};
