import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const SKY_AND_EARTH: Record<string, string[]> = {
  cloud: [
    dots('ice', 5.5, '5.5,21 13,23 20,23 26.5,21'),
    dots('white', 5.3, '5.5,19 26.5,19 16,20'),
    oval('white', 12, 12, 7),
    oval('white', 22, 13.5, 5),
  ],
  'rain-cloud': [
    line('sky', 2.4, 'M8 25l-2 5M17 25l-2 5M26 25l-2 5'),
    box('grey', 0, 11, 32, 11, 5.5),
    oval('silver', 13, 10, 8.5),
    oval('silver', 22, 11, 6),
  ],
  snowflake: [0, 60, 120]
    .map(
      (angle) =>
        `<g transform="rotate(${angle} 16 16)">${line('white', 2.4, 'M16 1v30M12 4l4 4 4-4M12 28l4-4 4 4')}</g>`,
    )
    .concat(oval('ice', 16, 16, 4)),
  'paw-print': [
    dots('brown', 4, '4,14 11.5,6 20.5,6 28,14'),
    shape('brown', 'M16 13c6 0 14 14 8 17l-8-1-8 1C2 27 10 13 16 13'),
  ],
  nest: [
    oval('cocoa', 16, 18, 15, 5),
    oval('ice', 10, 14, 4, 5.5),
    oval('ice', 22, 14, 4, 5.5),
    oval('white', 16, 13, 4, 6),
    shape('brown', 'M0 18h32q-2 12-16 12T0 18'),
    line('sand', 1.4, 'M3 20l11 3M16 21l12-1M9 26l14-1'),
  ],
  'black-hole': [
    oval('violet', 16, 16, 12.5),
    oval('gold', 16, 16, 10),
    oval('ink', 16, 16, 8),
    line('orange', 2.8, 'M1 21Q18 22 31 12'),
  ],
  mars: [
    oval('rust', 16, 16, 15),
    oval('white', 16, 3, 6, 2),
    dots('wine', 3, '9,14 21,22'),
    dots('orange', 2.4, '22,10 11,24'),
  ],
  jupiter: [
    oval('sand', 16, 16, 15),
    line('rust', 3, 'M5 9h22M2.5 16h27'),
    line('cream', 3, 'M5 23h22'),
    oval('red', 21, 22, 4, 2.8),
  ],
  fossil: [box('grey', 1, 3, 30, 27, 8), line('cream', 2.8, 'M16 17c4 0 3-6-1-5-7 2-4 12 3 11 9-2 8-16-2-16Q8 7 6 14')],
};
