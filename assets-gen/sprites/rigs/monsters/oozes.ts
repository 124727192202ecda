import type { Thing } from '../../types.ts';
import { monster } from '../creature.ts';
import { base, bigEyes, body, bothSides, flapping, group, head, sideLeg, tail } from '../parts.ts';
import { box, dots, line, oval, shape, spikes } from '../shapes.ts';

export const OOZES: Thing[] = [
  monster(
    'slime',
    'slither',
    {
      en: 'blob, goo, ooze, slime monster, jelly monster',
      vi: 'slime, quái nhầy, chất nhờn, quái vật nhầy',
      scale: 0.85,
    },
    [
      head(
        shape('green', 'M2 28Q3 11 16 11t14 17q0 4-5 4H7q-5 0-5-4z'),
        shape('forest', 'M2 28q14 3.5 28 0 0 4-5 4H7q-5 0-5-4z'),
        line('mint', 2.2, 'M7 21q1-3 4-4.5'),
        shape('wine', 'M17 25h5q-2.5 4-5 0z'),
      ),
      bigEyes('white', 20.5, 15, 23),
    ],
  ),
  monster(
    'germ',
    'float',
    { en: 'virus, bacteria, bacterium, microbe', vi: 'vi khuẩn, vi trùng, vi rút', emoji: '🦠', scale: 0.9 },
    [
      tail(
        [16, 18],
        line('forest', 2, 'M16 6v24M4 18h24M7.5 9.5l17 17M24.5 9.5l-17 17'),
        dots('rose', 2, '16,6 16,30 4,18 28,18 7.5,9.5 24.5,9.5 7.5,26.5 24.5,26.5'),
      ),
      head(
        oval('lime', 16, 18, 9.3),
        dots('green', 1.4, '10,20 14,11.5'),
        box('wine', 13.5, 21, 8, 3.4, 1.7),
        box('white', 16, 21, 2.4, 1.8),
      ),
      bigEyes('white', 16.3, 13.7, 20.5),
    ],
  ),
  monster(
    'mud-monster',
    'slither',
    { en: 'swamp monster, sludge monster, mud man', vi: 'quái vật bùn, quái vật đầm lầy' },
    [
      bothSides(
        tail(
          [9, 23],
          line('brown', 4.4, 'M9 23Q3 22 2.5 15'),
          line('cocoa', 1.8, 'M.5 16v5'),
          oval('cocoa', 0.5, 25, 1.1, 1.5),
        ),
      ),
      base(oval('cocoa', 16, 29.5, 16, 2.5)),
      head(
        shape('brown', 'M2 30q6-4 6-13 0-9 8.5-9T25 17q0 9 5 13z'),
        shape('cocoa', 'M8 17q0-10 8.5-10T25 17q-1.5 1-2-4-2-2-4-1-1 2-2.5-.5-5-1-5.5 3-1 8-3 2.5z'),
        dots('tan', 1.2, '9,26.5 24,27'),
        oval('wine', 17, 24, 4, 2.8),
        line('brown', 1.4, 'M15.5 21v2.5M19 21v1.5'),
      ),
      bigEyes('white', 17, 14, 20.7),
    ],
  ),
  monster(
    'floating-eye',
    'float',
    { en: 'eyeball, flying eye, evil eye, eye monster', vi: 'mắt bay, nhãn cầu, quái vật mắt' },
    [
      tail([16, 24], line('rose', 2, 'M12 24q-3 4-1 7M16 25q2 3 0 6M20 24q3 3 2 6')),
      bothSides(flapping([9, 16], -45, shape('plum', 'M9 18L7 11-2 7l1 9 3-1 1 4 3-1z'))),
      head(
        oval('violet', 16, 16, 9.7),
        oval('white', 16.5, 17, 8.3, 7.7),
        oval('red', 18.5, 17, 4.8),
        oval('ink', 19, 17, 2.4, 3),
        oval('white', 17, 15, 1.2),
      ),
    ],
  ),
  monster(
    'sandworm',
    'slither',
    { en: 'sand worm, giant worm, death worm', vi: 'sâu cát, giun cát, giun khổng lồ', scale: 1.2 },
    [
      body(
        shape('gold', 'M6 25l-5-3 4-2-4-5 5-.5-2-6 5 1 1-6 4 3z'),
        line('violet', 11, 'M12 26Q7 13 17 10'),
        line('lilac', 1.6, 'M6.5 23l9-2M6.5 16l8 2M10.5 9l5 5'),
      ),
      base(oval('sand', 13, 30, 12, 2), dots('sand', 2.6, '7,28.5 13,29 18,28.5')),
      head(
        dots('gold', 2, '21,2.5 28,4.5 28,17 21,19'),
        oval('violet', 21, 10.5, 8.5),
        oval('wine', 23.5, 11, 6.3, 7),
        oval('ink', 24, 11, 4.2, 4.5),
        spikes('white', 19.5, 5.5, 3, 3, 4),
        spikes('white', 19.5, 16.5, 3, 3, -4),
      ),
    ],
  ),
  monster(
    'kraken',
    'swim',
    { en: 'giant squid, sea monster, tentacle monster', vi: 'thủy quái, mực khổng lồ, quái vật biển', scale: 1.3 },
    [
      bothSides(
        group(
          tail([11, 23], line('rose', 3, 'M11 23Q1 25 1.5 16q0-5 3-4'), dots('cream', 0.8, '2.5,20 5.5,23')),
          sideLeg([12, 24], 0, line('wine', 3, 'M12 24q-2 8-8 6')),
          sideLeg([14, 24], 0.5, line('rose', 3, 'M14 24q1 5-2 6.5')),
        ),
      ),
      head(
        shape('rose', 'M16 0l9 7-2.5 2Q27 16 23 25H9q-4-9 .5-16L7 7z'),
        dots('pink', 1.2, '14,7 18,10 13,11.5'),
        shape('gold', 'M14 22h4l-2 4z'),
      ),
      bigEyes('yellow', 18, 12, 20),
      head(line('wine', 1.6, 'M9.5 14l5 2M23 14l-5 2')),
    ],
  ),
];
