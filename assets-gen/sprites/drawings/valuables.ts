import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const VALUABLES: Record<string, string[]> = {
  coin: [
    oval('orange', 16, 16, 14, 15),
    oval('gold', 15.3, 15.3, 13, 14),
    oval('yellow', 15.5, 15.5, 9.5, 10.5),
    box('orange', 13.5, 9, 4.5, 13, 1.5),
  ],
  'treasure-chest': [
    shape('brown', 'M1 30V13q0-8 8-8h14q8 0 8 8v17z'),
    box('cocoa', 1, 16, 30, 14),
    pair(16, box('gold', 4, 5.5, 4, 24.5)),
    box('gold', 1, 14.5, 30, 3),
    box('yellow', 12.5, 13, 7, 9, 1),
    box('ink', 15, 16.5, 2, 3.4),
  ],
  pearl: [oval('lilac', 16, 16, 14), oval('pink', 15.5, 15, 13, 12.5), oval('white', 14, 13, 10.5)],
  'gold-bar': [
    shape('orange', 'M0 27l4-11h24l4 11z'),
    shape('gold', 'M1 25l3-9h24l3 9z'),
    shape('yellow', 'M4 16l4-7h16l4 7z'),
    line('white', 2, 'M10 12.5h6'),
  ],
  ruby: [
    shape('wine', 'M10 2h12l7 7v14l-7 7H10l-7-7V9z'),
    shape('red', 'M10 2h12l7 7L3 23V9z'),
    box('rose', 10, 9, 12, 14, 2),
    line('white', 2.4, 'M8 10l3.5-3.5'),
  ],
  emerald: [
    shape('forest', 'M16 0l11 8v16l-11 8-11-8V8z'),
    shape('green', 'M16 0l11 8L5 24V8z'),
    shape('mint', 'M16 7l6 4v10l-6 4-6-4V11z'),
    line('white', 2.2, 'M9 9.5l4-3'),
  ],
  sapphire: [
    shape('navy', 'M16 0l14 16-14 16L2 16z'),
    shape('blue', 'M16 0l14 16H2z'),
    shape('sky', 'M16 8l7 8-7 8-7-8z'),
    line('white', 2.2, 'M10 12l4-5'),
  ],
  crystal: [
    pair(16, shape('violet', 'M12 31L2 20l-1-8 7 3 8 12z')),
    shape('lilac', 'M16 0l6 8-2 23h-8L10 8z'),
    shape('violet', 'M16 0l6 8-2 23h-4z'),
    line('white', 1.8, 'M13.5 9v7'),
  ],
  potion: [
    box('brown', 13, 0, 6, 5, 1),
    box('ice', 12, 4, 8, 9),
    oval('ice', 16, 21, 11.5, 11),
    shape('rose', 'M6.5 18h19a9.6 9.6 0 1 1-19 0'),
    dots('white', 1.5, '12,22 19,25'),
  ],
  'piggy-bank': [
    oval('gold', 14, 6, 4),
    pair(16, box('pink', 8, 25, 5, 6)),
    oval('pink', 15, 18, 14, 10),
    shape('rose', 'M20 11l4-6 3 8z'),
    box('rose', 27, 15, 5, 7, 2),
    box('wine', 10, 9.5, 8, 2),
    box('ink', 22.5, 14, 2.2, 3),
  ],
  horseshoe: [line('silver', 6, 'M8 4C-2 36 34 36 24 4'), dots('slate', 1.1, '7,11 7.5,20 16,28 24.5,20 25,11')],
  'treasure-map': [
    shape('sand', 'M1 5l10 2 10-3 10 2v22l-10-2-10 3-10-2z'),
    shape('tan', 'M11 7l10-3v22l-10 3z'),
    dots('cocoa', 1.2, '5,22 9,19 13,20 17,17'),
    line('red', 2.8, 'M21 10l6.5 6.5M27.5 10L21 16.5'),
  ],
  necklace: [
    line('gold', 2.6, 'M16 21C-2 12 4 2 16 2s18 10 0 19'),
    dots('white', 2.2, '6,11 10,17 22,17 26,11'),
    shape('red', 'M16 19l6 6-6 7-6-7z'),
    oval('pink', 15, 24, 1.6),
  ],
};
