import type { Thing } from '../../types.ts';
import { buzzingWings, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { body, bothSides, eyes, flapping, head, jaw, tail, wing } from '../parts.ts';
import { box, dots, line, oval, pair, shape } from '../shapes.ts';

export const FLIERS: Thing[] = [
  animal('bat', 'flap', { en: 'vampire bat, fruit bat', vi: 'dơi', emoji: '🦇', scale: 1.1 }, [
    bothSides(
      flapping(
        [12, 21],
        -58,
        shape('plum', 'M13 20L7 16 4 9Q-3 12-3 22q3-4 5.5 1.5Q5 19 8 25q2-3 5 0z'),
        line('violet', 1.3, 'M4 10.5L2.5 20'),
      ),
    ),
    body(oval('plum', 16, 26, 3.6, 3.6), pair(16, line('pink', 1.6, 'M14 29.5V31'))),
    head(
      pair(16, shape('lilac', 'M9.5 18L9.5 7.5 15.5 14z'), shape('rose', 'M11 15v-3.7L13.5 14z')),
      oval('lilac', 16, 19.5, 7, 6.3),
      box('plum', 12.5, 22, 7.3, 1.4),
      pair(16.2, shape('white', 'M12.5 23h2.8l-1.4 3.6z')),
    ),
    eyes(18.5, 13.3, 19.3),
  ]),
  animal(
    'bird',
    'flap',
    { en: 'birdie, bluebird, songbird', vi: 'chim, chim non, chim xanh', emoji: '🐦', scale: 0.9 },
    [
      tail([9, 23], shape('blue', 'M10 21L0 17l2 4-2 3 10 3z')),
      twoLegs('orange', 'orange', 28, 1.6, 13, 18),
      body(oval('sky', 16, 22.5, 9.5, 7), oval('cream', 20, 25, 5.5, 4)),
      head(
        oval('sky', 21, 15.5, 7),
        shape('sky', 'M20 10l-3-4.5 6 3z'),
        shape('orange', 'M26.5 14l6 2.5-6 2.7z'),
        oval('pink', 22, 19, 1.6, 1.1),
      ),
      wing([13, 21], shape('blue', 'M17.5 22Q17 11 5 8q-1 4 2 6-2 2 1 4 0 4 9.5 4z')),
      eyes(15, 23.3),
    ],
  ),
  animal('toucan', 'flap', { vi: 'chim tu căng, chim toucan' }, [
    tail([8, 24], shape('coal', 'M9 21l-10 4 2 4 9-2z'), oval('red', 8, 27, 2.5, 2)),
    twoLegs('sky', 'sky', 28, 1.6, 11, 15),
    body(oval('coal', 13, 22, 7.5, 7.5)),
    head(
      oval('coal', 15.5, 13.5, 6.5),
      oval('yellow', 17.5, 17, 4, 6.5),
      shape('orange', 'M20 9q13-1 14 9-6-2-14-1z'),
      shape('red', 'M29.5 10.7q4 2.3 4.5 7.3l-4.5-1z'),
      box('lime', 20, 9, 2.2, 8),
    ),
    wing([11, 21], shape('slate', 'M14 22Q13 13 2 10q-1 11 12 12z')),
    eyes(13, 17.3),
  ]),
  animal('pelican', 'flap', { vi: 'bồ nông, chim bồ nông', scale: 1.1 }, [
    tail([6, 23], shape('silver', 'M7 20l-8 0 7 7z')),
    twoLegs('orange', 'orange', 28, 1.8, 10, 15),
    body(oval('white', 12, 23.5, 9, 6), line('white', 4.5, 'M18 22L16 11')),
    jaw([20, 11], 14, shape('gold', 'M19 11h14q-2 9-9 9-5-1-5-9z')),
    head(oval('white', 17, 9, 5), shape('orange', 'M20.5 8.5L34 10.5v2H20z')),
    wing([11, 22], shape('silver', 'M15 23Q13 13 1 9q-1 12 14 14z'), shape('coal', 'M1 9l5 2.3-4 4.5z')),
    eyes(8.5, 18),
  ]),
  animal('seagull', 'flap', { en: 'gull', vi: 'hải âu, mòng biển, chim hải âu' }, [
    tail([8, 23], shape('white', 'M9 20L0 21l2 3 8 3z')),
    twoLegs('orange', 'orange', 27, 1.6, 13, 17),
    body(oval('white', 15, 23, 10, 5.3)),
    head(oval('white', 23, 17.5, 5.5), shape('gold', 'M27 16.5h5q2 1 1.5 3.5H27z'), oval('red', 31.5, 19.5, 0.9)),
    wing([14, 22], shape('grey', 'M19 23l-2-11L3 5q1 6 6 10l1 8z'), shape('coal', 'M3 5l6 3-3 4z')),
    eyes(16.7, 24.3),
  ]),
  animal('vulture', 'flap', { vi: 'kền kền, chim kền kền', scale: 1.1 }, [
    tail([8, 24], shape('cocoa', 'M9 21l-9 4 2 4 9-2z')),
    twoLegs('sand', 'sand', 27, 1.8, 12, 17),
    body(
      oval('cocoa', 14, 22.5, 8.5, 6),
      line('pink', 3, 'M21 20q4-1 3-8'),
      dots('white', 2.5, '19,17.5 20.5,20.5 23,22'),
    ),
    head(oval('pink', 25, 10.5, 4.5, 4.2), shape('gold', 'M28 9q6 0 5 7l-2.5-2.5H28z')),
    wing([12, 21], shape('coal', 'M17 22l-1-12L1 5l3 4-4 1 4 3-3 2 5 2-1 3z')),
    eyes(10, 25.7),
  ]),
  animal('hummingbird', 'flap', { vi: 'chim ruồi', scale: 0.8 }, [
    tail([11, 25], shape('navy', 'M12 22l-9 6 4 0 0 4 7-6z')),
    buzzingWings(14, 19),
    body(shape('teal', 'M9 27q1-11 11-11l3 4q-3 8-14 7z'), oval('mint', 18, 23.5, 3, 2)),
    head(oval('teal', 20, 14.5, 5.3), oval('rose', 21.5, 18.7, 3, 2.3), line('coal', 1.5, 'M25 14.5l8 1')),
    eyes(13.7, 21.7),
  ]),
  animal('woodpecker', 'flap', { vi: 'chim gõ kiến, gõ kiến', scale: 0.9 }, [
    tail([10, 25], shape('coal', 'M10 22l-8 8 11-2z')),
    twoLegs('grey', 'grey', 28, 1.6, 14, 18),
    body(oval('coal', 16, 22, 7, 7.5), oval('white', 19.5, 23, 3.7, 5.5)),
    head(
      shape('red', 'M25 10Q21 2 11 4l4 3-3 2 5 4z'),
      oval('white', 20.5, 13, 5.5, 4.7),
      line('coal', 1.6, 'M16 15l5 2'),
      shape('gold', 'M25 11l9 2-9 2.3z'),
    ),
    wing([13, 21], shape('coal', 'M16 22Q15 13 4 10q-1 11 12 12z'), dots('white', 1, '7,14 11,16 9,18.5')),
    eyes(12.3, 22.3),
  ]),
];
