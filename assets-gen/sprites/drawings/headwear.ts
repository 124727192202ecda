import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const HEADWEAR: Record<string, string[]> = {
  'conical-hat': [
    line('rose', 1.8, 'M8 22q8 14 16 0'),
    shape('sand', 'M16 5l17 17q-17 5-34 0z'),
    line('tan', 1.4, 'M10 12.5q6 2 12 0M5 18q11 3 22 0'),
  ],
  button: [oval('blue', 16, 16, 14.5), oval('sky', 16, 16, 11), dots('navy', 2.2, '12,12 20,12 12,20 20,20')],
  belt: [
    box('brown', 0, 12, 32, 9, 2),
    line('gold', 2.6, 'M10 11h10v11H10zM15 16.5h6'),
    dots('cocoa', 1.1, '25,16.5 29,16.5'),
  ],
  hat: [
    oval('sand', 16, 23, 16, 5),
    box('gold', 7, 8, 18, 15, 7),
    box('rose', 7, 17, 18, 4.5),
    dots('white', 2.8, '22,19'),
  ],
};
