import { dots, line, oval } from '../rigs/shapes.ts';

export const ODD_BUGS: Record<string, string[]> = {
  worm: [
    line('pink', 6, 'M3 28q3-9 8-3t9 1q4-3 4-12'),
    line('rose', 1.6, 'M6 21.5l1 5M15 25.5l-1 5M21 20l5 2'),
    oval('pink', 25, 12, 5.5),
    dots('ink', 1.2, '23.5,11 28,11'),
  ],
  housefly: [
    line('ink', 1.8, 'M10 24l-2 5M15 25v5M20 24l2 5'),
    oval('ice', 9, 9, 4.5, 7),
    oval('white', 15, 8.5, 4, 7),
    oval('slate', 13, 20, 10, 6.5),
    line('coal', 2, 'M8 15.5v9M13 14.5v11'),
    oval('coal', 24, 19, 6),
    oval('red', 26, 17.5, 4),
    oval('white', 27, 16, 1.2),
  ],
  cockroach: [
    line('cocoa', 1.8, 'M8 24l-3 6M14 25v5M20 24l3 6'),
    line('cocoa', 1.4, 'M26 17Q25 8 17 7M28 17q1-7 4-9'),
    oval('brown', 13, 21, 12.5, 5.5),
    line('rust', 2, 'M5 20q7-3 14-1'),
    oval('cocoa', 26, 21, 5, 4.4),
    oval('white', 27, 20, 2.4),
    oval('ink', 27.7, 20, 1.2),
  ],
};
