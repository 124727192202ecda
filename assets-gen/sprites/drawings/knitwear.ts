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
};
