import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const KNITWEAR: Record<string, string[]> = {
  sweater: [
    pair(16, line('red', 6, 'M9 8L3.5 23')),
    box('red', 8, 4, 16, 25, 3),
    oval('wine', 16, 4.5, 4.5, 2.5),
    line('white', 2, 'M9 16l3.5-3 3.5 3 3.5-3 3.5 3'),
    box('wine', 8, 26, 16, 3),
  ],
  skirt: [
    shape('pink', 'M9 8h14l9 19q-16 6-32 0z'),
    line('rose', 1.8, 'M12 12L8 28M16 12v17M20 12l4 16'),
    box('violet', 8.5, 6, 15, 4),
  ],
  cape: [
    shape('red', 'M10 3h12q7 12 9 28q-15-4-30 0Q3 15 10 3'),
    shape('wine', 'M16 7l7 22H9z'),
    oval('gold', 16, 6, 2.6),
  ],
  bracelet: [dots('rose', 3.6, '16,5 27,16 16,27 5,16'), dots('gold', 3.6, '24,8 24,24 8,24 8,8')],
  shoe: [
    shape('red', 'M1 10h5q4 4 8-1l7 8q10 1 10 8H1z'),
    line('white', 1.8, 'M13 15l3-2M17 19l3-2'),
    oval('white', 27, 23, 4.5, 3),
    box('white', 0, 24, 32, 5, 2),
  ],
  sandal: [box('tan', 0, 24, 32, 5, 2.5), line('rust', 3.2, 'M5 23V13h8l3 10M20 23q2-9 8 0')],
  purse: [
    dots('gold', 2.6, '13,5 19,5'),
    shape('rose', 'M7 9h18c11 16 6 21-9 21S-4 25 7 9'),
    line('gold', 3, 'M6 10h20'),
    oval('pink', 10, 19, 2, 3.5),
  ],
  pajamas: [
    shape('sky', 'M10 1h12l9 11-4 3-4-4v21h-6l-1-10-1 10H9V11l-4 4-4-3z'),
    line('white', 1.6, 'M10 8h12M10 14h12M10 20h12M10 26h4M18 26h4'),
  ],
  raincoat: [
    oval('gold', 16, 6, 7, 6),
    oval('cocoa', 16, 7, 4, 3.4),
    shape('yellow', 'M10 10h12l9 12-4 2-3-4 2 12H6l2-12-3 4-4-2z'),
    dots('navy', 1.3, '16,16 16,22 16,28'),
  ],
  apron: [
    line('wine', 2, 'M11 9q5-14 10 0M1 17h30'),
    shape('red', 'M10 8h12q0 8 5 9v15H5V17q5-1 5-9z'),
    box('white', 11, 21, 10, 7, 2),
  ],
};
