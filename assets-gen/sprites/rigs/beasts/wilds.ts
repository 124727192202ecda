import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { arm, body, eyes, head, type Part, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape, spikes } from '../shapes.ts';

function bigCat(fur: Paint, coat: string, face: string): Part[] {
  return [
    tail([5, 20], line(fur, 2.8, 'M5 20Q-2 21 0 12'), oval('cocoa', 0.2, 11.5, 1.7)),
    quadruped(fur, 'cream', [3, 16.5, 21, 10], 3.8, coat),
    head(
      dots('cocoa', 2.5, '17,7 28,7'),
      oval(fur, 22.5, 13, 8, 6.7),
      face,
      oval('white', 24, 17, 4.3, 2.7),
      oval('rose', 24, 15.6, 1.4, 1),
    ),
    eyes(12.3, 20.3, 27),
  ];
}

const ROSETTES = '7,20 12,23 14,19';

export const WILDS: Thing[] = [
  animal(
    'leopard',
    'trot',
    { vi: 'báo hoa mai', scale: 1.1 },
    bigCat(
      'gold',
      dots('cocoa', 2, ROSETTES) + dots('orange', 0.8, ROSETTES),
      dots('cocoa', 0.9, '22,8 25,8.5 16.5,14'),
    ),
  ),
  animal(
    'cougar',
    'trot',
    { en: 'puma, mountain lion', vi: 'báo sư tử', scale: 1.1 },
    bigCat('tan', oval('cream', 20, 23, 3.5), oval('cocoa', 24, 17, 5.4, 2)),
  ),
  animal(
    'snow-leopard',
    'trot',
    { vi: 'báo tuyết', scale: 1.1 },
    bigCat(
      'silver',
      dots('slate', 2, ROSETTES) + dots('white', 0.8, ROSETTES),
      dots('slate', 0.9, '22,8 25,8.5 16.5,14'),
    ),
  ),
  animal('baboon', 'trot', { en: 'mandrill', vi: 'khỉ đầu chó' }, [
    tail([5, 18], line('brown', 2, 'M5 18Q1 10-1 20')),
    quadruped('brown', 'coal', [4, 16, 19, 10], 3.4, oval('rose', 5, 21, 2.6, 3.3)),
    head(
      oval('grey', 22, 13, 9, 9),
      oval('peach', 23.5, 11, 6, 3.4),
      oval('sky', 24, 16.5, 4.6, 3.6),
      line('red', 2.6, 'M24 12v6.5'),
      oval('gold', 24, 21.5, 3, 1.6),
    ),
    eyes(10.7, 20.7, 27.3),
  ]),
  animal('orangutan', 'walk', { vi: 'đười ươi', scale: 1.1 }, [
    arm([22, 17], 0.5, far(line('rust', 4, 'M22 17l6 11')), oval('cocoa', 28, 29, 2.3)),
    twoLegs('rust', 'cocoa', 27, 4, 13, 19),
    body(oval('rust', 16, 21, 8, 7.5), oval('orange', 17.3, 22.5, 4, 4.5)),
    arm([10, 17], 0, line('orange', 4, 'M10 17L4 28'), oval('cocoa', 4, 29, 2.3)),
    head(
      oval('rust', 17, 9, 8.5, 8),
      oval('brown', 18, 10.5, 7, 5.5),
      oval('sand', 18.3, 9, 5, 3),
      oval('peach', 18.3, 13.7, 4, 2.7),
      line('cocoa', 1, 'M16.5 14h4'),
    ),
    eyes(9, 15.7, 21),
  ]),
  animal('warthog', 'trot', { vi: 'lợn bướu' }, [
    tail([4, 19], line('brown', 1.5, 'M4 19l-2-7'), oval('coal', 2, 11, 1.6, 2.2)),
    quadruped('brown', 'coal', [3, 16, 21, 11], 3, spikes('coal', 7, 17, 4, 3, -4)),
    head(
      pair(23, shape('cocoa', 'M18 13l-3-6 7 3z')),
      oval('brown', 23, 17, 7, 7),
      pair(24.5, line('cream', 2, 'M21 23q-5-1-4.5-6')),
      oval('peach', 24.5, 21.5, 4, 3),
      dots('cocoa', 0.9, '23,21.5 26,21.5'),
    ),
    eyes(15.3, 21, 27),
  ]),
  animal('tapir', 'trot', { vi: 'heo vòi' }, [
    quadruped('coal', 'slate', [2, 14, 22, 13], 4, box('white', 4, 14, 11, 10, 3)),
    head(oval('white', 20, 10, 2, 2.6), oval('slate', 23.5, 17, 6.5, 6), line('slate', 4, 'M27 17q5 1 5 6')),
    eyes(16, 25),
  ]),
  animal('yak', 'trot', { vi: 'bò tây tạng', scale: 1.15 }, [
    tail([3, 16], line('coal', 3, 'M3 16l-2 8')),
    quadruped(
      'cocoa',
      'coal',
      [1, 11, 24, 15],
      4,
      spikes('cocoa', 2, 24, 6, 3.5, 5),
      box('red', 7, 11, 8, 8),
      box('gold', 7, 18, 8, 1.6),
    ),
    head(
      pair(24, line('cream', 2.2, 'M19 12q-5-1-3.5-7')),
      oval('brown', 24, 17, 6.7, 7),
      spikes('cocoa', 18.5, 11, 4, 2.8, 4),
      oval('sand', 24.7, 21.5, 4.3, 2.8),
    ),
    eyes(16.7, 21.5, 27.5),
  ]),
  animal('bull', 'trot', { vi: 'bò tót', scale: 1.15 }, [
    tail([3, 16], line('cocoa', 1.7, 'M3 16q-4 2-3 8')),
    quadruped('cocoa', 'coal', [2, 13, 23, 14], 4.2, oval('cocoa', 16, 14, 6, 4)),
    head(
      pair(23.5, line('cream', 2.6, 'M19 10q-6 0-5-6')),
      oval('brown', 23.5, 14.5, 7, 7),
      oval('peach', 24.3, 19.5, 5, 3.2),
      line('gold', 1.4, 'M22.5 21q2 6 4 0'),
      dots('cocoa', 0.9, '22.5,19 26.3,19'),
    ),
    eyes(13.7, 21, 27),
  ]),
  animal('llama', 'trot', { vi: 'lạc đà không bướu', scale: 1.2 }, [
    tail([6, 18], oval('cream', 4, 17, 2.6)),
    quadruped(
      'cream',
      'tan',
      [5, 16, 19, 10],
      3,
      box('cream', 18, 6, 6, 14, 2),
      box('rose', 9, 16, 8, 6),
      box('teal', 9, 20, 8, 1.6),
      spikes('gold', 9, 21.6, 3, 2.7, 2.4),
    ),
    head(pair(21.3, oval('cream', 18.7, 0.5, 1.3, 3.2)), oval('white', 21.5, 6.5, 5, 4.3), oval('sand', 26, 8, 3, 2.3)),
    eyes(6, 22.5),
  ]),
  animal('komodo-dragon', 'trot', { en: 'komodo, monitor lizard', vi: 'kỳ đà, rồng komodo', scale: 1.2 }, [
    tail([6, 24], shape('olive', 'M7 20Q0 24-5 20q2 9 12 7z')),
    quadruped('olive', 'sand', [4, 19, 20, 9], 3.4, dots('cocoa', 0.9, '8,22 12,21 16,22.5')),
    tail([32, 20], line('gold', 1.2, 'M31 20h3l1.5-1.3M34 20l1.5 1.3')),
    head(line('olive', 6, 'M21 22l3-4'), box('olive', 21, 14.5, 11.5, 7, 3.3), line('cocoa', 1, 'M27 19.7h5')),
    eyes(17.3, 26),
  ]),
  animal('newt', 'trot', { en: 'salamander', vi: 'cá cóc', scale: 0.9 }, [
    tail([6, 25], line('orange', 3.4, 'M7 25Q-1 26 0 18')),
    quadruped('orange', 'yellow', [5, 21, 19, 7.5], 2.6, dots('coal', 1.2, '9,23.5 13.5,24.5 18,23.5')),
    head(oval('orange', 25.5, 20.5, 6.5, 5), oval('yellow', 27, 23.7, 4, 1.6)),
    eyes(19, 23.5, 29),
  ]),
];
