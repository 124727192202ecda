import { dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const ODD_SWIMMERS: Record<string, string[]> = {
  lizard: [
    line('green', 3.2, 'M10 24Q1 25 2 16'),
    line('forest', 2.8, 'M13 25l2 5M24 25l2 5'),
    oval('green', 16, 23.5, 9, 4.2),
    line('green', 2.8, 'M11 25l-2 5M21 25l-2 5'),
    oval('green', 26, 19.5, 6, 4.4),
    dots('yellow', 1.2, '11,22 15.5,21.5 20,22'),
    oval('white', 26, 17, 2.6),
    oval('ink', 26.7, 17, 1.3),
  ],
  squid: [
    line('rose', 2.6, 'M11 20q-5 5-4 10M14.3 20l-1.5 10M17.7 20l1.5 10M21 20q5 5 4 10'),
    shape('rose', 'M16 0l11 10H5z'),
    shape('pink', 'M16 1q8 8 7 19q-7 5-14 0Q8 9 16 1'),
    pair(16, oval('white', 12.5, 17, 2.8)),
    dots('ink', 1.4, '13,17 20,17'),
  ],
  pufferfish: [
    shape('orange', 'M6 16l-7-5v10z'),
    shape('tan', 'M17 1l3 4 5-2 1 5 5 1-2 5 3 3-4 3 1 5-5 1-2 5-5-3-4 3-2-5-5-1 1-5-3-4 3-3-1-5 5-1 2-4z'),
    oval('gold', 17.5, 16, 11.5),
    shape('cream', 'M6.5 19h22a11.5 11.5 0 0 1-22 0'),
    oval('white', 22, 13, 3.4),
    oval('ink', 23, 13, 1.7),
    oval('rose', 28.5, 18, 2),
    shape('orange', 'M15 17l-5-2v6z'),
  ],
  lobster: [
    line('wine', 2, 'M11 25l-2 5M15 25v5M19 25l1 5'),
    line('wine', 1.4, 'M23 15Q22 5 12 6'),
    shape('red', 'M5 23l-6 3 4 5z'),
    line('red', 8, 'M6 22q5-3 15-2'),
    line('wine', 1.3, 'M8 18l1 7M12 17v7'),
    line('red', 2.6, 'M21 23l5 3'),
    shape('red', 'M25 27q0-7 8-6l-4 4 4 2q-4 5-8 0M25 16q0-7 8-6l-4 4 4 2q-4 5-8 0'),
    oval('white', 21, 16.5, 2.6),
    oval('ink', 21.7, 16.5, 1.3),
  ],
};
