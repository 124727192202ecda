import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

export const DESSERTS: Record<string, string[]> = {
  yogurt: [
    line('sky', 2.6, 'M19 11l6-9'),
    shape('white', 'M5 11h22l-3 20H8z'),
    box('silver', 3, 9, 26, 3, 1),
    shape('pink', 'M6 17h20l-1.4 9H7.4z'),
    oval('red', 16, 21.5, 3),
  ],
  milkshake: [
    line('sky', 2.2, 'M19 9l4-8'),
    dots('white', 4, '12,9 20,9 16,6'),
    oval('red', 15, 2.5, 2.2),
    shape('pink', 'M8 11h16l-4 16h-8z'),
    box('ice', 14, 26, 4, 4),
    box('ice', 9, 29.5, 14, 2.5),
  ],
  lemonade: [
    line('red', 2.2, 'M14 12L10 1'),
    oval('gold', 24, 8, 5.5),
    oval('cream', 24, 8, 3.2),
    shape('ice', 'M6 7h19l-2 25H8z'),
    shape('yellow', 'M6.4 12h18.2L23 30H8z'),
    box('white', 11, 15, 5, 5, 1),
  ],
  brownie: [
    shape('cocoa', 'M1 13l13 5 17-6v12l-17 6-13-5z'),
    shape('brown', 'M1 13l17-6 13 5-17 6z'),
    dots('sand', 1.3, '12,12 20,12 7,21 21,22'),
  ],
  macaron: [
    box('pink', 2, 7, 28, 10, 5),
    box('pink', 2, 19, 28, 10, 5),
    box('white', 3, 16, 26, 4),
    line('rose', 2, 'M3 15.5h26M3 21h26'),
  ],
  'bubble-gum': [
    shape('red', 'M9 20h14l3 12H6z'),
    oval('ice', 16, 12, 11),
    box('red', 11, 0, 10, 3, 1),
    dots('rose', 2.8, '11,16 19,8'),
    dots('gold', 2.8, '17,18 11,9'),
    dots('blue', 2.8, '22,14'),
    dots('green', 2.6, '16,13'),
    box('silver', 13, 25, 6, 5, 1),
  ],
  'cinnamon-roll': [
    oval('tan', 16, 17, 15, 13),
    line('cocoa', 2.2, 'M16 17c4-2 1-6-3-4s-3 10 4 10s11-12 2-15S2 14 6 22'),
    line('white', 1.8, 'M9 9l12 15'),
  ],
};
