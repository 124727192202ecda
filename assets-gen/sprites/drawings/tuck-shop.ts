import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const TUCK_SHOP: Record<string, string[]> = {
  'granola-bar': [
    box('tan', 9, 0, 14, 20, 2),
    dots('cocoa', 1.3, '13,4 19,7 14,11'),
    dots('cream', 1.3, '18,3 12,8 19,12'),
    shape('green', 'M7 14l5 2 4-2 4 2 5-2v18H7z'),
    box('yellow', 7, 21, 18, 5),
  ],
  cracker: [
    box('gold', 3, 3, 26, 26, 4),
    box('sand', 5, 5, 22, 22, 3),
    dots('brown', 1.3, '10,10 22,10 16,16 10,22 22,22'),
  ],
  pepperoni: [
    oval('wine', 16, 16, 15),
    oval('red', 16, 16, 12.5),
    dots('peach', 1.6, '11,9 20,10 8,17 15,16 24,18 13,24 20,23'),
  ],
  'roast-turkey': [
    oval('white', 16, 27, 16, 4),
    oval('brown', 14, 18, 12, 9),
    oval('tan', 10, 14, 5, 2.5),
    line('cream', 2.6, 'M22 15l6-7'),
    line('rust', 8, 'M17 21l5-5'),
    dots('cream', 2.2, '27,6 30,9'),
    dots('green', 2.4, '4,25 27,25'),
  ],
  'tater-tot': [
    box('orange', 1, 15, 14, 15, 4),
    box('orange', 17, 15, 14, 15, 4),
    box('gold', 9, 3, 14, 15, 4),
    dots('brown', 1.1, '6,22 10,26 22,21 26,25 14,8 18,12'),
  ],
  scone: [
    box('tan', 3, 19, 26, 11, 4),
    box('red', 2, 17, 28, 4, 2),
    box('white', 3, 13.5, 26, 4.5, 2),
    shape('tan', 'M3 14Q3 4 16 4t13 10z'),
    dots('cocoa', 1.3, '11,9 20,8 10,25 22,26'),
  ],
  eclair: [
    box('sand', 0, 13, 32, 14, 7),
    box('white', 1, 19, 30, 3),
    box('cocoa', 1, 10, 30, 8, 4),
    line('cream', 1.3, 'M8 11l2 5M15 11l2 5M22 11l2 5'),
  ],
  'banana-split': [
    dots('pink', 5.5, '8,15'),
    dots('brown', 5.5, '24,15'),
    dots('white', 6, '16,13'),
    dots('red', 2.4, '16,5.5'),
    line('yellow', 5, 'M2 16q14 10 28 0'),
    shape('sky', 'M1 22h30l-9 7H10z'),
  ],
  peppermint: [oval('white', 16, 16, 14), shape('red', 'M16 16V2l10 4zM16 16h14l-4 10zM16 16v14L6 26zM16 16H2L6 6z')],
  licorice: [line('slate', 4, 'M16 16c5 0 4-7-1-6-8 2-6 14 3 13 12-2 10-20-3-20C1 4-1 27 14 30')],
  caramel: [
    shape('gold', 'M3 11l8-7h18l-7 7z'),
    box('orange', 3, 11, 19, 18),
    shape('rust', 'M22 11l7-7v18l-7 7z'),
    line('cream', 2, 'M7 15v5'),
  ],
  'whipped-cream': [
    box('ice', 2, 21, 28, 10, 5),
    box('white', 3, 19, 26, 9, 4.5),
    box('cream', 7, 12, 18, 8, 4),
    shape('white', 'M10 14Q18 8 16 1q9 6 6 13z'),
  ],
  porridge: [
    line('silver', 2.6, 'M21 14l8-11'),
    oval('cream', 16, 16, 14, 6),
    dots('blue', 1.8, '11,13 16,15'),
    shape('rust', 'M0 17h32q-2 14-16 14T0 17'),
    box('sand', 2, 21, 28, 2.4),
  ],
};
