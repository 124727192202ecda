import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { body, eyes, glowingEyes, head, tail } from '../parts.ts';
import { box, dots, line, oval, pair, shape, spikes } from '../shapes.ts';

export const HEDGEROW: Thing[] = [
  animal('squirrel', 'hop', { vi: 'sóc, sóc con', emoji: '🐿️', scale: 0.95 }, [
    tail([11, 27], line('rust', 7, 'M11 26Q4 23 7 13q1-6-4-4'), line('peach', 2, 'M9 25Q5 21 7.5 13')),
    twoLegs('rust', 'cocoa', 27, 3.4, 15, 20),
    body(
      oval('orange', 18, 23.5, 6, 6),
      oval('cream', 20.5, 24, 3, 4.5),
      oval('tan', 26, 23.5, 2.3, 2.8),
      box('cocoa', 23.3, 20, 5.4, 2.3, 1),
      line('rust', 2, 'M18.5 21l4.5 2'),
    ),
    head(
      pair(20.5, shape('rust', 'M15 11l.5-7 4.5 5z')),
      oval('orange', 21, 13.5, 7, 5.7),
      oval('cream', 23, 16.5, 4.5, 2.6),
      oval('cocoa', 23, 15.3, 1.1, 0.9),
    ),
    eyes(12.5, 19.5, 25.3),
  ]),
  animal('hedgehog', 'trot', { vi: 'nhím, nhím con', emoji: '🦔', scale: 0.85 }, [
    quadruped(
      'peach',
      'peach',
      [5, 21, 19, 8],
      3,
      shape('cocoa', 'M5 28l-5-2 3-2.5L-1 20l4.5-1L2 14l5 1 1-5 4 3 3-5 2.5 4.5L22 10v5l3 1-5 12z'),
      line('tan', 1.2, 'M7 20l2 1.5M11 16l1.5 2M16 15l.7 2M12 23l2 1'),
    ),
    head(
      oval('cream', 23, 22.5, 6.3, 6),
      shape('cream', 'M26 18l7 5-7 5z'),
      oval('tan', 18.5, 18, 2),
      oval('ink', 32.3, 23, 1.5),
      oval('pink', 23, 25.3, 1.5, 1),
    ),
    eyes(21.5, 25),
  ]),
  animal('porcupine', 'trot', { vi: 'nhím gai, nhím lông dài' }, [
    tail(
      [15, 23],
      line('white', 1.6, 'M14 23L-1 24M14 22L0 16M15 22L4 9M16 22L11 6M17 22l1-15'),
      line('coal', 1.9, 'M14 23H5M14 22l-8-3.5M15 22l-6.5-7.5M16 22l-3-10M17 22l.6-9'),
    ),
    quadruped('cocoa', 'coal', [7, 17, 17, 11.5], 3),
    head(oval('brown', 21.5, 16.5, 1.8), oval('tan', 25.5, 21.5, 6.3, 5.3), oval('ink', 31.3, 22, 1.4)),
    eyes(20.5, 26.3),
  ]),
  animal('rat', 'trot', { en: 'sewer rat', vi: 'chuột cống', emoji: '🐀', scale: 0.95 }, [
    tail([5, 26], line('pink', 1.7, 'M5 26Q-3 26 0 19t-1-6')),
    quadruped('slate', 'pink', [3, 18, 20, 11], 2.7, spikes('slate', 7, 19, 3, 3, -2.5)),
    head(
      box('white', 28, 24, 2.2, 3.5),
      shape('grey', 'M18 17q7-3 15 6-7 4-14 3z'),
      oval('slate', 19.5, 15, 3.6),
      oval('pink', 19.7, 15.2, 2.1),
      oval('rose', 32.5, 22.5, 1.4),
    ),
    glowingEyes('red', 20.3, 25),
  ]),
  animal('boar', 'trot', { en: 'wild boar', vi: 'lợn rừng, heo rừng', emoji: '🐗' }, [
    tail([3, 19], line('coal', 1.6, 'M3 19l-3-4')),
    quadruped('cocoa', 'coal', [2, 15, 22, 13], 3.3, shape('coal', 'M5 17l1-4 2 1 2-4 2 2 3-4 1.5 3L20 8l1 8z')),
    head(
      shape('cocoa', 'M18 15l0-7 5 5z'),
      oval('brown', 23, 19, 7, 7),
      box('brown', 24, 17.5, 8, 7, 2),
      oval('pink', 32, 21, 1.9, 3.5),
      shape('white', 'M24 25q6 1 5-8-1.5 4-5 5z'),
    ),
    eyes(16.7, 24.3),
  ]),
  animal('deer', 'trot', { en: 'stag, fawn, doe', vi: 'hươu, nai, hươu sao', emoji: '🦌', scale: 1.15 }, [
    tail([6, 18], oval('white', 4.5, 16.5, 1.6, 2.5)),
    quadruped(
      'tan',
      'cocoa',
      [5, 17, 18, 8],
      2.3,
      box('tan', 17, 11, 5.5, 9),
      oval('cream', 21.3, 19, 1.8, 4),
      dots('white', 0.9, '8.5,20 12,19 11.5,22.3 15.5,20.3'),
    ),
    head(
      pair(
        21.5,
        line('cocoa', 1.5, 'M19.5 7L17 0M18.3 3.5L14.5 2'),
        oval('tan', 14.5, 8, 3, 1.7),
        oval('pink', 14.7, 8, 1.6, 0.7),
      ),
      oval('tan', 21.5, 10.3, 5.7, 5),
      oval('cream', 25, 12.7, 3.8, 2.5),
      oval('ink', 28, 11.7, 1.1),
    ),
    eyes(9.5, 22.3),
  ]),
  animal('corgi', 'trot', { vi: 'chó corgi', scale: 0.95 }, [
    tail([3, 22], oval('white', 1.5, 20.5, 2.4)),
    quadruped('orange', 'white', [2, 19.5, 22, 9.5], 3, oval('white', 21, 25, 4, 3.7), oval('white', 12, 27.7, 6, 1.3)),
    head(
      pair(23, shape('orange', 'M15.5 14L15 3l7 7z'), shape('pink', 'M17 11V7l3 3.5z')),
      oval('orange', 23, 16, 8, 6.5),
      box('white', 22.7, 10, 2.2, 8, 1),
      oval('white', 24, 19.5, 5, 3),
      oval('ink', 24, 18, 1.5, 1.1),
      box('rose', 22.8, 20.7, 2.6, 3, 1.2),
    ),
    eyes(15, 20.3, 27.3),
  ]),
  animal('pug', 'trot', { vi: 'chó mặt xệ, chó pug', scale: 0.9 }, [
    tail([5, 19], line('sand', 2.6, 'M5 19q-4-2-2-5 3-1 3 1.5')),
    quadruped('sand', 'cream', [4, 18, 20, 10.5], 3.5, line('blue', 2.2, 'M16 20.5q3 3 7.5 1.5')),
    head(
      oval('sand', 22, 13.5, 8.7, 7.7),
      pair(22, shape('cocoa', 'M18 6q-6 0-6 7 5-1 6-7z')),
      dots('brown', 2.6, '19,12.7 26.5,12.7'),
      oval('cocoa', 23, 17.3, 4.3, 3.2),
      oval('ink', 23, 15.7, 1.5, 1),
      box('rose', 22, 18.5, 2.4, 3.2, 1.2),
    ),
    eyes(12.5, 19, 26.5),
  ]),
  animal('dalmatian', 'trot', { vi: 'chó đốm', scale: 1.05 }, [
    tail([5, 18], line('white', 2.2, 'M5 18q-4-1-4-7')),
    quadruped(
      'white',
      'white',
      [4, 16, 20, 9.5],
      3,
      dots('coal', 1.2, '7.5,19 11,22.5 13,18.5 17,23'),
      line('red', 2.2, 'M17 17.5q3 3 6.5 1.5'),
    ),
    head(
      oval('white', 22, 10, 6.7, 6.5),
      box('white', 23, 10, 9.5, 5.7, 2.7),
      oval('ink', 31.5, 11.3, 1.5, 1.3),
      oval('coal', 22, 5.3, 1.1),
      box('rose', 27, 15, 2.4, 2.8, 1.2),
    ),
    tail([17, 5], oval('coal', 16.3, 10, 2.7, 5.3)),
    eyes(9, 24),
  ]),
  animal('dachshund', 'trot', { en: 'sausage dog, wiener dog', vi: 'chó lạp xưởng' }, [
    tail([1, 23], line('rust', 2, 'M1 23q-3-1-3-6')),
    quadruped('rust', 'sand', [0, 21, 26, 8], 2.7, line('teal', 2.2, 'M21 21.5l4.5 1.5')),
    head(oval('rust', 25, 15.5, 5.5, 5.3), box('rust', 26, 15, 8.5, 4.7, 2.2), oval('ink', 33.8, 16.3, 1.3)),
    tail([21, 12], oval('cocoa', 20.5, 17, 2.6, 5.3)),
    eyes(14.5, 26.5),
  ]),
];
