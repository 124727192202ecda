import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, blast, body, bothSides, eyes, fin, group, head, jaw, leg, sideLeg, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape } from '../shapes.ts';

export const SHORE: Thing[] = [
  animal('crab', 'scuttle', { vi: 'cua, ghẹ, cua biển', emoji: '🦀' }, [
    bothSides(
      group(
        sideLeg([9, 25], 0, line('wine', 2, 'M9 25l-5.5 1-1.5 5')),
        sideLeg([11, 27], 0.5, line('wine', 2, 'M11 27l-3.5 1.5V31')),
      ),
    ),
    bothSides(
      group(
        body(line('red', 2.6, 'M8 23Q3 22 3 17')),
        jaw([3, 17], -28, shape('red', 'M4 18.5Q-3 18-1.5 11 -.5 8 2 7.5L2.5 13z')),
        jaw([3, 17], 24, shape('red', 'M2 18.5Q9 18 7.5 12L5.5 9 4 14z')),
      ),
    ),
    body(
      pair(16, line('red', 2, 'M12.5 19v-4')),
      oval('red', 16, 23.5, 10, 6.3),
      oval('peach', 16, 28, 6, 1.8),
      line('wine', 1.4, 'M13.5 22.5q2.5 2.4 5 0'),
    ),
    bigEyes('white', 14, 12.5, 19.5),
  ]),
  animal('penguin', 'walk', { vi: 'chim cánh cụt, cánh cụt', emoji: '🐧' }, [
    twoLegs('orange', 'orange', 28, 3.4, 12, 19),
    arm([23, 17], 0.5, line('coal', 3.4, 'M23 17l3.5 6')),
    body(oval('navy', 16, 21, 9.3, 9), oval('white', 18, 22, 6.3, 7.5)),
    head(
      oval('navy', 16.5, 10.5, 8.5, 8),
      dots('white', 3.8, '15.5,11.5 21,11.5'),
      oval('white', 18.3, 15, 5.5, 3),
      shape('orange', 'M17 13h5l3 1.3-5.5 2.7z'),
    ),
    arm([9, 17], 0, line('coal', 3.6, 'M9 17l-3 7')),
    eyes(10.7, 15.5, 21.5),
  ]),
  animal('walrus', 'slither', { vi: 'hải mã, hải tượng', scale: 1.1 }, [
    tail([6, 29], shape('cocoa', 'M7 31L-1 31l2-3-2-4 8 3z')),
    body(shape('brown', 'M3 30Q6 20 14 15h14q3 12-3 16H6z')),
    leg([16, 26], 0, 1, shape('cocoa', 'M14 25h5l-1 7h-8z')),
    head(
      oval('brown', 22, 13, 8.3, 7.5),
      pair(24, shape('white', 'M19.8 18h3l-.8 10-1.7-3z'), oval('sand', 21, 16.5, 3.8, 2.8)),
      oval('cocoa', 24, 14.3, 1.7, 1.2),
    ),
    eyes(11, 20, 27),
  ]),
  animal('axolotl', 'trot', { vi: 'kỳ nhông axolotl, khủng long sáu sừng, axolotl' }, [
    fin([8, 24], shape('rose', 'M11 20Q3 16-2 19q1 9 11 9z'), shape('pink', 'M10 21L1 21q3 5 9 6z')),
    quadruped('pink', 'pink', [6, 20, 17, 8.5], 2.6),
    head(
      pair(21.5, line('rose', 2.2, 'M16.5 12.5L13.5 7M14.5 15L10 12.5M14.5 18.5l-4 .5')),
      oval('pink', 21.5, 17, 8.5, 6.5),
      line('wine', 1.2, 'M20.3 19.5q2 1.7 4 0'),
    ),
    eyes(16.5, 17.8, 26.6),
  ]),
  animal('platypus', 'trot', { vi: 'thú mỏ vịt' }, [
    tail([7, 25], oval('cocoa', 3, 24, 5.5, 3), line('tan', 0.8, 'M1 22.5v3M4 22.5v3')),
    quadruped('brown', 'orange', [6, 18, 18, 10.5], 3.2, oval('tan', 16, 26.5, 6, 2)),
    head(oval('brown', 22, 18, 6.7, 6.3), box('orange', 23, 19, 11, 4.4, 2.2), oval('rust', 31.5, 20.2, 0.8)),
    eyes(16.3, 21, 26),
  ]),
  animal('frog', 'hop', { en: 'froggy', vi: 'ếch, ếch xanh', emoji: '🐸', scale: 0.9 }, [
    leg([23, 25], 0, 1, far(line('green', 2.6, 'M23 25l1 5.7h2.5'))),
    body(oval('green', 15, 23.5, 9.5, 6.5), oval('cream', 20, 25, 5, 4.3)),
    leg([9, 25], 0, -1.4, oval('forest', 8.5, 26, 5, 4.3), box('forest', 5, 29.5, 9.5, 2.5, 1.2)),
    leg([17, 25], 0, 1, line('green', 2.6, 'M17 25v5.7h2.5')),
    head(
      dots('green', 4.2, '14.5,10.5 24.5,10.5'),
      box('green', 14, 7.3, 11, 5),
      oval('green', 19.5, 16.5, 10.5, 6),
      line('forest', 1.4, 'M14.5 17.5q6 3.4 12 0'),
      oval('pink', 12, 17, 1.5, 1.1),
    ),
    bigEyes('white', 11.7, 14.7, 24.5),
    blast(line('rose', 2, 'M23 19h12'), oval('rose', 35, 19, 2)),
  ]),
];
