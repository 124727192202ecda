import type { Thing } from '../../types.ts';
import { twoLegs } from '../body-plans.ts';
import { monster } from '../creature.ts';
import { arm, bigEyes, body, bothSides, eyes, head, jaw, tail } from '../parts.ts';
import { box, dots, line, oval, shape, spikes } from '../shapes.ts';

export const PLANTS: Thing[] = [
  monster(
    'biting-plant',
    'rooted',
    {
      en: 'carnivorous plant, man-eating plant, venus flytrap, flytrap, plant monster, killer plant',
      vi: 'cây ăn thịt, hoa ăn thịt, cây bắt ruồi',
      scale: 1.1,
    },
    [
      body(line('forest', 2.8, 'M15 30.5q2-6-3-10t0-8')),
      bothSides(tail([15, 30], shape('green', 'M15 31Q5 32 3 23q10-1 12 8z'))),
      body(dots('violet', 2.7, '9,7 7,12 9,17'), shape('wine', 'M12 12l12-5v11z')),
      jaw(
        [12, 12],
        16,
        spikes('white', 17, 15.5, 3, 4, -3.2),
        shape('green', 'M10 12l6 3h14q-2 7-11 7-9-1-9-10z'),
        line('rose', 1.5, 'M15 15.7h14'),
      ),
      jaw(
        [12, 12],
        -18,
        spikes('white', 18.5, 8.5, 3, 4, 3.4),
        shape('lime', 'M10 13Q8 1 20 1q9 0 11 8H17z'),
        line('rose', 1.5, 'M16 8.5h14'),
        dots('green', 1.2, '14,6 19,4 24,4.7'),
      ),
    ],
  ),
  monster(
    'walking-mushroom',
    'walk',
    {
      en: 'mushroom monster, mushroom man, evil mushroom, shroom',
      vi: 'nấm biết đi, quái vật nấm, yêu tinh nấm',
      scale: 0.9,
    },
    [
      twoLegs('sand', 'sand', 27, 3, 12.5, 19),
      body(box('cream', 9, 14, 14.5, 14.5, 5), line('wine', 1.2, 'M16 25h3')),
      head(
        shape('violet', 'M2 16Q3 8 12 5q3-3 7-2-1 2 2 3 8 3 9 10-14 3-28 0z'),
        dots('mint', 2, '9,12 16.5,8.5 23,12.5'),
        oval('mint', 16, 14, 1.2),
      ),
      eyes(21, 14, 20.5),
    ],
  ),
  monster(
    'tree-monster',
    'walk',
    { en: 'treant, ent, evil tree, walking tree, tree man', vi: 'quái vật cây, mộc tinh, người cây', scale: 1.3 },
    [
      arm([22, 17], 0.5, line('cocoa', 2.4, 'M22 17l6 3v4M28 20l3 1')),
      twoLegs('brown', 'brown', 26, 4.4, 12, 19.5),
      body(
        box('brown', 9, 8, 14.5, 20, 3),
        line('cocoa', 1, 'M11.5 21v4'),
        shape('ink', 'M14 21l2 1 2-1 2 1 1.5-1v4l-2-1-2 1-3.5-1z'),
      ),
      arm([10, 17], 0, line('cocoa', 2.4, 'M10 17l-6 3v4M4 20l-3 1')),
      head(
        dots('forest', 5, '7,8 16,7.5 25,8'),
        dots('green', 4.3, '10,4.5 17,3.5 23,5'),
        dots('red', 1.1, '8,8 20,7 14,3'),
      ),
      bigEyes('yellow', 16.5, 14, 20),
    ],
  ),
  monster(
    'pumpkin-monster',
    'hop',
    { en: 'evil pumpkin, pumpkin head, pumpkin man', vi: 'quái vật bí ngô, ma bí ngô' },
    [
      twoLegs('forest', 'forest', 26, 2.2, 12, 19),
      bothSides(tail([6, 18], line('green', 2, 'M6 18q-5 0-4-5'))),
      head(
        line('forest', 2.6, 'M16 8q0-4 3-4.5'),
        oval('rust', 16, 17, 12.5, 9.8),
        oval('orange', 17, 16.7, 9.5, 9.7),
        shape('ink', 'M10 16l1-5 5 5zM25 16l-1-5-5 5zM9.5 19l4 1 1.5 2 1.5-2h2l1.5 2 1.5-2 4-1q-2 6-8 6t-8-6z'),
      ),
      head(dots('yellow', 0.9, '12.5,14.7 22.7,14.7')),
    ],
  ),
  monster(
    'cactus-monster',
    'walk',
    { en: 'cactus man, walking cactus, evil cactus', vi: 'quái vật xương rồng, xương rồng biết đi' },
    [
      twoLegs('forest', 'forest', 27, 3.3, 13, 19),
      bothSides(tail([11, 21], line('forest', 4, 'M11 21H5v-7'), line('cream', 1.2, 'M3 16H1.5M5 12v-1.5'))),
      head(
        box('green', 9, 5, 14, 24, 7),
        dots('cream', 0.8, '12,23 16,26 20,23.5 12,9.5 20,9'),
        dots('rose', 2, '13.5,4.5 18.5,4.5 16,2.7'),
        oval('yellow', 16, 4.7, 1.3),
        box('wine', 14.5, 18.5, 5, 2.4, 1),
      ),
      bigEyes('white', 14, 13.5, 19.7),
    ],
  ),
];
