import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const ODD_MAMMALS: Record<string, string[]> = {
  sloth: [
    line('cocoa', 4.4, 'M9 22v7M22 22v7'),
    oval('brown', 14, 20, 12, 7),
    line('brown', 4.6, 'M6 22v7M18 22l1 7'),
    line('cream', 2, 'M5 30.5h4M18 30.5h4'),
    oval('brown', 24, 13, 8, 7.5),
    oval('cream', 25, 14, 6.4, 5),
    line('cocoa', 2.8, 'M22.5 13l-2.5 2M28 13l2 2'),
    dots('ink', 1.1, '22.5,13 28,13'),
    oval('ink', 25.3, 15, 1.2, 1),
  ],
  otter: [
    line('cocoa', 4, 'M8 24Q3 27 0 22'),
    line('cocoa', 3.6, 'M11 25v5M23 25v5'),
    oval('brown', 15, 22, 10, 5.5),
    line('brown', 3.8, 'M8 25v5M20 25v5'),
    dots('cocoa', 2, '19,9 28,8.5'),
    oval('brown', 24, 14, 7.5, 6.5),
    oval('cream', 25.5, 17.5, 5.5, 3.4),
    dots('ink', 1.2, '22,13 28,13'),
    oval('ink', 25.5, 15.8, 1.5, 1),
  ],
  'black-cat': [
    line('coal', 3.2, 'M6 21Q0 19 2.5 11'),
    line('coal', 3.6, 'M7 24v6.5M11.5 24v6.5M18 24v6.5M22.5 24v6.5'),
    box('coal', 4, 17, 20, 10, 5),
    shape('coal', 'M13.5 12L14 1.5 21.5 7h1L30 1.5l.5 10.5z'),
    shape('pink', 'M15.5 8.5V4.8L19 7.5zM28.5 8.5V4.8L25 7.5z'),
    oval('coal', 22, 13.5, 9.2, 7.5),
    dots('yellow', 2.4, '19.5,13 27,13'),
    dots('ink', 1.1, '20,13 27.5,13'),
    oval('rose', 23.7, 16.8, 1.3, 1),
  ],
};
