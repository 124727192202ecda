import type { Thing } from '../../types.ts';
import { twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { bigEyes, body, eyes, flapping, head, type Part, tail, wing } from '../parts.ts';
import { dots, line, oval, shape } from '../shapes.ts';

/** A round little flier, with `markings` on its head. */
function songbird(coat: Paint, wings: Paint, breast: Paint, ...markings: string[]): Part[] {
  return [
    tail([9, 23], shape(wings, 'M10 21L0 17l2 4-2 3 10 3z')),
    twoLegs('tan', 'tan', 28, 1.6, 13, 18),
    body(oval(coat, 16, 22.5, 9.5, 7), oval(breast, 20.5, 23.7, 5.7, 5.3)),
    head(oval(coat, 21, 15.5, 7), ...markings),
    wing([13, 21], shape(wings, 'M17.5 22Q17 11 5 8q-1 4 2 6-2 2 1 4 0 4 9.5 4z')),
    eyes(15, 23.3),
  ];
}

const beak = (paint: Paint, length = 6): string => shape(paint, `M26.5 14l${length} 2.5-${length} 2.7z`);
const crest = (paint: Paint): string => shape(paint, 'M16 12L14 3l5 3 1-3 5 7z');
const hook = (paint: Paint): string => shape(paint, 'M26 13q7 0 5.5 8L26 18z');
const SMALL = 0.9;

export const SONGBIRDS: Thing[] = [
  animal(
    'robin',
    'flap',
    { vi: 'chim cổ đỏ', scale: SMALL },
    songbird('brown', 'cocoa', 'orange', oval('orange', 23.5, 17.5, 4.5, 5), beak('gold')),
  ),
  animal(
    'sparrow',
    'flap',
    { vi: 'chim sẻ', scale: SMALL },
    songbird(
      'tan',
      'cocoa',
      'cream',
      shape('cocoa', 'M14.5 13q6-9 13 0z'),
      oval('white', 20, 19, 3.5, 2.3),
      beak('coal', 4.5),
    ),
  ),
  animal(
    'cardinal',
    'flap',
    { vi: 'chim hồng y', scale: SMALL },
    songbird('red', 'wine', 'red', crest('red'), oval('coal', 26, 18.5, 2.3, 3), beak('gold')),
  ),
  animal(
    'blue-jay',
    'flap',
    { en: 'bluejay', vi: 'chim giẻ cùi', scale: SMALL },
    songbird('blue', 'navy', 'white', crest('blue'), oval('white', 23.3, 17, 4.4), beak('coal')),
  ),
  animal('canary', 'flap', { vi: 'hoàng yến', scale: SMALL }, songbird('yellow', 'gold', 'cream', beak('orange', 4.5))),
  animal(
    'kingfisher',
    'flap',
    { vi: 'chim bói cá', scale: SMALL },
    songbird('teal', 'blue', 'orange', oval('white', 19, 19.5, 3, 1.7), beak('coal', 10)),
  ),
  animal(
    'budgie',
    'flap',
    { en: 'budgerigar, parakeet', vi: 'yến phụng', scale: SMALL },
    songbird('lime', 'forest', 'green', oval('yellow', 22, 15, 6), dots('blue', 1.2, '21,19.5'), hook('orange')),
  ),
  animal(
    'cockatoo',
    'flap',
    { en: 'cockatiel', vi: 'vẹt mào' },
    songbird('white', 'silver', 'white', crest('yellow'), dots('peach', 1.6, '21,19'), hook('slate')),
  ),
  animal(
    'dove',
    'flap',
    { vi: 'bồ câu trắng' },
    songbird(
      'white',
      'ice',
      'white',
      line('forest', 1.3, 'M30 17l1 7'),
      dots('green', 1.7, '28.7,22 33,21 31.5,25.5'),
      beak('pink', 5),
    ),
  ),
  animal('hawk', 'flap', { en: 'falcon', vi: 'diều hâu, chim ưng, chim cắt' }, [
    tail([8, 23], shape('rust', 'M10 20L-2 21l2 6 10-1z')),
    twoLegs('gold', 'gold', 28, 1.8, 13, 18),
    body(oval('brown', 16, 22, 10, 6.5), oval('cream', 20, 24, 6, 4), dots('cocoa', 0.9, '18,24 21,26 23,23')),
    head(oval('brown', 23, 15, 6), oval('cream', 24, 18.5, 4, 2.5), shape('gold', 'M27 12.5q7 1 5.5 8L27 18z')),
    wing([13, 21], shape('cocoa', 'M19 21Q19 7 0 2l3 6-3 1 5 4-2 2 7 6z'), line('tan', 1.5, 'M7 9l8 7')),
    bigEyes('yellow', 14.3, 24),
  ]),
  animal('goose', 'walk', { vi: 'ngỗng', scale: 1.1 }, [
    tail([7, 20], shape('silver', 'M9 18L1 15l4 9z')),
    twoLegs('orange', 'orange', 26, 1.8, 12, 17),
    body(line('white', 4.6, 'M21 20V8'), oval('white', 14.5, 21, 9.5, 6)),
    flapping([17, 20], 35, oval('silver', 12.5, 20.5, 6, 3.3)),
    head(oval('white', 22, 6.5, 4.7, 4.3), shape('orange', 'M25.5 4.5l6.5 3.5-6.5 1.7z')),
    eyes(6, 22.7),
  ]),
  animal('emu', 'walk', { vi: 'đà điểu emu', scale: 1.2 }, [
    twoLegs('slate', 'slate', 22, 1.9, 11, 16),
    tail([8, 17], shape('cocoa', 'M9 13Q1 14 1 24l4-3 1 3 4-4z')),
    body(
      line('sky', 3, 'M20 16q2-2 1.5-10'),
      oval('brown', 13, 17.5, 8.5, 6),
      line('cocoa', 1.2, 'M10 16l-1 4M14 17l-1 4'),
    ),
    head(oval('slate', 21.5, 2, 3, 1.7), oval('sky', 22, 5, 4.2, 3.6), shape('coal', 'M25 4l5 2-5 1.7z')),
    eyes(4.7, 22.7),
  ]),
  animal('heron', 'walk', { en: 'egret', vi: 'diệc', scale: 1.25 }, [
    twoLegs('gold', 'gold', 21, 1.5, 11, 15),
    body(line('white', 3, 'M18 16q5-2 1-6t1-5'), shape('grey', 'M2 22Q7 11 16 12q7 7-3 10z')),
    flapping([15, 15], 30, shape('slate', 'M15 14L4 21q11 1 11-7z')),
    head(line('coal', 1.4, 'M20 1.5l-6 1'), oval('white', 21, 4.5, 3.8, 3.3), shape('gold', 'M24 3.3l9 2.2-9 1.3z')),
    eyes(4.3, 21.7),
  ]),
];
