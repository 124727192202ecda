import type { Thing } from '../../types.ts';
import { monster } from '../creature.ts';
import {
  arm,
  base,
  bigEyes,
  body,
  bothSides,
  eyes,
  fin,
  flicker,
  glowingEyes,
  head,
  jaw,
  striking,
  tail,
} from '../parts.ts';
import { box, dots, line, oval, pair, shape, spikes } from '../shapes.ts';

export const SPIRITS: Thing[] = [
  monster('reaper', 'float', { en: 'grim reaper, wraith', vi: 'thần chết, tử thần', scale: 1.2 }, [
    tail([15, 20], shape('plum', 'M10 14h11l2 17-4-2.5-3 3.5-3.5-3L8 32l-1-3-4 1q6-7 7-16z')),
    striking([25, 21], 45, line('brown', 1.7, 'M25 30V2'), shape('silver', 'M23 1q10-2 12 9-5-5-12-4.5z')),
    body(line('plum', 3.6, 'M18 19l5 2'), oval('white', 25, 21, 1.8)),
    head(
      shape('plum', 'M6 3q16-4 17 8 0 7-8 7t-8-7q0-4 2-5z'),
      oval('white', 16.7, 10.7, 5.3, 4.6),
      box('white', 14, 13, 6, 3.6, 1),
      line('ink', 0.7, 'M16 15v1.2M18 15v1.2'),
    ),
    eyes(11, 14.7, 19.3),
  ]),
  monster(
    'flame-spirit',
    'float',
    { en: 'fire spirit, fire elemental, fire monster, living flame', vi: 'tinh linh lửa, quái vật lửa, hỏa tinh' },
    [
      flicker(
        ...[
          'M6 23Q4 16 8 10l3 5q0-8 6-12 0 7 5 11l2-4q5 8 2 13z',
          'M6 23Q3 18 5 13l4 3q3-5 3-12 7 3 8 9l4-6q4 10 2 16z',
        ].map((path) => shape('red', path)),
      ),
      bothSides(tail([7, 24], oval('orange', 4, 22, 2.3, 3))),
      head(
        oval('red', 16, 23, 10.2, 9),
        shape('orange', 'M8 24q0-5 3-8l2 2 3-8 4 8 2-2q3 4 2 8a8 7 0 0 1-16 0z'),
        oval('yellow', 16.7, 25, 6.3, 5.3),
        oval('red', 17, 27.5, 1.6, 1),
      ),
      eyes(23.3, 14, 20),
    ],
  ),
  monster(
    'ice-spirit',
    'float',
    { en: 'ice elemental, frost spirit, ice monster, snow spirit', vi: 'tinh linh băng, quái vật băng, băng tinh' },
    [
      bothSides(tail([10, 12], shape('white', 'M3 14l3 5-3 6-3-6z'))),
      body(shape('blue', 'M10 21h12l-6 11z'), shape('sky', 'M16 21h6l-6 11z')),
      head(
        pair(16, shape('sky', 'M8 13L6 3l8 6z')),
        shape('white', 'M12 10l4-10 4 10z'),
        shape('ice', 'M11 8h10l4 7-4 8H11l-4-8z'),
        shape('sky', 'M11 8l-4 7 4 8h2l-3.5-8z'),
        line('blue', 1.2, 'M16 19.5h2'),
      ),
      eyes(15, 14, 20.3),
    ],
  ),
  monster('water-spirit', 'float', { en: 'water elemental, water monster', vi: 'tinh linh nước, quái vật nước' }, [
    tail([16, 24], shape('blue', 'M9 21h14q-1 10-13 11-4 0-6-3 7 1 5-8z')),
    bothSides(tail([9, 20], line('blue', 3, 'M9 20q-5 1-6-4'), oval('ice', 2.5, 11, 1.4))),
    head(
      shape('blue', 'M7 16Q6 2 18 2q6 0 7 5-5-3-5 1 6 3 5 9-1 7-9 7t-9-8z'),
      line('white', 2, 'M10 8q4-7 12-3.5'),
      oval('sky', 17, 17, 6.8, 5.5),
      oval('navy', 17.3, 20, 1.5, 0.9),
    ),
    eyes(16, 14, 20.5),
  ]),
  monster(
    'storm-cloud',
    'float',
    { en: 'thundercloud, thunder cloud, angry cloud, cloud monster', vi: 'mây giông, mây bão, quái vật mây' },
    [
      flicker(
        ...[0, 1.5, 3.5, 5].map(
          (shift) =>
            shape('yellow', `M${12 + shift} 20h6l-3 5h4l-9 7 2-5h-3z`) +
            line('sky', 1.5, `M6 ${24 + shift}l-.5 2M26 ${29 - shift}l-.5 2`),
        ),
      ),
      head(
        dots('slate', 6, '6.5,16 25.5,16 13,16.5 19,16.5'),
        dots('grey', 6, '11.5,11 19,9.5 23,13.5 16,14'),
        line('ink', 1.3, 'M15.5 19.3q2-1.5 4 0'),
      ),
      bigEyes('white', 14, 13.5, 21),
      head(line('coal', 1.6, 'M11 10l5 2M24 10l-5 2')),
    ],
  ),
  monster(
    'shadow',
    'slither',
    {
      en: 'shadow monster, dark spirit, nightmare, bogeyman, boogeyman',
      vi: 'bóng đen, quái vật bóng tối, ông kẹ',
    },
    [
      bothSides(tail([9, 21], line('plum', 2.6, 'M9 21l-6-3M3 18l-2-3M3 18l1-4M3 18l-3 1'))),
      base(oval('plum', 15, 30, 13, 2)),
      head(
        shape('plum', 'M6 30q4-6 1-14Q6 10 7 2l6 5q3-1 7 0l6-5q1 9 0 14-4 8-1 14z'),
        shape('coal', 'M9 30q3-7 .5-14 0-7 7-7t7.5 7q-4 8-1.5 14z'),
        spikes('lilac', 12.5, 19.5, 3, 3, 3),
      ),
      glowingEyes('yellow', 15, 13.5, 20.5),
    ],
  ),
  monster(
    'flying-skull',
    'float',
    { en: 'flaming skull, floating skull, skull monster', vi: 'đầu lâu bay, đầu lâu lửa' },
    [
      flicker(
        shape('teal', 'M20 8Q12 7 8 2l1 7-8-1 5 7-6 2 7 4-3 4 12 1z'),
        shape('teal', 'M20 8Q16 4 13 2l-1 5-8-3 3 8-7 1 6 6-4 3 14 4z'),
      ),
      body(oval('mint', 15, 17, 8), box('wine', 15, 23, 10, 5)),
      jaw([14, 25], 16, line('white', 2.8, 'M14 23v5h11')),
      head(
        oval('white', 19.5, 16, 9.5, 8.5),
        box('white', 15, 21, 12, 4, 1),
        spikes('white', 15, 24.8, 4, 3, 2.3),
        oval('ink', 17, 17, 2.8, 3),
        oval('ink', 24.5, 17, 2.6, 3),
        shape('ink', 'M21 20l1.5 2.7h-3z'),
        dots('red', 1.1, '17.5,17 24.8,17'),
      ),
    ],
  ),
  monster('mimic', 'hop', { en: 'mimic chest, chest monster, biting chest', vi: 'rương quái vật, rương ăn thịt' }, [
    body(
      shape('wine', 'M5 21v-6l20-2v8z'),
      spikes('white', 12, 22, 4, 4, -3.8),
      box('brown', 4, 21, 24, 11, 1),
      line('gold', 2.2, 'M5 22v9h22v-9z'),
    ),
    tail([20, 21], line('rose', 3.2, 'M19 21q11-3 11 5')),
    jaw(
      [4, 20],
      -22,
      spikes('white', 10.5, 14, 4, 4.3, 4),
      shape('brown', 'M4 21V12q0-7 7-7h10q7 0 7 9H10z'),
      line('gold', 2.2, 'M5 19v-7q0-6 5-6M9 13.7h18'),
      oval('yellow', 19, 9, 3, 2.6),
      box('ink', 18.7, 7.3, 2, 3.4),
    ),
  ]),
  monster(
    'mermaid',
    'swim',
    { en: 'merman', vi: 'nàng tiên cá, tiên cá, người cá, mỹ nhân ngư', emoji: '🧜‍♀️', scale: 1.15 },
    [
      tail([14, 6], shape('violet', 'M12 4Q6 10 6 19q8 2 12-3z')),
      fin([8, 28], shape('mint', 'M9 29L1 32l2-5-1-6q6 2 7 8z')),
      body(
        shape('teal', 'M14 21h8q1 10-8 10-4 0-7-3 7 0 7-7z'),
        dots('mint', 0.7, '17,25 19.5,24 15.5,28'),
        box('peach', 14.5, 14, 7, 8, 2),
        dots('gold', 2, '16.5,18 20,18'),
      ),
      arm([21, 16], 0.5, line('peach', 2.2, 'M21.5 16.5l4 3')),
      arm([14, 16], 0, line('peach', 2.2, 'M14 16.5l-2.5 4')),
      head(
        oval('violet', 17.5, 8, 8, 7),
        oval('peach', 19, 10, 6, 5.3),
        shape('violet', 'M11 10q0-9 9-8 6 1 5.5 6-4 0-6-2.5Q17 9 11 10z'),
        oval('gold', 13, 5, 1.9),
        oval('rose', 20, 13.3, 1.1, 0.7),
      ),
      eyes(10.5, 17.3, 22.5),
    ],
  ),
];
