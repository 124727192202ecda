import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const KITCHENWARE: Record<string, string[]> = {
  fork: [
    line('silver', 2.6, 'M10.5 1.5v9M16 1.5v9M21.5 1.5v9'),
    shape('silver', 'M9.2 9h13.6q0 6-5 7v3h-3.6v-3q-5-1-5-7'),
    box('red', 13.4, 18, 5.2, 14, 2.5),
  ],
  cup: [
    line('sky', 3.6, 'M22 12c11-1 11 13 0 12'),
    shape('sky', 'M2 6h22v19q0 6-6 6H8q-6 0-6-6z'),
    oval('ice', 13, 6, 11, 3),
    oval('cocoa', 13, 6.3, 8.5, 1.8),
    box('white', 2, 22, 22, 3),
  ],
  bowl: [
    shape('white', 'M0 12h32q0 14-10 17v2H10v-2Q0 26 0 12'),
    line('blue', 2.6, 'M3.5 20q12.5 5 25 0'),
    oval('silver', 16, 12, 16, 3.6),
    oval('grey', 16, 12.4, 13, 2),
  ],
  'frying-pan': [
    line('brown', 4.4, 'M21 11l9-9'),
    oval('grey', 13, 19, 13),
    oval('coal', 13, 19, 10.4),
    line('slate', 2, 'M6.5 18q1-5 6-6'),
  ],
  'cooking-pot': [
    line('coal', 3, 'M1 17h30'),
    box('red', 4, 13, 24, 18, 4),
    shape('silver', 'M3 14q13-10 26 0z'),
    oval('coal', 16, 7.5, 3, 2.4),
    box('white', 4, 23, 24, 2.6),
  ],
  kettle: [
    line('coal', 2.8, 'M7 14C5-1 23-1 21 14'),
    line('silver', 4.4, 'M22 24l7.5-10'),
    shape('silver', 'M2 29q0-19 12-19t12 19z'),
    box('slate', 2, 28, 24, 3.4, 1),
    oval('red', 14, 9.5, 2.2),
    line('white', 2.2, 'M7 23q0-6 4-8'),
  ],
  bottle: [
    shape('ice', 'M13 3h6v4q5 2 5 7v16q0 2-2 2H10q-2 0-2-2V14q0-5 5-7z'),
    box('blue', 12, 0, 8, 4, 1),
    box('sky', 8, 13, 16, 18, 1),
    box('white', 8, 17, 16, 7),
  ],
  'rice-cooker': [
    box('white', 2, 10, 28, 20, 7),
    shape('rose', 'M2 15q0-9 14-9t14 9z'),
    box('slate', 12, 3, 8, 3.4, 1),
    box('slate', 11, 19, 10, 8, 1),
    oval('orange', 16, 23, 2),
    pair(16, box('slate', 6, 29, 4, 3)),
  ],
  cauldron: [
    dots('lime', 3, '11,9 17,7 22,9 13,2'),
    oval('coal', 16, 20, 14, 11),
    box('slate', 2, 9, 28, 4.4, 2),
    pair(16, box('coal', 6, 27, 4, 5)),
    line('slate', 2, 'M6 19q0 4 3 6'),
  ],
};
