import type { Thing } from '../../types.ts';
import { quadruped } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { eyes, head, type Part, tail } from '../parts.ts';
import { box, dots, line, oval, pair, shape, spikes } from '../shapes.ts';

interface Breed {
  fur: Paint;
  muzzle: Paint;
  ears: string;
  tail: string;
  coat?: string;
  face?: string;
}

function hound({ fur, muzzle, ears, tail: brush, coat = '', face = '' }: Breed): Part[] {
  return [
    tail([6, 20], brush),
    quadruped(fur, muzzle, [4, 17, 20, 10], 3.4, coat),
    head(oval(fur, 22, 13, 7.8, 6.8), ears, oval(muzzle, 24.5, 16.7, 5, 3), oval('ink', 25.5, 15.3, 1.7, 1.2), face),
    eyes(11.7, 20, 26.7),
  ];
}

const pricked = (paint: Paint): string =>
  pair(22, shape(paint, 'M14.5 11L15 0l6 7z'), shape('pink', 'M16.3 7.5V4L19 7z'));
const floppy = (paint: Paint): string => oval(paint, 14.7, 13, 2.8, 5.5) + oval(paint, 30, 11.5, 1.6, 4);
const bushy = (paint: Paint): string => line(paint, 4.6, 'M5 20Q0 21 0 26');
const TONGUE = box('rose', 23.7, 18.3, 2.8, 3.2, 1.2);

export const HOUNDS: Thing[] = [
  animal(
    'labrador',
    'trot',
    { vi: 'chó labrador' },
    hound({
      fur: 'sand',
      muzzle: 'cream',
      ears: floppy('tan'),
      tail: line('sand', 3.4, 'M6 20Q1 19 1 13'),
      coat: line('blue', 2.4, 'M16 19.5q3 3 7.5 1.5'),
      face: TONGUE,
    }),
  ),
  animal(
    'poodle',
    'trot',
    { vi: 'chó xù' },
    hound({
      fur: 'pink',
      muzzle: 'white',
      ears: dots('white', 3.3, '19,5 23,4 26,5.5 14,13 14,16.5'),
      tail: line('pink', 1.8, 'M6 20l-3-5') + oval('white', 2.5, 13, 3.2),
      coat: dots('white', 4, '7,21 19,22'),
    }),
  ),
  animal(
    'german-shepherd',
    'trot',
    { en: 'alsatian', vi: 'chó béc giê', scale: 1.1 },
    hound({
      fur: 'tan',
      muzzle: 'slate',
      ears: pricked('cocoa'),
      tail: bushy('coal'),
      coat: oval('coal', 11, 19.7, 6.5, 3.6),
      face: TONGUE,
    }),
  ),
  animal(
    'collie',
    'trot',
    { en: 'sheepdog, border collie', vi: 'chó chăn cừu' },
    hound({
      fur: 'slate',
      muzzle: 'white',
      ears: floppy('coal'),
      tail: bushy('slate') + oval('white', 0, 26, 2.3),
      coat: oval('white', 20, 22, 4.5),
      face: line('white', 2, 'M23.4 7v6') + TONGUE,
    }),
  ),
  animal(
    'chihuahua',
    'trot',
    { vi: 'chó chihuahua', scale: 0.8 },
    hound({
      fur: 'sand',
      muzzle: 'cream',
      ears: pair(22, shape('sand', 'M15 13L9 1l12 6z'), shape('pink', 'M15 9.5L12.3 4.5l5.5 3z')),
      tail: line('sand', 2, 'M6 20Q1 17 4 12'),
      coat: box('rose', 11, 17, 9, 9),
    }),
  ),
  animal(
    'bulldog',
    'trot',
    { vi: 'chó bun' },
    hound({
      fur: 'tan',
      muzzle: 'white',
      ears: dots('cocoa', 2.5, '15.5,7.5 28.5,7.5'),
      tail: line('tan', 3, 'M6 20l-2.5-2'),
      coat: oval('white', 19, 23, 5.5, 4.5),
      face:
        dots('white', 2.8, '19.5,18.5 28.5,18.5') +
        box('wine', 21, 18.3, 6.5, 2) +
        pair(24.2, spikes('cream', 20.5, 20, 1, 2.4, -3.4)),
    }),
  ),
  animal(
    'shiba',
    'trot',
    { en: 'shiba inu', vi: 'chó shiba' },
    hound({
      fur: 'orange',
      muzzle: 'cream',
      ears: pricked('orange'),
      tail: line('cream', 3.6, 'M6 19q-5-4 0-6 3 0 2.5 3'),
      coat: oval('cream', 20.5, 23, 3.5),
      face: oval('cream', 18.5, 16.5, 3, 2.2),
    }),
  ),
  animal(
    'coyote',
    'trot',
    { en: 'jackal', vi: 'sói đồng cỏ' },
    hound({
      fur: 'tan',
      muzzle: 'cream',
      ears: pricked('rust'),
      tail: bushy('grey') + oval('coal', 0, 26.5, 2.2),
      coat: oval('grey', 11, 19, 6.5, 2.6),
    }),
  ),
];
