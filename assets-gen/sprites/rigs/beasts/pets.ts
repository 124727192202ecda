import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { body, eyes, head, leg, tail } from '../parts.ts';
import { box, dots, line, oval, pair, shape } from '../shapes.ts';

export const PETS: Thing[] = [
  animal(
    'cat',
    'trot',
    { en: 'kitten, kitty, kitty cat, pussycat, tabby, tomcat', vi: 'mèo, mèo con, mèo mướp, miu', emoji: '🐈' },
    [
      tail([6, 21], line('orange', 3.2, 'M6 21Q0 19 2.5 12'), oval('white', 2.7, 11, 1.8, 2.2)),
      quadruped(
        'orange',
        'white',
        [4, 17, 20, 10],
        3.2,
        line('rust', 1.7, 'M8.5 18v3M12.5 18v3'),
        oval('white', 21, 23, 3, 3.5),
      ),
      head(
        pair(22, shape('orange', 'M13.5 12L14 1.5 21.5 7z'), shape('pink', 'M15.5 8.5V4.8L19 7.5z')),
        oval('orange', 22, 13.5, 9.2, 7.5),
        oval('white', 23.5, 18, 5, 2.9),
        oval('rose', 23.7, 16.3, 1.3, 1),
        line('rust', 1.6, 'M22.5 7v2M13.8 15.5h2'),
      ),
      eyes(13, 19.8, 27),
    ],
  ),
  animal(
    'dog',
    'trot',
    { en: 'puppy, pup, doggy, doggie, hound, beagle', vi: 'chó, chó con, cún, cún con', emoji: '🐕' },
    [
      tail([6, 20], line('tan', 3, 'M6 20Q2 18 2.5 14'), oval('white', 2.5, 13, 1.6, 2)),
      quadruped(
        'tan',
        'white',
        [4, 17, 20, 10],
        3.5,
        oval('cocoa', 10.5, 19.5, 4, 2.6),
        oval('white', 21, 24, 3, 3),
        line('red', 2.4, 'M16 19.5q3 3 7.5 1.5'),
      ),
      head(
        oval('cocoa', 28, 9, 2.6, 4.5),
        oval('tan', 21.5, 12, 8, 7.5),
        box('white', 22, 13, 10.5, 6, 3),
        box('white', 22.7, 5, 2.2, 9, 1),
        oval('ink', 31, 14, 1.7, 1.4),
        box('rose', 26, 18, 3, 3.6, 1.4),
      ),
      tail([16, 6], oval('cocoa', 14.5, 11.5, 3.2, 6.3)),
      eyes(11, 20.7, 26.6),
    ],
  ),
  animal(
    'rabbit',
    'hop',
    { en: 'bunny, bunny rabbit, hare, easter bunny', vi: 'thỏ, thỏ con, thỏ trắng', emoji: '🐇' },
    [
      tail([7, 25], oval('pink', 4.5, 24.5, 3)),
      leg([21, 25], 0, 1, line('silver', 3, 'M21 25l1 5.5')),
      body(oval('white', 14, 24.5, 8.5, 6.5), oval('silver', 11.5, 27, 4, 3.4)),
      leg([11, 27], 0, -1, box('white', 8, 29, 9, 3, 1.5)),
      tail(
        [20, 12],
        oval('white', 17, 6, 2.7, 6.5),
        oval('pink', 17.2, 6.5, 1.1, 4.3),
        oval('white', 24, 5.5, 2.7, 6.5),
        oval('pink', 24, 6, 1.1, 4.3),
      ),
      head(oval('white', 21, 16.5, 7.8, 6.5), oval('rose', 23.6, 19, 1.3, 1), oval('pink', 17, 19.3, 1.6, 1.1)),
      eyes(16, 20, 26),
    ],
  ),
  animal('mouse', 'trot', { en: 'mice', vi: 'chuột, chuột nhắt, chuột con', emoji: '🐁', scale: 0.85 }, [
    tail([7, 26], line('pink', 1.8, 'M7 26Q-1 26 2 20T1 14')),
    quadruped('grey', 'pink', [5, 19, 17, 10], 2.8, oval('silver', 16, 26.5, 5, 2.3)),
    head(
      oval('grey', 26, 10, 4.2),
      oval('pink', 26.3, 10, 2.4),
      oval('grey', 22, 19, 7, 6),
      shape('grey', 'M24 14l8.5 6.5L23 25z'),
      oval('grey', 16, 11, 5.3),
      oval('pink', 16, 11, 3.4),
      oval('rose', 31.5, 20.3, 1.6),
      oval('silver', 26, 22.5, 3, 1.5),
    ),
    eyes(18, 21.5, 26.5),
  ]),
  animal('hamster', 'walk', { vi: 'chuột hamster, hamster', emoji: '🐹', scale: 0.85 }, [
    twoLegs('pink', 'pink', 28, 2.8, 11, 19),
    body(oval('orange', 15.5, 21.5, 11, 8.5), oval('white', 17.5, 24, 7, 5.8)),
    head(
      pair(16.5, oval('brown', 9.5, 6.5, 3.2), oval('pink', 9.7, 6.8, 1.6)),
      oval('orange', 16.5, 13.5, 9.8, 8),
      oval('white', 12, 18, 5.4, 3.8),
      oval('white', 23, 18, 5.4, 3.8),
      oval('white', 18, 15, 2.2, 5),
      oval('rose', 18, 16, 1.4, 1),
      dots('pink', 1.5, '10.5,17.5 25,17.5'),
    ),
    body(oval('cocoa', 18, 23.5, 2, 2.8), dots('pink', 1.6, '14.7,24 21.3,24')),
    eyes(13, 13.8, 22.2),
  ]),
  animal('guinea-pig', 'trot', { en: 'cavy', vi: 'chuột lang', scale: 0.85 }, [
    quadruped('white', 'pink', [2, 14, 25, 15.5], 2.8, shape('cocoa', 'M11 14H9Q2 15 2 22t8 7.5q-2-8 1-15.5z')),
    head(
      oval('orange', 23, 20, 8, 7.5),
      shape('white', 'M25 13q7 3 7 9t-9 5.5q5-6 2-14.5z'),
      oval('cocoa', 18.5, 14, 3, 2.6),
      oval('pink', 18.7, 14.6, 1.5, 1.3),
      oval('rose', 31, 21.5, 1.3),
    ),
    eyes(19, 24.3),
  ]),
];
