import type { Thing } from '../../types.ts';
import { bugLegs, quadruped, tailFin, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, body, eyes, fin, flapping, head, jaw, tail } from '../parts.ts';
import { box, dots, line, oval, pair, shape, spikes } from '../shapes.ts';

export const CURIOSITIES: Thing[] = [
  animal('rattlesnake', 'slither', { vi: 'rắn đuôi chuông' }, [
    tail([6, 28], line('tan', 3, 'M7 28Q2 27 2 21'), dots('cream', 2, '2,19 2,16'), dots('gold', 1.4, '2,13')),
    body(
      line('brown', 5, 'M8 29.5h15'),
      line('tan', 4.6, 'M10 25.5h9q4-2 2-11'),
      dots('cocoa', 1.3, '11,25.5 16,25.5 21,23 21.5,18'),
    ),
    head(oval('tan', 23, 11, 7, 5), spikes('white', 25, 15, 1, 2.4, 3.4), line('red', 1.3, 'M30 13h3')),
    bigEyes('yellow', 10, 24),
  ]),
  animal('blobfish', 'swim', { vi: 'cá giọt nước' }, [
    tailFin('rose', 7, 26, 4),
    head(
      shape('pink', 'M4 28Q8 13 20 14q11 0 12 16-14 4-28-2z'),
      line('wine', 1.4, 'M16 28.5q7-6 14 0'),
      oval('rose', 23, 23.5, 3, 3.7),
    ),
    eyes(20, 18, 27.5),
  ]),
  animal('stick-insect', 'scuttle', { vi: 'bọ que' }, [
    bugLegs('brown', 22, 8, 15, 22),
    body(line('olive', 3, 'M0 18l6 4h19')),
    head(line('brown', 1.2, 'M27 18l1-7M29 18l4-5'), oval('lime', 27.5, 20.5, 4, 3.4)),
    eyes(20, 28),
  ]),
  animal('flea', 'hop', { vi: 'bọ chét', scale: 0.7 }, [
    bugLegs('cocoa', 25, 15, 20),
    body(
      oval('rust', 14, 19, 9.5, 7.5),
      line('cocoa', 1.3, 'M11 13v11M16 13v12'),
      line('brown', 2.2, 'M12 24l-7-2 1 9'),
    ),
    head(oval('orange', 24.5, 21, 5), line('cocoa', 1.3, 'M25 16l3-4M28 25l1 3')),
    eyes(20.3, 25.7),
  ]),
  animal('termite', 'scuttle', { vi: 'con mối', scale: 0.75 }, [
    bugLegs('tan', 25, 11, 16, 20),
    body(oval('cream', 9, 22, 8, 4.7), oval('sand', 18, 22.5, 3.6), line('sand', 1.2, 'M6 19v6M10 19v6')),
    head(oval('orange', 25, 20.5, 5.5, 5), line('cocoa', 1.5, 'M29 22q4 0 4 3M25 16l2-5')),
    eyes(20, 26),
  ]),
  animal('sugar-glider', 'flap', { en: 'flying squirrel', vi: 'sóc bay', scale: 0.95 }, [
    tail([8, 22], line('slate', 3.6, 'M8 22Q1 24 0 17')),
    flapping(
      [20, 21],
      -14,
      shape('silver', 'M5 13q8 4 17-1v19q-8-5-17-1 3-8 0-17z'),
      dots('pink', 1.6, '5,13 5,30 22,30'),
    ),
    body(oval('grey', 15, 21.5, 9, 4), line('coal', 1.5, 'M8 21h12')),
    head(
      dots('pink', 2.5, '20,13 29,13'),
      oval('white', 25, 19, 6.5, 5.7),
      line('coal', 1.6, 'M25.5 14v4'),
      oval('rose', 25.7, 22, 1.3),
    ),
    eyes(19, 22.3, 29),
  ]),
  animal('tasmanian-devil', 'trot', { vi: 'quỷ tasmania' }, [
    tail([5, 21], line('coal', 3, 'M5 21l-5-3')),
    quadruped('coal', 'slate', [4, 17, 20, 10], 3.4, line('white', 2, 'M15 21q3 4 8 3')),
    head(
      pair(23, oval('rose', 17, 8.5, 2.6, 3.2)),
      oval('slate', 23, 15, 7.7, 6.5),
      oval('wine', 24.5, 19, 4.3, 2.4),
      spikes('white', 21, 17.7, 3, 2.4, 2.4),
      oval('ink', 24.5, 16, 1.6, 1.1),
    ),
    eyes(13, 20.5, 27.3),
  ]),
  animal('parasaurolophus', 'walk', { vi: 'khủng long mào ống', scale: 1.2 }, [
    tail([9, 21], shape('gold', 'M10 16Q3 20-3 18q3 8 14 7z')),
    twoLegs('gold', 'orange', 24, 4, 12, 18),
    body(line('gold', 4.6, 'M20 17l3-8'), oval('gold', 15, 20, 8, 6.5), line('rust', 1.6, 'M11 15v4M15 14.5v4')),
    arm([20, 20], 0, line('orange', 2.2, 'M20 20l3 3')),
    head(line('red', 3, 'M23 5q-3-5-9-3'), oval('gold', 24, 8, 4.7, 4), box('cream', 26, 8, 6, 3.4, 1.6)),
    eyes(7.5, 24.5),
  ]),
  animal('mosasaurus', 'swim', { en: 'mosasaur', vi: 'thương long', scale: 1.35 }, [
    fin([8, 22], shape('navy', 'M9 19L1 20l-4-6 1 8-1 7 5-5 7 2z')),
    body(spikes('navy', 8, 18.5, 4, 3, -3), oval('teal', 15, 22.5, 10, 5), oval('mint', 16, 25.7, 7, 1.8)),
    tail([17, 26], shape('navy', 'M19 25l-6 7v-7z')),
    jaw([22, 23], 22, box('mint', 22, 23, 11, 2.7, 1.3)),
    head(shape('teal', 'M20 17q6-2 14 3v2.5H20z'), spikes('white', 26, 22.3, 3, 2.5, 2)),
    eyes(19.3, 25),
  ]),
];
