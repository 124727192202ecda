import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

/** What is caught, dodged, jumped over and guarded. */
export const ODDS_AND_ENDS: Record<string, string[]> = {
  'tuna-can': [
    oval('grey', 16, 27, 15, 5),
    box('blue', 1, 13, 30, 12),
    oval('blue', 16, 24.5, 15, 4.5),
    oval('grey', 16, 13, 15, 5),
    oval('silver', 16, 12.5, 12.5, 3.4),
    line('slate', 1.5, 'M18 12.5h6'),
    shape('white', 'M6 20l5 2q7-5 14 1-7 6-14 1l-5 2z'),
    dots('navy', 1, '21,22.5'),
  ],
  'fish-bone': [
    line('cream', 2.2, 'M5 20h18M10 15v10M14.5 13v14M19 14v12'),
    shape('cream', 'M0 13l7 7-7 7zM22 12q9 2 10 8-1 6-10 8z'),
    dots('ink', 1.4, '26,18.5'),
  ],
  'dinosaur-egg': [
    shape('mint', 'M16 0q11 3 12 20 0 12-12 12T4 20Q5 3 16 0'),
    dots('teal', 3, '11,12 21,23'),
    dots('teal', 2, '20,9 9,23 15,28 24,15'),
  ],
  'power-pellet': [oval('gold', 16, 18, 13), oval('yellow', 16, 18, 10), oval('white', 13, 14.5, 4.5)],
  hailstone: [
    shape('sky', 'M9 5h13l8 9-1 11-9 7-13-3-5-12z'),
    shape('ice', 'M9 5h13l4 7-5 10H8l-6-5z'),
    shape('white', 'M10 8h7l-4 7-6 1z'),
  ],
  anvil: [
    shape('slate', 'M0 10h24l8 1q-3 7-11 8-2 5 4 8v5H5v-5q6-3 4-9l-9-2z'),
    shape('silver', 'M0 10h24l8 1-2 2.5H0z'),
    box('coal', 5, 28, 20, 4),
  ],
  hurdle: [
    pair(16, line('silver', 2.4, 'M5 10v21M2 31h7')),
    box('white', 1, 7, 30, 7, 1),
    shape('red', 'M6 7h5v7H6zM14 7h4v7h-4zM21 7h5v7h-5z'),
  ],
  pipe: [
    box('teal', 7, 8, 18, 24),
    box('mint', 10, 8, 3, 24),
    box('teal', 4, 1, 24, 8, 1),
    box('mint', 7, 1, 3, 8),
    box('forest', 7, 9, 18, 2),
    dots('silver', 1.2, '15,5 23,5'),
  ],
  pillar: [
    box('cream', 9, 4, 14, 25),
    line('tan', 1.4, 'M12.5 7v19M16 7v19M19.5 7v19'),
    box('white', 5, 0, 22, 5, 1.5),
    box('white', 5, 27.5, 22, 4.5, 1),
  ],
  'sand-dune': [
    shape('sand', 'M-2 32Q8 28 15 14q9 5 19 18z'),
    shape('tan', 'M15 14q9 5 19 18H16q6-8-1-18'),
    line('cream', 1.4, 'M7 29l6-2'),
  ],
  tumbleweed: [
    oval('cocoa', 16, 18, 13),
    line('tan', 2, 'M4 14Q14 0 27 11M3 21q8 15 24 6M9 8q-5 14 8 23M22 6q12 12 0 24'),
    line('sand', 1.8, 'M9 19q3-11 13-5t-3 11q-6 0-3-7'),
  ],
  'butterfly-net': [
    line('tan', 2.8, 'M2 31l12-15'),
    shape('ice', 'M15 16l13-7q6 12 0 18-9-1-13-11'),
    line('sky', 1.2, 'M20 15l8 11M25 13l5 7M20 21l10-6'),
    oval('red', 20, 9.5, 10, 8),
    oval('white', 20, 9.5, 7.4, 5.4),
    line('silver', 1.2, 'M17 5v9M22 5v9M13 9.5h14'),
  ],
  'plastic-bag': [
    shape('white', 'M6 1h5q0 9 5 9t5-9h5l3 28q-13 5-26 0z'),
    line('silver', 1.5, 'M8 14L7 27M24 14l1 13'),
    oval('red', 16, 21, 4),
  ],
  'robot-vacuum': [
    line('tan', 1.6, 'M26 29l6 2M26 29l7-2'),
    oval('coal', 16, 26, 15, 5.5),
    box('coal', 1, 20, 30, 6),
    oval('silver', 16, 20, 15, 5.5),
    oval('teal', 14, 19, 4, 2),
    dots('mint', 1.5, '20,28 25,27'),
  ],
};
