import type { Thing } from '../../types.ts';
import { quadruped } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { eyes, group, head, type Part, tail, wing } from '../parts.ts';
import { box, line, oval, shape } from '../shapes.ts';

/** A pony's body and head; the mane and tail are each species' own. */
function pony(coat: Paint, hoof: Paint, muzzle: Paint, ...markings: string[]): Part {
  return group(
    quadruped(coat, hoof, [4, 16, 19, 9.5], 3, shape(coat, 'M14 18l4-11 7 3-2 11z'), ...markings),
    head(
      shape(coat, 'M18.5 7L19 .5 23 5z'),
      oval(coat, 23, 9, 5.7, 5),
      shape(coat, 'M25 4.5L31 9l-2 6-7-1.5z'),
      oval(muzzle, 29.3, 12, 3.1, 3.2),
    ),
    eyes(9, 24.3),
  );
}

export const HORSES: Thing[] = [
  animal('horse', 'trot', { en: 'pony, foal, stallion, mare', vi: 'ngựa, ngựa con', emoji: '🐎', scale: 1.15 }, [
    tail([5, 18], line('coal', 3.5, 'M5 18Q0 16 .5 25')),
    pony('brown', 'coal', 'sand'),
    head(line('coal', 3.4, 'M24 4q-6-1-7.5 6l-2 5'), shape('brown', 'M19 7l.5-7L23 6z')),
  ]),
  animal('unicorn', 'trot', { vi: 'kỳ lân, ngựa một sừng', emoji: '🦄', scale: 1.2 }, [
    tail([5, 18], line('rose', 3.4, 'M5 18Q-1 14-.5 24'), line('sky', 2, 'M4 19q-3 0-2 7')),
    pony('white', 'lilac', 'pink', oval('gold', 9, 20, 1.4)),
    head(
      shape('gold', 'M23.5 5L30-3l-2.5 9.5z'),
      line('sky', 3, 'M17 7l-4.5 8'),
      line('violet', 3, 'M18 7l-2.5 7'),
      line('rose', 3.4, 'M23 4q-5-1-6 4.5'),
    ),
  ]),
  animal('pegasus', 'trot', { en: 'winged horse, flying horse', vi: 'thiên mã, ngựa bay, ngựa có cánh', scale: 1.2 }, [
    tail([5, 18], line('gold', 3.5, 'M5 18Q0 17 .5 25')),
    pony('white', 'gold', 'silver'),
    head(line('gold', 3.2, 'M24 4q-6-1-7 7')),
    wing(
      [14, 19],
      shape('sky', 'M17 20Q16 7 2 2q-1 4 2 6-3 1 1 5-1 3 4 4 1 3 8 3z'),
      shape('ice', 'M17 20Q16 7 2 2q6 8 9 15z'),
    ),
  ]),
  animal('donkey', 'trot', { en: 'mule', vi: 'lừa', emoji: '🫏', scale: 1.1 }, [
    tail([5, 18], line('grey', 1.6, 'M5 18l-3.5 4'), oval('coal', 1.3, 23.5, 1.6, 2.2)),
    head(oval('slate', 24, 1.5, 1.7, 4.5)),
    pony('grey', 'coal', 'white', box('red', 9, 15.7, 7, 6, 1), box('gold', 9, 20.5, 7, 1.5)),
    head(line('coal', 2.4, 'M18 7l-2 7'), oval('grey', 19.3, 1.3, 2.1, 4.8), oval('pink', 19.4, 1.5, 0.9, 3)),
  ]),
  animal('zebra', 'trot', { vi: 'ngựa vằn', emoji: '🦓', scale: 1.15 }, [
    tail([5, 18], line('white', 1.8, 'M5 18l-3.5 4'), oval('coal', 1.3, 23.5, 1.6, 2.2)),
    pony('white', 'coal', 'slate', line('coal', 1.3, 'M7.5 17.5l-.5 6M11.5 16.7v7M15.5 16.7l.5 6M17.5 14l4 4')),
    head(line('coal', 2.6, 'M23.5 3.5q-6 0-7 6l-1.5 4')),
  ]),
];
