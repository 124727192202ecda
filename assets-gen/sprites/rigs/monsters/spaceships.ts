import type { Thing } from '../../types.ts';
import { exhaust } from '../body-plans.ts';
import { vehicle } from '../creature.ts';
import { blast, body, bothSides, eyes, flicker, head, type Part, tail } from '../parts.ts';
import { box, dots, line, oval, pair, shape } from '../shapes.ts';

function chasingLamps(y: number, xs: number[]): Part {
  const lamps = (lit: number): string =>
    xs.map((x, index) => oval(index % 4 === lit ? 'yellow' : 'rose', x, y, 1.3)).join('');
  return flicker(lamps(0), lamps(1), lamps(2), lamps(3));
}

export const SPACESHIPS: Thing[] = [
  vehicle(
    'spaceship',
    'float',
    { en: 'space ship, spacecraft, starship', vi: 'tàu vũ trụ, phi thuyền, tàu không gian', scale: 1.1 },
    [
      exhaust(4, 23),
      body(shape('red', 'M7 19L4 11h4l8 7z'), box('slate', 3.5, 19.5, 4, 7, 1)),
      head(
        oval('sky', 20, 18.5, 6, 4.5),
        oval('white', 19, 16.5, 1.7, 1),
        shape('white', 'M6 18h15q9 1 13 6-6 4-14 4H6z'),
        shape('red', 'M28 19.7q4 1.8 6 4.3l-6 2.7z'),
        box('blue', 6, 21, 20, 1.6),
      ),
      body(shape('red', 'M10 24h10l-10 8H5z')),
    ],
  ),
  vehicle(
    'star-fighter',
    'float',
    { en: 'starfighter, space fighter, space jet', vi: 'phi thuyền chiến đấu, chiến cơ, tàu chiến vũ trụ', scale: 1.1 },
    [
      exhaust(5, 21),
      body(shape('blue', 'M18 19L8 10H3l4 9v4l-4 9h5l10-9z'), line('gold', 1.8, 'M5 11h12M5 31h12')),
      head(
        shape('silver', 'M5 17.5h13L34 21l-16 3.5H5z'),
        oval('navy', 19, 21, 4.7, 2.2),
        oval('sky', 20, 20.6, 2.5, 1.1),
        box('orange', 8, 17.5, 2.4, 7),
      ),
      blast(line('mint', 1.8, 'M21 11h7M21 31h7')),
    ],
  ),
  vehicle('mothership', 'float', { en: 'mother ship, alien mothership', vi: 'tàu mẹ, phi thuyền mẹ', scale: 1.3 }, [
    body(
      pair(16, shape('plum', 'M3 24l3 8 4-7z'), line('silver', 1.2, 'M7 18l-2-6'), oval('rose', 5, 11.5, 1.4)),
      box('coal', 11, 25, 10, 4, 1.5),
      oval('mint', 16, 29.5, 3.3, 2.5),
    ),
    head(
      oval('rose', 16, 14, 5, 5),
      oval('pink', 14.5, 12, 1.6, 1.2),
      box('silver', 7, 14.5, 18, 6, 3),
      dots('navy', 0.9, '11,17 14.3,17 17.7,17 21,17'),
      oval('violet', 16, 23, 17.5, 4.5),
      box('plum', 0, 21.5, 32, 3.5, 1.7),
    ),
    chasingLamps(23.2, [3.5, 8.5, 13.5, 18.5, 23.5, 28.5]),
  ]),
  vehicle(
    'alien-ship',
    'float',
    {
      en: 'alien spaceship, alien craft, alien invader',
      vi: 'tàu người ngoài hành tinh, phi thuyền ngoài hành tinh',
    },
    [
      bothSides(tail([9, 25], line('slate', 1.8, 'M9 25l-3 6'))),
      head(
        oval('ice', 16, 16, 9, 9.5),
        line('green', 1.2, 'M14 12l-1-2.5M19 12l1-2.5'),
        oval('lime', 16.5, 16, 6, 4.8),
        box('lime', 14, 18, 5, 5),
      ),
      body(oval('teal', 16, 24.5, 15, 4.2)),
      chasingLamps(24.5, [6, 12.7, 19.3, 26]),
      eyes(16, 14, 19.3),
    ],
  ),
  vehicle(
    'space-cruiser',
    'float',
    { en: 'battlecruiser, space battleship, star cruiser', vi: 'chiến hạm vũ trụ, tuần dương hạm', scale: 1.3 },
    [
      exhaust(3, 21),
      exhaust(3, 28),
      head(
        line('silver', 1.2, 'M9 13V9M19 17.5h8'),
        box('grey', 6, 12.5, 9, 7, 1),
        box('sky', 9, 14, 6, 2),
        box('red', 17, 16, 5, 4, 1.5),
        shape('slate', 'M2 18.5h22l10 5v3l-8 2-4 3.5H2z'),
        shape('silver', 'M5 19h19l10 4.5v1H5z'),
        box('red', 7, 19, 2.5, 13),
        dots('yellow', 0.9, '13,27.5 17,27.5 21,27.5'),
      ),
    ],
  ),
];
