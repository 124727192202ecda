import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, body, eyes, head, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape } from '../shapes.ts';

export const BEARS: Thing[] = [
  animal(
    'bear',
    'trot',
    { en: 'grizzly, grizzly bear, brown bear, bear cub', vi: 'gấu, gấu nâu, gấu con', emoji: '🐻', scale: 1.1 },
    [
      tail([4, 19], oval('cocoa', 2, 18, 2.2)),
      quadruped('brown', 'cocoa', [2, 14, 23, 14], 4.5),
      head(
        pair(22.5, oval('cocoa', 16.3, 6, 3.2), oval('tan', 16.5, 6.3, 1.5)),
        oval('cocoa', 21.7, 14, 8.7, 7.8),
        oval('brown', 22.5, 13, 8.7, 7.5),
        oval('sand', 24.3, 17, 4.4, 3.3),
        oval('ink', 24.6, 15.8, 1.8, 1.2),
      ),
      eyes(12, 20, 27.5),
    ],
  ),
  animal('polar-bear', 'trot', { en: 'ice bear, white bear', vi: 'gấu bắc cực, gấu trắng', emoji: '🐻‍❄️', scale: 1.1 }, [
    tail([3, 18], oval('white', 1, 17, 2)),
    quadruped('white', 'silver', [1, 13, 23, 14.5], 4.6, shape('ice', 'M3 24q9 3 19 0l-3 3.5H6z')),
    head(
      dots('silver', 2.4, '18.5,7.5 26,6.7'),
      oval('silver', 22, 14.8, 7.3, 6.3),
      oval('white', 23, 13.5, 7.3, 6.3),
      box('white', 25, 13, 8, 5.7, 2.6),
      oval('ink', 32, 14.3, 1.6, 1.3),
    ),
    eyes(12.3, 25),
  ]),
  animal('panda', 'walk', { en: 'panda bear, giant panda', vi: 'gấu trúc', emoji: '🐼' }, [
    arm([22, 20], 0.5, line('coal', 4, 'M22 20l3 4')),
    twoLegs('coal', 'coal', 27, 4.6, 12, 19.5),
    body(oval('white', 16, 23, 8, 6.3), box('coal', 9, 17, 14, 4.5, 2)),
    arm([10, 20], 0, line('coal', 4, 'M10 20l-3 4')),
    head(
      pair(16.5, oval('coal', 9, 4, 3.4)),
      oval('white', 16.5, 11, 10, 8),
      oval('coal', 13, 11, 3.2, 3.5),
      oval('coal', 22, 11, 3.2, 3.5),
      oval('ink', 17.6, 15, 1.8, 1),
    ),
    head(dots('white', 1.05, '13.5,10.5 21.7,10.5')),
  ]),
  animal('koala', 'walk', { en: 'koala bear', vi: 'gấu túi, gấu koala, koala', emoji: '🐨' }, [
    arm([21, 21], 0.5, far(line('grey', 3.5, 'M21 21l3 3.5'))),
    twoLegs('grey', 'slate', 27, 4, 12.5, 19),
    body(oval('grey', 16, 23.5, 7, 6), oval('white', 17.3, 24.3, 4, 4)),
    arm([11, 21], 0, line('slate', 3.5, 'M11 21l-2.5 3.5')),
    head(
      pair(16.5, oval('grey', 6.5, 7.5, 5), oval('white', 6.5, 8, 3), oval('pink', 7.3, 8.5, 1.6)),
      oval('grey', 16.5, 12, 9, 7.5),
      oval('coal', 17.5, 14, 2.3, 3.3),
    ),
    eyes(11.5, 12.3, 22.7),
  ]),
  animal('red-panda', 'trot', { vi: 'gấu trúc đỏ' }, [
    tail([7, 21], line('rust', 5.5, 'M7 21Q1 19 2 10'), line('sand', 1.7, 'M1 19.5l3.5-2M0 14.7h4M0 10.5h4')),
    quadruped('cocoa', 'coal', [6, 18, 18, 9.5], 3.3, box('rust', 6, 18, 18, 6.5, 3.2)),
    head(
      pair(22.5, shape('white', 'M14 12Q13 4 15 4l6 4z'), shape('cocoa', 'M16 10V7l3 2z')),
      oval('rust', 22.5, 14.5, 8.8, 7),
      pair(23, oval('white', 16.7, 17, 2.2, 2.5), oval('white', 19.8, 10.5, 1.5, 0.9)),
      oval('white', 23.3, 18.3, 3, 2.7),
      oval('ink', 23.3, 17.2, 1.3, 1),
    ),
    eyes(14, 20, 26.6),
  ]),
  animal('raccoon', 'trot', { en: 'racoon', vi: 'gấu mèo', emoji: '🦝' }, [
    tail(
      [7, 22],
      line('silver', 5, 'M7 22Q2 21 .5 14'),
      line('coal', 1.8, 'M2.5 22l2.5-3M0 18.5l3.5-1.7'),
      oval('coal', 0.4, 13.3, 2.4, 2),
    ),
    quadruped('grey', 'coal', [5, 17, 19, 10.5], 3.2),
    head(
      pair(22.5, shape('slate', 'M14.5 11L15 3.5 21 7z')),
      oval('grey', 22.5, 13.5, 8.7, 7),
      oval('white', 23, 15, 8, 5.8),
      shape('coal', 'M13 16q2-6 10-4.5 8-1.5 9.5 4.5l-5 1-4.5-2-4.5 2z'),
      oval('ink', 23.3, 17.7, 1.5, 1.1),
    ),
    head(dots('white', 1.1, '19.5,13.7 27,13.7')),
  ]),
];
