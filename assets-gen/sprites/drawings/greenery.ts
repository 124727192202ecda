import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const GREENERY: Record<string, string[]> = {
  leaf: [shape('green', 'M3 27Q0 3 30 2Q31 30 3 27'), line('forest', 2, 'M2 30L22 10M11 21v-8M14 18h8')],
  bamboo: [
    box('green', 9, 0, 6, 32, 1),
    box('lime', 18, 6, 5, 26, 1),
    line('forest', 2, 'M9 8h6M9 17h6M9 26h6M18 14h5M18 23h5'),
    shape('green', 'M9 9Q2 10 0 3q8-1 9 6M23 14q1-8 9-7q-1 8-9 7'),
  ],
  flower: [
    line('forest', 2.8, 'M16 18v13'),
    pair(16, shape('green', 'M16 30q-9 0-10-7q8 0 10 7')),
    dots('pink', 4.8, '16,5 23,10 20.5,17.5 11.5,17.5 9,10'),
    oval('yellow', 16, 12, 4.2),
  ],
  tree: [
    shape('brown', 'M13 18h6l1 14h-8z'),
    dots('forest', 7.5, '8,17 24,17 16,17'),
    dots('green', 7, '9,12 16,7 23,12 16,13'),
    dots('lime', 2, '11,8 17,5 8,13'),
  ],
  bush: [
    dots('forest', 7.5, '7.5,24 24.5,24 16,24'),
    dots('green', 7, '9,19 16,14 23,19'),
    dots('red', 1.5, '10,20 18,14 23,23'),
  ],
  grass: [shape('forest', 'M6 31L8 8l7 16 9-18 2 25z'), shape('lime', 'M4 31L0 15l10 10 6-22 5 22 11-11-4 17z')],
  seaweed: [line('forest', 4, 'M8 30q-5-6 0-10t-2-10M24 30q5-6 0-10t2-9'), line('green', 4.4, 'M16 30q-5-7 0-14t0-14')],
  'pine-cone': [
    oval('cocoa', 16, 17, 11, 14.5),
    line('tan', 2.4, 'M11 7q5 4 10 0M7.5 13q4 4 8.5 0q4.5 4 8.5 0M7.5 19q4 4 8.5 0q4.5 4 8.5 0M11 26q5 4 10 0'),
  ],
  seed: [
    shape('brown', 'M16 7q11 9 10 17q-2 8-10 8T6 24Q5 16 16 7'),
    line('sand', 2, 'M13 17q-3 6 0 11'),
    pair(16, shape('lime', 'M16 9Q8 8 8 1q8 0 8 8')),
  ],
  hay: [
    box('gold', 1, 9, 30, 21, 4),
    line('yellow', 1.8, 'M4 14h5M14 17h5M24 14h4M4 23h4M14 25h5M24 22h4'),
    line('rust', 2.2, 'M10.5 10v19M21.5 10v19'),
  ],
  stick: [line('brown', 4, 'M3 29L27 4M13 19l12 2'), shape('green', 'M17 13Q9 10 11 2q8 3 6 11')],
  'lily-pad': [
    shape('green', 'M16 19l13-6C18 5 0 10 0 19s30 14 32-1z'),
    line('forest', 1.6, 'M16 19L6 15M16 19l-7 6M16 19l6 6'),
  ],
};
