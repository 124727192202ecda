import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const LUNCHES: Record<string, string[]> = {
  macaroni: [
    oval('gold', 16, 15, 14, 8),
    line('yellow', 3, 'M6 14q1-4 5-3M14 10q4-3 6 1M22 14q3-2 4 1M13 16q3-3 5 0'),
    shape('teal', 'M1 17h30q-1 13-15 13T1 17'),
  ],
  omelette: [
    oval('white', 16, 23, 16, 6),
    shape('yellow', 'M3 23q1-14 13-14t13 14q-13 4-26 0'),
    line('red', 2, 'M9 18l4-4 3 5 4-5 3 4'),
  ],
  nachos: [
    shape('gold', 'M2 19L7 5l9 12zM17 18l9-13 5 14z'),
    shape('yellow', 'M8 20l8-17 8 17z'),
    dots('red', 1.8, '13,15 22,14'),
    dots('green', 1.6, '18,11'),
    shape('rust', 'M0 19h32l-5 11H5z'),
  ],
  lasagna: [
    box('sand', 2, 10, 28, 19, 1),
    line('red', 3, 'M3.5 16h25M3.5 23h25'),
    shape('yellow', 'M2 8h28v6l-5-1-4 4-4-4H2z'),
    oval('green', 15, 7.5, 4, 2),
  ],
  tofu: [
    shape('cream', 'M2 12l13 5 15-5v13l-15 5-13-5z'),
    shape('white', 'M2 12l15-5 13 5-15 5z'),
    shape('sand', 'M15 17l15-5v13l-15 5z'),
    dots('green', 1.5, '14,11 19,12'),
  ],
  'banh-xeo': [
    oval('green', 16, 24, 16, 5.5),
    line('white', 1.8, 'M7 23l-2 3M14 23v4M22 23l2 3'),
    shape('gold', 'M1 23q1-16 15-16t15 16z'),
    line('rose', 3, 'M9 17q2-4 5-1M19 15q3-2 4 2'),
    dots('green', 1.1, '16,11 16,20'),
  ],
};
