import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { arm, body, eyes, group, head, type Part, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape } from '../shapes.ts';

/** A plump animal that sits up, under a head centred near (18, 12). */
function sitter(fur: Paint, belly: Paint, paw: Paint, ...markings: string[]): Part {
  return group(
    twoLegs(fur, paw, 28, 3.4, 13, 20),
    body(oval(fur, 16, 22.5, 8, 7.5), oval(belly, 18.7, 23.5, 4.3, 5.3), ...markings),
    arm([15, 20], 0, far(line(fur, 2.6, 'M14.5 20.5l2.5 3'))),
  );
}

function muzzle(paint: Paint, nose: Paint): string {
  return oval(paint, 19.5, 15.5, 4.6, 2.8) + oval(nose, 19.7, 14, 1.5, 1.1);
}

const BUCK_TEETH = box('white', 18.3, 16.6, 2.9, 3.4);
const FACE = eyes(11, 15.7, 23);

export const BURROWERS: Thing[] = [
  animal('beaver', 'walk', { vi: 'hải ly' }, [
    tail([10, 27], oval('coal', 3, 26, 7, 3.7), line('slate', 1, 'M0 24l2 4M4 24l2 4')),
    sitter('brown', 'tan', 'cocoa'),
    head(dots('cocoa', 2.2, '12.5,6 24,6'), oval('brown', 18.3, 12, 8, 6.7), muzzle('sand', 'ink'), BUCK_TEETH),
    FACE,
  ]),
  animal(
    'gopher',
    'walk',
    { en: 'groundhog, marmot, prairie dog, woodchuck', vi: 'mác mốt, chuột túi má', scale: 0.95 },
    [
      tail([9, 27], line('brown', 2.6, 'M9 27l-4-2')),
      sitter('tan', 'cream', 'brown'),
      head(dots('brown', 1.8, '12,7 24.5,7'), oval('tan', 18.3, 12, 7.5, 7), muzzle('cream', 'cocoa'), BUCK_TEETH),
      FACE,
    ],
  ),
  animal('chipmunk', 'walk', { vi: 'sóc chuột', scale: 0.9 }, [
    tail([9, 26], line('rust', 4, 'M9 26Q2 25 3 14'), line('cocoa', 1.4, 'M6 24Q2 22 3 14')),
    sitter('rust', 'cream', 'peach', line('cocoa', 3.6, 'M12 18q-2.5 4-1 8'), line('white', 1.3, 'M12 18q-2.5 4-1 8')),
    head(
      pair(18.3, oval('rust', 13, 5, 2, 3)),
      oval('orange', 18.3, 12, 7.5, 6.5),
      line('cocoa', 1.6, 'M19.3 6v4'),
      dots('cream', 3.3, '14,15.7 24,15.7'),
      muzzle('cream', 'rose'),
    ),
    FACE,
  ]),
  animal('chinchilla', 'walk', { vi: 'sóc chinchilla', scale: 0.95 }, [
    tail([9, 27], line('silver', 5, 'M8 27Q1 26 3 19')),
    sitter('grey', 'white', 'pink'),
    head(
      pair(18.5, oval('grey', 11.5, 4.5, 4, 5), oval('pink', 11.7, 4.7, 2.2, 3.2)),
      oval('silver', 18.5, 12.5, 8, 6.5),
      muzzle('white', 'rose'),
    ),
    FACE,
  ]),
  animal('gerbil', 'walk', { vi: 'chuột nhảy', scale: 0.85 }, [
    tail([9, 28], line('tan', 1.7, 'M9 28Q0 29 1 19'), oval('cocoa', 1, 18, 1.7, 2.5)),
    sitter('sand', 'white', 'pink'),
    head(
      dots('tan', 2.8, '12.5,6 24,6'),
      dots('pink', 1.4, '12.5,6 24,6'),
      oval('sand', 18.5, 12.5, 7.5, 6.3),
      muzzle('white', 'rose'),
    ),
    FACE,
  ]),
  animal('quokka', 'walk', { vi: 'chuột túi quokka', scale: 0.95 }, [
    tail([9, 28], line('cocoa', 2.2, 'M9 28l-8 2')),
    sitter('brown', 'tan', 'coal'),
    head(
      dots('brown', 3, '12.3,5.5 24.3,5.5'),
      oval('tan', 18.5, 12.5, 8, 7),
      muzzle('sand', 'ink'),
      shape('wine', 'M16 16.3h7.5q-3.7 5-7.5 0z'),
    ),
    FACE,
  ]),
  animal('skunk', 'trot', { vi: 'chồn hôi' }, [
    tail([8, 22], line('coal', 8, 'M8 21Q0 14 6 8'), line('white', 3, 'M8 20Q1 14 7 7')),
    quadruped('coal', 'slate', [6, 19, 18, 9], 3.2, line('white', 2.4, 'M9 20h10')),
    head(
      dots('coal', 2.2, '19,12 28.5,12'),
      oval('slate', 24, 18, 7, 6),
      line('white', 2.2, 'M24.7 12.5v7'),
      oval('pink', 25, 21.5, 1.6, 1.2),
    ),
    eyes(17.7, 21, 28),
  ]),
  animal('badger', 'trot', { vi: 'con lửng' }, [
    tail([4, 21], line('silver', 3, 'M4 21l-3 1')),
    quadruped('slate', 'coal', [2, 16, 22, 12], 4, oval('grey', 12, 19, 9, 3)),
    head(
      dots('coal', 2.2, '17.5,12 28.5,12'),
      oval('white', 23.5, 18.5, 8, 7),
      pair(24, line('slate', 3.8, 'M19.5 13.5l1.3 8')),
      oval('ink', 24, 23.3, 1.8, 1.3),
    ),
    eyes(18, 20.3, 27.7),
  ]),
  animal('possum', 'trot', { en: 'opossum', vi: 'chồn túi', scale: 0.95 }, [
    tail([5, 23], line('pink', 1.9, 'M5 23q-8-1-5-8 3-2 3 2')),
    quadruped('grey', 'pink', [4, 17, 19, 11], 3),
    head(
      dots('coal', 2.8, '19,12 25,11.5'),
      oval('white', 22.5, 18.5, 6, 5.5),
      shape('white', 'M25 15l8 6-9 3z'),
      oval('rose', 32, 21, 1.6),
    ),
    eyes(18, 24.5),
  ]),
  animal('aardvark', 'trot', { vi: 'thú đào đất' }, [
    tail([5, 21], shape('tan', 'M6 17L-3 29l10-5z')),
    quadruped('peach', 'brown', [3, 15, 19, 12], 3.6),
    head(
      oval('tan', 19, 9, 1.8, 5.5),
      oval('peach', 23, 8.5, 1.8, 5.5),
      oval('peach', 22.5, 17, 5, 4.6),
      line('peach', 4, 'M25 18l6 3'),
      oval('rose', 32, 21.3, 1.5, 2.2),
    ),
    eyes(16.3, 24),
  ]),
];
