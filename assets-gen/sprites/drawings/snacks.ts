import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const SNACKS: Record<string, string[]> = {
  popsicle: [
    box('sand', 14, 22, 4, 10, 2),
    box('red', 8, 0, 16, 24, 7),
    box('orange', 8, 9, 16, 8),
    box('yellow', 8, 16, 16, 8, 1),
    line('pink', 2, 'M12 4v3'),
  ],
  marshmallow: [box('pink', 4, 7, 24, 23, 6), box('white', 4, 6, 24, 16, 5), oval('cream', 16, 8, 11, 4)],
  'gummy-bear': [
    pair(16, oval('red', 9.5, 3.5, 3.5)),
    oval('red', 16, 9, 8.5, 7),
    oval('red', 16, 22, 8, 9),
    pair(16, oval('red', 7, 17.5, 3.5, 3)),
    pair(16, oval('red', 9.5, 28.5, 4.5, 3.5)),
    oval('pink', 16, 22, 4, 5),
    pair(16, box('ink', 12, 6.7, 1.4, 2.7)),
    oval('pink', 16, 12, 2.4, 1.6),
  ],
  'candy-cane': [
    line('white', 6.4, 'M21 29V10a6.5 6.5 0 0 0-13 0v2'),
    shape(
      'red',
      'M17.8 26l6.4-3v4l-6.4 3zM17.8 18l6.4-3v4l-6.4 3zM17.8 10l5.4-4 1 5-6.4 3zM13 .4h5l-2 6.4h-2zM5 7l3-3.5 4 4.5-.8 3z',
    ),
  ],
  'cotton-candy': [
    shape('cream', 'M13 18h6l-2 14h-2z'),
    dots('pink', 6.5, '10,9 17,6.5 22,11 12,15 19,16'),
    line('white', 1.8, 'M8 9q2-4 6-3M15 15q4 1 6-3'),
  ],
  'jelly-bean': [
    line('green', 9, 'M21 6q6 3 6 10'),
    line('yellow', 9, 'M5 13q2-6 8-7'),
    line('rose', 10, 'M7 24q7 5 15 1'),
    line('pink', 2, 'M8 22.5l4 1.5'),
  ],
  jelly: [
    oval('white', 16, 29, 16, 3),
    shape('red', 'M3 28L7 9q1-4 9-4t9 4l4 19z'),
    line('rose', 2.4, 'M11 10L9 26M21 10l2 16'),
    oval('pink', 16, 7.5, 6, 1.8),
  ],
  'gingerbread-man': [
    line('brown', 7, 'M5 16h22M16 16v5M15 21l-5 7.5M17 21l5 7.5'),
    oval('brown', 16, 7.5, 7.5),
    pair(16, box('ink', 12.3, 5, 2.2, 2.8)),
    line('white', 1.4, 'M13 10q3 2.4 6 0M5.5 14v4M26.5 14v4'),
    dots('red', 1.5, '16,17'),
    dots('green', 1.5, '16,21.5'),
  ],
  jam: [
    box('wine', 5, 8, 22, 23, 5),
    box('white', 4, 3, 24, 6, 1.5),
    line('red', 3, 'M8 4.5v3M16 4.5v3M24 4.5v3'),
    box('cream', 9, 15, 14, 10, 2),
    oval('red', 16, 20, 3),
  ],
  'easter-egg': [
    shape('lilac', 'M16 0c8 0 12 13 12 20a12 12 0 0 1-24 0C4 13 8 0 16 0'),
    line('yellow', 3, 'M6 17l5-3 5 3 5-3 5 3'),
    dots('white', 1.9, '10,24 16,26 22,24'),
    line('rose', 2.6, 'M10.5 8h11'),
  ],
  donut: [
    line('tan', 10.5, 'M16 6.5a10.5 10 0 1 0 .01 0'),
    line('pink', 8.6, 'M16 5.6a10.2 9.3 0 1 0 .01 0'),
    line('white', 1.8, 'M8 9l2-1M24 19l1-2'),
    line('rose', 1.8, 'M20 6l2 1M9 21l2 1'),
    line('yellow', 1.8, 'M26 11v2M16 24h2'),
    line('sky', 1.8, 'M5.5 14v2'),
  ],
  honey: [
    oval('orange', 16, 20, 13.5, 11.5),
    box('brown', 7, 5, 18, 6, 2),
    shape('yellow', 'M7 8h18v6q-2 4-4 0q-2 8-5 1q-3 3-4-1q-3 3-5-1z'),
    box('cream', 10, 21, 12, 6, 1.5),
  ],
  pie: [
    shape('silver', 'M1 19h30l-4 10H5z'),
    shape('tan', 'M2 19Q4 6 16 6t14 13z'),
    line('wine', 2.2, 'M10 12l-1.5 3M16 10.5v4M22 12l1.5 3'),
    dots('sand', 3, '3,19.5 8.2,19.5 13.4,19.5 18.6,19.5 23.8,19.5 29,19.5'),
  ],
};
