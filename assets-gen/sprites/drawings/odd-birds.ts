import { dots, line, oval, shape } from '../rigs/shapes.ts';

export const ODD_BIRDS: Record<string, string[]> = {
  turkey: [
    dots('rust', 5, '5,18 6,10 12,5.5'),
    dots('gold', 3, '7,18 8,12 13,8.5'),
    line('orange', 2, 'M14 25v6h2M19 25v6h2'),
    oval('cocoa', 16, 19.5, 9.5, 7.5),
    oval('brown', 14, 19.5, 5, 3.6),
    line('peach', 4.4, 'M23 17l1-8'),
    oval('peach', 24.5, 8, 4.4),
    shape('gold', 'M28 6.5l4.5 2.5-4.5 2z'),
    oval('red', 27, 13, 1.8, 3),
    oval('ink', 25.3, 7.3, 1.2),
  ],
};
