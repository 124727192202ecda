import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const GREENGROCERY: Record<string, string[]> = {
  celery: [
    dots('green', 4.5, '8,6 16,4.5 24,6'),
    line('lime', 5, 'M9 10l4 19M16 9v20M23 10l-4 19'),
    line('mint', 1.3, 'M12 12l2.5 18M20 12l-2.5 18'),
  ],
  asparagus: [
    line('green', 4.6, 'M9 9l2 21M16 7v23M23 9l-2 21'),
    oval('forest', 8.6, 7, 3, 5),
    oval('forest', 16, 5, 3, 5),
    oval('forest', 23.4, 7, 3, 5),
    box('red', 7, 21, 18, 3),
  ],
  leek: [
    line('forest', 5, 'M16 16L8 3M16 16l8-13'),
    line('green', 5, 'M16 16V3'),
    box('lime', 11.5, 13, 9, 7),
    box('white', 11.5, 19, 9, 13, 3),
  ],
  spinach: [
    line('lime', 2.4, 'M16 31L9 17M16 31l7-14M16 31V14'),
    oval('forest', 7, 14, 6.5, 8),
    oval('forest', 25, 14, 6.5, 8),
    oval('green', 16, 10, 7, 9.5),
    line('lime', 1.4, 'M16 6v14'),
  ],
  'rice-plant': [
    line('green', 2.6, 'M14 31Q12 20 4 16M15 31V12M17 31q3-9 11-9'),
    line('lime', 2.4, 'M16 31q0-24 7-26M14 31Q14 8 9 5'),
    dots('gold', 2.6, '21,5 25,5 28,8.5 29,13 10,5 6,4.5 3.5,8 3,12'),
  ],
  artichoke: [
    box('forest', 13.5, 24, 5, 8),
    oval('lilac', 16, 7, 5, 6),
    oval('lime', 11, 12, 5, 6),
    oval('lime', 21, 12, 5, 6),
    oval('green', 16, 15, 5, 6),
    oval('forest', 8.5, 19, 5.5, 6),
    oval('forest', 23.5, 19, 5.5, 6),
    oval('lime', 16, 22, 5.5, 5),
  ],
  sugarcane: [
    line('green', 2.8, 'M11 11Q8 3 2 5M11 11l3-9M21 11q3-8 9-6M21 11l-2-9'),
    line('lilac', 6, 'M11 12v17M21 12v17'),
    line('sand', 1.8, 'M8.5 17h5M8.5 24h5M18.5 15h5M18.5 22h5'),
  ],
  'water-spinach': [
    line('lime', 2.6, 'M13 31L7 13M16 31V12M19 31l6-18'),
    shape('green', 'M3 2l9 12-10 3zM29 2l1 15-10-3z'),
    shape('forest', 'M16 0l5 15H11z'),
    box('sand', 11, 24, 10, 3),
  ],
  kale: [
    dots('forest', 5.5, '16,6 9,10 23,10 7,17 25,17 12,21 20,21 16,14'),
    line('mint', 2, 'M16 31V8M16 22l-7-6M16 22l7-6'),
  ],
  cassava: [
    line('brown', 8, 'M15 8Q7 16 6 27M17 8q8 8 9 19'),
    line('forest', 3, 'M16 8V2'),
    dots('white', 3, '6,27 26,27'),
  ],
  parsnip: [
    line('green', 3, 'M16 11L10 2M16 11V2M16 11l6-9'),
    shape('sand', 'M8 12q8-5 16 0l-8 20z'),
    line('brown', 1.2, 'M11 16h5M16 21h3'),
  ],
  'bitter-melon': [
    line('forest', 2.6, 'M24 8l5-5'),
    line('green', 12, 'M8 24L22 10'),
    dots('lime', 1.9, '6,22 11,17 16,12 21,8 10,26 15,21 20,16 24,12'),
  ],
  gourd: [
    line('forest', 2.6, 'M16 6q0-4 4-4'),
    oval('lime', 16, 10, 6, 6),
    oval('lime', 16, 22, 10.5, 9.5),
    line('green', 1.6, 'M21 17q4 6-1 11'),
  ],
  zucchini: [
    line('sand', 4, 'M24 8l4-4'),
    line('forest', 12, 'M7 25L22 10'),
    line('lime', 1.4, 'M5 23L19 9M9 27l14-14'),
  ],
  'green-bean': [
    line('green', 5, 'M7 4q-3 16 9 25'),
    line('lime', 5, 'M15 3q-2 15 12 22'),
    line('forest', 2, 'M7 4l4-3 4 2'),
  ],
  grapefruit: [
    oval('gold', 16, 16, 15),
    oval('cream', 16, 16, 12.7),
    oval('rose', 16, 16, 11),
    line('cream', 1.3, 'M16 5v22M6.5 10.5l19 11M25.5 10.5l-19 11'),
  ],
  pomegranate: [
    shape('wine', 'M12 8l-1-7 3 2 2-3 2 3 3-2-1 7z'),
    oval('red', 16, 19, 13.5, 13),
    oval('cream', 19, 21, 7.5),
    dots('wine', 1.9, '16,18 21,17.5 23,22 18.5,22 19,26 14.5,23'),
  ],
  apricot: [
    oval('green', 22, 4, 5, 2.6),
    oval('orange', 16, 19, 13),
    oval('gold', 11, 15, 4, 5),
    line('rust', 1.4, 'M16 7q6 11 1 23'),
  ],
  fig: [
    line('green', 3, 'M16 6l1-5'),
    shape('plum', 'M13 5h6c1 7 10 8 10 16 0 14-26 14-26 0 0-8 9-9 10-16'),
    oval('cream', 16, 22, 8.5, 7.5),
    oval('rose', 16, 22, 6.5, 5.7),
  ],
  guava: [
    oval('forest', 22, 4, 5, 2.6),
    oval('lime', 16, 18, 13.5),
    oval('pink', 16, 18, 10),
    dots('cream', 1.2, '16,13 21,17 19,23 13,23 11,17'),
  ],
  bean: [line('wine', 14, 'M10 9q-3 14 12 15'), line('rose', 2.4, 'M7 8q-1 4 0 8'), oval('cream', 16.5, 15.5, 2)],
  almond: [
    shape('brown', 'M16 0c16 16 13 31 0 31S0 16 16 0'),
    line('tan', 1.4, 'M16 7v20M12 12q-4 8-1 14M20 12q4 8 1 14'),
  ],
  walnut: [
    oval('tan', 16, 17, 13, 14),
    line('cocoa', 1.8, 'M16 3v28'),
    line('brown', 1.6, 'M11 8q-6 4 0 7-7 4 0 10M21 8q6 4 0 7 7 4 0 10'),
  ],
  raisin: [
    oval('plum', 16, 17, 11, 14),
    dots('plum', 4, '8,12 24,21 9,24'),
    line('violet', 1.6, 'M12 8q3 5-1 9t1 9M20 8q-3 6 1 9t-2 9'),
  ],
};
