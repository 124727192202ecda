import type { Thing } from '../../types.ts';
import { bugLegs, tailFin } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { bigEyes, body, eyes, fin, flapping, head, jaw, type Part, tail } from '../parts.ts';
import { box, dots, line, oval, shape, spikes } from '../shapes.ts';

function finned(scales: Paint, fins: Paint, belly: Paint, ...markings: string[]): Part[] {
  return [
    tailFin(fins, 6, 23, 6),
    body(shape(fins, 'M12 18l2-6 8 5zM13 28l-1 4 7-3z')),
    head(oval(scales, 18, 23, 13.5, 6.5), oval(belly, 19, 27, 9.5, 2.4), ...markings),
    eyes(21.5, 26),
  ];
}

export const SWIMMERS: Thing[] = [
  animal(
    'salmon',
    'swim',
    { en: 'trout', vi: 'cá hồi' },
    finned('grey', 'slate', 'white', line('pink', 3, 'M8 23.5h14'), dots('coal', 0.8, '12,19.7 16,19 20,19.7')),
  ),
  animal(
    'tuna',
    'swim',
    { vi: 'cá ngừ', scale: 1.1 },
    finned('blue', 'gold', 'white', oval('navy', 16, 19, 8, 2.3), shape('gold', 'M20 23l-7 1 6 2z')),
  ),
  animal(
    'koi',
    'swim',
    { en: 'carp, koi fish', vi: 'cá chép, cá koi' },
    finned(
      'white',
      'orange',
      'cream',
      oval('red', 20, 19.7, 4, 3),
      oval('orange', 11, 22.5, 3.6, 3),
      oval('coal', 16, 24, 1.4),
    ),
  ),
  animal(
    'catfish',
    'swim',
    { vi: 'cá trê, cá tra' },
    finned('olive', 'cocoa', 'cream', line('coal', 1.2, 'M30 24q5 0 5 6M28 25q-2 3-1 6M30 22q3-1 4-5')),
  ),
  animal('tropical-fish', 'swim', { vi: 'cá nhiệt đới', scale: 0.95 }, [
    tailFin('blue', 9, 21, 5),
    body(shape('blue', 'M12 16L8 6q11 1 15 9zM12 26l-3 6q9 0 13-5z')),
    head(oval('yellow', 19, 21, 10.5, 8), line('navy', 2.2, 'M14 15.5v11M19 14v14'), oval('rose', 29.7, 22, 1.7, 1.4)),
    eyes(19.7, 24.5),
  ]),
  animal('beluga', 'swim', { en: 'beluga whale', vi: 'cá voi trắng', scale: 1.15 }, [
    tailFin('silver', 4, 22, 5),
    head(shape('white', 'M2 21q9-4 17-5 11-5 12 5 3 2 0 5-14 8-29-3z'), line('grey', 1, 'M26 24.5h5')),
    tail([18, 26], shape('silver', 'M20 25l-6 7v-7z')),
    eyes(20.5, 25),
  ]),
  animal('megalodon', 'swim', { vi: 'siêu cá mập', scale: 1.4 }, [
    tailFin('coal', 4, 20, 8),
    body(shape('coal', 'M9 14l2-10 9 8z'), oval('wine', 24, 23, 7, 5)),
    jaw([16, 25], 16, spikes('white', 20, 27, 4, 3, -3.4), shape('silver', 'M6 23l12 3.5h14Q28 32 18 31 10 30 6 23z')),
    head(
      shape('slate', 'M2 19q8-9 20-8 9 1 12 9H20l-3 6Q7 25 2 22z'),
      spikes('white', 21, 19.7, 4, 3, 3.4),
      line('coal', 1.1, 'M11 17v5M14 17v5'),
    ),
    bigEyes('red', 15.7, 24),
  ]),
  animal('seal', 'hop', { vi: 'hải cẩu' }, [
    fin([6, 28], shape('slate', 'M8 27l-9-5 2 5-2 5 9-1z')),
    body(shape('grey', 'M4 28q8-3 12-12h12q3 14-5 15H8z'), oval('silver', 24, 24, 3.6, 5.5)),
    flapping([19, 25], 25, shape('slate', 'M18 24l-4 8h7z')),
    head(oval('grey', 23, 13.5, 7.3, 6.5), oval('white', 24.7, 16.7, 4.2, 2.5), oval('ink', 24.7, 15.3, 1.5, 1.1)),
    eyes(12.3, 21, 27.5),
  ]),
  animal('shrimp', 'swim', { vi: 'tôm', scale: 0.9 }, [
    fin([9, 27], shape('red', 'M8 25l9 1-3 3 2 3-8-2z')),
    body(
      line('peach', 1.3, 'M17 20l1 4M21 20l1 4M25 20l1 4'),
      line('orange', 7, 'M20 16Q6 14 7 26'),
      line('cream', 1.2, 'M15 13v6M9 15l3 5M4.5 21.5l5.5 1'),
    ),
    tail([27, 14], line('red', 1.1, 'M27 14q3-9-8-8M28 15q7-4 4-9')),
    head(shape('orange', 'M18 12q9-1 14 5-6 4-14 3.5z')),
    eyes(15.7, 24),
  ]),
  animal('oyster', 'hop', { en: 'clam', vi: 'hàu', scale: 0.9 }, [
    body(
      oval('wine', 16, 22, 11, 6),
      oval('pink', 16, 25.5, 11, 2.6),
      oval('white', 18, 23, 3.6),
      shape('lilac', 'M2 26h28q-3 6-14 6T2 26z'),
    ),
    jaw([3, 22], -14, shape('violet', 'M2 21Q3 8 16 8t14 10z'), line('lilac', 1.3, 'M7 18l2-6M25 16l-1-4')),
    head(oval('violet', 16, 13, 6, 4)),
    bigEyes('white', 14, 14, 19.5),
  ]),
  animal('hermit-crab', 'scuttle', { vi: 'ốc mượn hồn', scale: 0.9 }, [
    bugLegs('red', 26, 14, 18, 22),
    body(
      shape('cream', 'M0 8l15 4-9 11z'),
      oval('cream', 12, 19, 9, 8),
      line('violet', 1.8, 'M4 16l4-5M6 23q2-8 9-10'),
    ),
    head(oval('red', 22, 23.5, 5.5, 4), line('red', 1.6, 'M21 21v-5M26 22v-6')),
    jaw([26, 26], -20, oval('orange', 29, 26, 3.6, 2.8), line('wine', 1, 'M30 26h2.5')),
    bigEyes('white', 14.5, 20.7, 26),
  ]),
  animal('sea-urchin', 'hop', { en: 'urchin', vi: 'nhím biển, cầu gai', scale: 0.85 }, [
    head(
      line(
        'plum',
        1.8,
        'M16 8v23M4 20h24M7.5 11.5l17 17M24.5 11.5l-17 17M11.5 9l9 22M20.5 9l-9 22M5 15.5l22 9M27 15.5l-22 9',
      ),
      oval('violet', 16, 20, 8),
      box('plum', 15.5, 23.3, 3.5, 1.3),
    ),
    bigEyes('white', 19, 14, 19.7),
  ]),
];
