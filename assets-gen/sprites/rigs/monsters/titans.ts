import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { monster } from '../creature.ts';
import { arm, bigEyes, blast, body, eyes, head, jaw, tail } from '../parts.ts';
import { box, line, oval, shape, spikes } from '../shapes.ts';

export const TITANS: Thing[] = [
  monster('kaiju', 'walk', { vi: 'quái thú khổng lồ', scale: 1.35 }, [
    tail([10, 26], shape('forest', 'M11 21Q4 27-3 23q3 9 15 6z'), spikes('ice', 0, 25.5, 2, 3.5, -4)),
    twoLegs('forest', 'forest', 25, 5, 12.5, 19.5),
    body(
      shape('ice', 'M16 6l-6-2 2 6-7 0 4 5-6 2 7 5z'),
      oval('forest', 16, 19, 7.5, 9.5),
      oval('lime', 19.5, 20, 3.3, 6.5),
    ),
    arm([17, 16], 0, line('olive', 2.8, 'M16 16l4 3h3')),
    jaw([20, 10], 22, box('olive', 19, 9.5, 9, 3, 1.4)),
    head(oval('forest', 19.5, 6.5, 5.7), box('forest', 20, 4, 9, 5.7, 2.3), spikes('white', 23, 9.5, 2, 2.6, 2.2)),
    bigEyes('yellow', 5.7, 21),
    blast(shape('sky', 'M28 11l11-4v9z'), line('white', 1.6, 'M30 11h8')),
  ]),
  monster('chimera', 'trot', { en: 'manticore', vi: 'quái vật đầu sư tử', scale: 1.25 }, [
    tail([5, 20], line('green', 2.6, 'M5 20Q-3 18 0 10'), oval('green', 1.5, 8.5, 3.2, 2.4), oval('ink', 2, 8, 0.8)),
    quadruped('gold', 'cream', [3, 17, 21, 10], 4),
    body(
      line('silver', 4, 'M11 17v-6'),
      line('cocoa', 1.6, 'M10 7Q9 2 6 4'),
      oval('white', 12, 9, 4, 3),
      oval('ink', 12.5, 8.5, 0.8),
    ),
    head(
      oval('wine', 24, 15, 8.7, 9),
      oval('gold', 24.5, 15, 6, 5.7),
      oval('cream', 25.3, 18, 3.8, 2.3),
      oval('cocoa', 25.3, 16.8, 1.3, 1),
      spikes('white', 22.7, 19.7, 2, 2.7, 2.4),
    ),
    eyes(13.7, 22.3, 27.7),
    blast(shape('orange', 'M30 19l8-4-1 4 1 4z')),
  ]),
];
