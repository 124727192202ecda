import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, body, eyes, flapping, head, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape } from '../shapes.ts';

export const SAVANNA: Thing[] = [
  animal('giraffe', 'trot', { vi: 'hươu cao cổ', emoji: '🦒', scale: 1.3 }, [
    tail([6, 18], line('gold', 1.5, 'M6 18l-3 3'), oval('cocoa', 2.7, 22.5, 1.3, 2)),
    quadruped(
      'gold',
      'cocoa',
      [5, 16.5, 16, 8],
      2.5,
      shape('gold', 'M14 19L17 5h5l-1 16z'),
      line('brown', 1.5, 'M16.3 7l-2.3 9'),
      dots('rust', 1.35, '8.5,19.5 12.5,22 13,18 17.5,20.5 18.5,15.5 19.5,11.5'),
    ),
    head(
      line('gold', 1.6, 'M18.5 3V-.5M22.5 3V-.5'),
      dots('cocoa', 1.3, '18.5,-.7 22.5,-.7'),
      oval('gold', 15, 3.6, 2.4, 1.3),
      oval('gold', 21, 5.5, 5, 4),
      oval('cream', 26, 7, 3.2, 2.8),
      oval('brown', 27.3, 6.4, 0.8),
    ),
    eyes(5, 21.3),
  ]),
  animal('lion', 'trot', { en: 'lion cub', vi: 'sư tử', emoji: '🦁', scale: 1.1 }, [
    tail([5, 21], line('gold', 2, 'M5 21Q0 20 1.5 14'), oval('rust', 1.7, 12.5, 2.2, 2.8)),
    quadruped('gold', 'sand', [3, 17, 21, 10], 3.8),
    head(
      oval('rust', 21.5, 13, 9.5),
      dots('rust', 3.3, '21.5,4.3 27,6 30,11 29.5,17 25.5,21 19.5,21.7 14.5,18.5 12.7,12.5 15.5,6.5'),
      dots('gold', 2.2, '17,7.5 27,7.5'),
      oval('gold', 22.3, 13.7, 7, 6.3),
      oval('cream', 23.3, 17.3, 4, 2.7),
      shape('cocoa', 'M21.3 15h4l-2 2.6z'),
    ),
    eyes(12.5, 19.8, 26.2),
  ]),
  animal('cheetah', 'trot', { vi: 'báo săn, báo gêpa' }, [
    tail([4, 18], line('gold', 2.4, 'M4 18Q-2 18-.5 10'), dots('cocoa', 1.3, '-.5,10 -.7,14.5')),
    quadruped(
      'gold',
      'cream',
      [2, 16, 22, 8],
      2.7,
      oval('cream', 20, 22, 3.5, 2),
      dots('cocoa', 1, '5,19 8.5,22 9.5,18 13,21 14.5,17.7 17.5,20'),
    ),
    head(
      dots('cocoa', 2.3, '19.5,7 28.5,7'),
      oval('gold', 24, 12.5, 7, 6),
      oval('cream', 25.5, 16, 4, 2.5),
      line('brown', 1.1, 'M22 13l.3 3.5M28.3 13l.3 3'),
      oval('ink', 25.5, 14.8, 1.3, 0.9),
      dots('cocoa', 0.9, '18.7,13 24.5,8.3'),
    ),
    eyes(11.7, 22, 28),
  ]),
  animal('hyena', 'trot', { vi: 'linh cẩu' }, [
    tail([4, 21], line('cocoa', 3, 'M4 21l-3 4')),
    body(shape('cocoa', 'M6 18l1-4 2 1 1-4 2.5 1.5 1-4.5 2.5 2 2-4 2 10z')),
    quadruped(
      'tan',
      'cocoa',
      [3, 17, 20, 9],
      3,
      shape('tan', 'M5 18l13-7 4 9z'),
      dots('cocoa', 1.1, '6.5,21 10.5,19 11,23.3 15,21 15,16.5'),
    ),
    head(
      pair(23, oval('cocoa', 18.5, 6, 2.8, 3.6), oval('sand', 18.7, 6.5, 1.3, 2)),
      oval('tan', 23, 13, 7, 6),
      box('cocoa', 23, 13.5, 9.5, 6, 2.6),
      oval('ink', 31.5, 14.5, 1.4),
      line('white', 1.5, 'M23.5 16.5q2 1.7 6.5 1.2'),
    ),
    eyes(11.5, 21.5, 27),
  ]),
  animal('meerkat', 'walk', { vi: 'chồn đất, cầy vằn' }, [
    tail([13, 28], line('tan', 2.4, 'M13 28Q6 30 5 23'), oval('cocoa', 4.8, 22, 1.3, 2)),
    twoLegs('tan', 'brown', 27, 2.8, 13.5, 18.5),
    body(
      oval('tan', 16, 20, 5.5, 9.5),
      oval('cream', 17.5, 21, 3.2, 7),
      line('brown', 1.9, 'M15 16l1 4.5M20.5 16l1.5 1.5v3'),
    ),
    head(
      dots('cocoa', 1.9, '10.7,6 22,5'),
      oval('sand', 16.5, 7, 6, 5.3),
      shape('sand', 'M18 5l7.5 4L18 12z'),
      oval('ink', 25, 9, 1.2),
      oval('brown', 15, 6.6, 2.2, 2.4),
      oval('brown', 20.4, 6.4, 1.9, 2.3),
    ),
    eyes(6.5, 15.3, 20.4),
  ]),
  animal('monkey', 'walk', { vi: 'khỉ, khỉ con', emoji: '🐒' }, [
    tail([11, 25], line('brown', 2.2, 'M11 25Q2 27 2.5 19q1-4 4-1.5')),
    arm([21, 20], 0.5, far(line('brown', 2.8, 'M21 20l3.5 4')), oval('peach', 25, 25, 1.8)),
    twoLegs('brown', 'peach', 26, 3.2, 13.5, 19),
    body(oval('brown', 16.5, 22.5, 6, 6), oval('peach', 18, 23, 3.2, 4)),
    arm([13, 20], 0, line('cocoa', 2.8, 'M13 20l-2 4'), oval('peach', 10.7, 25.3, 1.8)),
    head(
      pair(17, oval('brown', 7.7, 10.5, 3.2), oval('peach', 7.7, 10.5, 1.8)),
      oval('brown', 17, 10, 8.5, 8),
      dots('peach', 3.5, '15,9.5 21,9.5'),
      oval('peach', 18.3, 13.8, 6, 3.8),
      line('wine', 1.2, 'M16 14.3q2.4 1.8 5 0'),
    ),
    eyes(9.7, 15.3, 21),
  ]),
  animal('lemur', 'trot', { vi: 'vượn cáo' }, [
    tail(
      [7, 22],
      line('white', 4, 'M7 22Q1 19 3.5 12T2 3'),
      line('coal', 2, 'M2 18.5l2.5-.7M2.3 12.5h2.6M3 7.5h2.6M1 3l2-.7'),
    ),
    quadruped('grey', 'coal', [6, 19, 17, 8], 2.8),
    head(
      pair(22.5, shape('white', 'M15 12L14 5l7 3z')),
      oval('grey', 22.5, 13.5, 8, 6.5),
      oval('white', 23, 15.5, 7.3, 5),
      dots('coal', 3.1, '19.7,14 26.7,14'),
      oval('ink', 23.6, 18, 1.8, 1.4),
    ),
    bigEyes('gold', 14, 19.5, 26.5),
  ]),
  animal('ostrich', 'walk', { vi: 'đà điểu', scale: 1.25 }, [
    tail([7, 17], dots('white', 2.7, '4,13 3,17 6.5,15')),
    twoLegs('pink', 'pink', 22, 1.9, 11, 16),
    body(line('pink', 3, 'M19 17q3-2 2.5-11'), oval('coal', 13, 18, 8, 5.5), oval('white', 20, 14.3, 2.7, 1.5)),
    flapping([16, 17], 25, line('white', 2, 'M8 19q4 3 8 0')),
    head(oval('pink', 22, 4.5, 4.2, 3.8), box('orange', 25, 4.5, 5, 2.5, 1.2)),
    eyes(4, 22.7),
  ]),
];
