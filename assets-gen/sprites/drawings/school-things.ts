import { box, line, oval, pair, shape, spikes } from '../rigs/shapes.ts';

export const SCHOOL_THINGS: Record<string, string[]> = {
  marker: [line('violet', 3.4, 'M3 29l5-5'), line('white', 8, 'M10 22l10-10'), line('violet', 8.6, 'M20 12l7-7')],
  glue: [
    shape('orange', 'M15 0h2l3 9h-8z'),
    box('white', 7, 9, 18, 23, 4),
    box('blue', 7, 16, 18, 10),
    oval('white', 16, 21, 3),
  ],
  binoculars: [
    box('slate', 11, 11, 10, 6),
    pair(16, shape('coal', 'M6 5h6l3 18H1z')),
    pair(16, oval('slate', 8, 23, 7.4)),
    pair(16, oval('sky', 8, 23, 4.8)),
  ],
  drill: [
    line('silver', 2.2, 'M24 10h8'),
    box('coal', 20, 7, 5, 6),
    box('gold', 1, 4, 20, 11, 4),
    shape('gold', 'M6 14h8l-2 12H4z'),
    box('coal', 2, 25, 14, 6, 1),
    box('red', 13, 15, 3, 4),
  ],
  chainsaw: [
    spikes('slate', 14, 14, 5, 3.4, -3),
    spikes('slate', 14, 22, 5, 3.4, 3),
    box('silver', 12, 14, 20, 8, 4),
    line('coal', 2.2, 'M4 14q3-10 9 0'),
    box('orange', 0, 13, 15, 12, 3),
    oval('coal', 7, 19, 2.6),
  ],
};
