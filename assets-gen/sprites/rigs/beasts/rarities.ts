import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, body, bothSides, eyes, fin, folding, head, leg, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape, spikes } from '../shapes.ts';

export const RARITIES: Thing[] = [
  animal('chimpanzee', 'walk', { en: 'chimp', vi: 'tinh tinh' }, [
    arm([21, 19], 0.5, line('coal', 3.2, 'M21 19l4 7'), oval('peach', 25.5, 27.5, 2)),
    twoLegs('coal', 'peach', 26, 3.6, 13, 19),
    body(oval('coal', 16, 22, 6.5, 6.5), oval('slate', 17.3, 23, 3.3, 4)),
    arm([11, 19], 0, line('coal', 3.2, 'M11 19l-4 7'), oval('peach', 6.5, 27.5, 2)),
    head(
      pair(16.5, oval('peach', 7.5, 10, 3), oval('tan', 7.7, 10, 1.4)),
      oval('coal', 16.5, 9.5, 8, 7.7),
      dots('peach', 3, '14.7,9 20.3,9'),
      oval('sand', 17.7, 14, 5.7, 4),
      box('white', 14.5, 14, 6.5, 1.7, 0.8),
    ),
    eyes(9, 15, 20.3),
  ]),
  animal('lynx', 'trot', { en: 'bobcat', vi: 'linh miêu' }, [
    tail([5, 19], line('tan', 3, 'M5 19l-2-2'), oval('coal', 2.3, 16, 1.7)),
    quadruped('tan', 'cream', [4, 16.5, 20, 10], 3.6, dots('cocoa', 1, '8,20 11.5,23 12.5,19')),
    head(
      pair(
        22,
        shape('tan', 'M15 11l.5-7.5L21 7z'),
        line('coal', 1.5, 'M15.5 4.5L15 .5'),
        shape('white', 'M15 13l-3 8 9-1z'),
      ),
      oval('sand', 22, 13, 8, 6.7),
      oval('white', 23.3, 17, 4, 2.6),
      oval('rose', 23.3, 15.7, 1.2, 0.9),
    ),
    eyes(12.3, 20, 26.5),
  ]),
  animal(
    'sabre-tooth-tiger',
    'trot',
    {
      en: 'saber tooth tiger, sabertooth tiger, sabretooth tiger, saber-toothed tiger, sabertooth, sabretooth, smilodon',
      vi: 'hổ răng kiếm',
      scale: 1.15,
    },
    [
      tail([4, 19], line('brown', 3, 'M4 19l-3-2')),
      quadruped(
        'tan',
        'cream',
        [2, 15, 22, 12],
        4.2,
        oval('tan', 16, 16, 5, 4),
        shape('cocoa', 'M5 16h2.5l-1 5zM9.5 15H12l-1 6z'),
      ),
      head(
        dots('cocoa', 2.4, '17.5,5.5 28,5.5'),
        oval('sand', 23, 11.5, 8, 7),
        oval('wine', 24, 18, 4, 2.6),
        pair(24, shape('white', 'M18.3 16h3l-.5 9q-3-4-2.5-9z')),
        oval('cream', 24, 15, 5.6, 2.8),
        oval('cocoa', 24, 13.7, 1.6, 1.1),
      ),
      eyes(10, 20.7, 27.3),
    ],
  ),
  animal('wombat', 'trot', { vi: 'gấu túi mũi trần', scale: 0.95 }, [
    quadruped('brown', 'cocoa', [2, 14, 24, 15], 4),
    head(
      pair(23, oval('cocoa', 17.3, 12, 2.2, 2.8)),
      oval('tan', 23, 19.5, 8.3, 7.3),
      oval('coal', 24.3, 21.5, 2.7, 2.1),
      box('white', 23.3, 24, 2.2, 1.8),
    ),
    eyes(17.7, 19.7, 28),
  ]),
  animal('antelope', 'trot', { en: 'gazelle', vi: 'linh dương', scale: 1.15 }, [
    tail([5, 18], line('coal', 1.8, 'M5 18l-2.5 3')),
    quadruped(
      'white',
      'coal',
      [4, 17, 19, 8],
      2.2,
      box('orange', 4, 17, 19, 5, 2.5),
      box('cocoa', 6, 21.3, 13, 1.6),
      box('orange', 17.5, 11, 5, 9),
    ),
    head(
      line('coal', 1.7, 'M20.5 7q-1-5-4-8M24 7q0-5-2-8'),
      oval('sand', 16, 8.5, 2.8, 1.4),
      oval('orange', 22, 10, 4.8, 4.3),
      shape('cream', 'M24 8l6 4-1 2.5-7-.5z'),
      oval('ink', 29.3, 12.7, 1.1),
    ),
    eyes(9.5, 22.7),
  ]),
  animal('toad', 'hop', { vi: 'cóc', scale: 0.9 }, [
    leg([24, 26], 0, 1, far(line('tan', 3, 'M24 26l1 4.5h2.5'))),
    body(oval('brown', 15, 23, 12, 7.5), oval('cream', 21, 26, 6, 4), dots('sand', 1.1, '7,20 11,18 11,22.5')),
    leg([8, 26], 0, -1.4, oval('cocoa', 7, 27, 5, 3.8), box('cocoa', 4, 29.5, 9.5, 2.5, 1.2)),
    leg([16, 26], 0, 1, line('tan', 3, 'M16 26v4.5h2.5')),
    head(
      dots('tan', 3.7, '16.5,14 25.5,14'),
      box('tan', 16, 11.3, 10, 4),
      oval('tan', 21, 19, 9.5, 5),
      line('cocoa', 1.4, 'M15.5 21q7-2 13 0'),
    ),
    bigEyes('gold', 14.5, 16.7, 25.5),
  ]),
  animal('tadpole', 'swim', { vi: 'nòng nọc', scale: 0.8 }, [
    fin([15, 24], shape('mint', 'M16 18Q8 23 0 18q2 14 16 12z'), shape('forest', 'M16 21Q9 26 3 22q4 7 13 5z')),
    head(oval('forest', 22, 24, 9, 8), oval('lime', 23.5, 28.5, 6, 3)),
    bigEyes('white', 22, 24.5),
  ]),
  animal('iguana', 'trot', { vi: 'kỳ nhông, cự đà', scale: 1.1 }, [
    tail([6, 24], line('lime', 3, 'M6 24Q-3 26-1 16'), line('forest', 1.4, 'M-2 20.5h2M1.5 24v2')),
    quadruped(
      'lime',
      'green',
      [4, 20, 20, 8],
      2.8,
      spikes('orange', 6, 21, 5, 3, -4),
      line('green', 1.4, 'M10 22v4M14.5 22v4'),
    ),
    head(
      spikes('orange', 21, 15.5, 2, 3, -3.5),
      oval('gold', 26, 23, 3, 3.5),
      box('lime', 20.5, 14.5, 12.5, 7.5, 3.6),
      line('forest', 1, 'M27.5 20h4.5'),
    ),
    eyes(17.7, 26),
  ]),
  animal('manatee', 'swim', { en: 'sea cow, dugong', vi: 'lợn biển, bò biển', scale: 1.15 }, [
    fin([7, 24], oval('slate', 2, 24, 5.5, 4.3)),
    head(
      oval('grey', 17, 22.5, 13, 8),
      oval('silver', 17, 27, 9, 3),
      oval('silver', 29, 23.5, 4.5, 4),
      dots('slate', 0.7, '28,24 31,24'),
    ),
    tail([20, 25], oval('slate', 18.5, 28, 2.3, 4)),
    eyes(19.7, 24.5),
  ]),
  animal(
    'plesiosaur',
    'swim',
    { en: 'loch ness monster, nessie', vi: 'thằn lằn cổ rắn, quái vật hồ loch ness', scale: 1.25 },
    [
      fin([5, 25], shape('teal', 'M6 22l-9 0 9 7z')),
      body(
        line('teal', 4.4, 'M19 24q6-2 5-13'),
        oval('teal', 13, 24.5, 9.5, 5.3),
        oval('mint', 14, 27.7, 7, 2),
        dots('ice', 0.9, '9,22.5 13,21.5'),
      ),
      tail([10, 27], shape('forest', 'M12 26l-8 6 3-6z')),
      tail([19, 27], shape('forest', 'M21 26l-7 6 2-6z')),
      head(oval('teal', 26, 8.5, 5.7, 4), oval('mint', 29, 10.5, 2.8, 1.5)),
      eyes(8, 26.3),
    ],
  ),
  animal('brontosaurus', 'trot', { en: 'sauropod', vi: 'khủng long cổ dài', emoji: '🦕', scale: 1.3 }, [
    tail([5, 22], shape('blue', 'M6 17Q1 22-3 18q1 8 10 8z')),
    quadruped(
      'blue',
      'ice',
      [3, 16, 20, 11.5],
      4,
      line('blue', 5.4, 'M19 20q4-3 3-13'),
      line('ice', 1.6, 'M22 22q3-5 2.5-11'),
      dots('sky', 1.2, '8,20 12.5,18.7 12,23'),
    ),
    head(oval('blue', 24.5, 5.5, 6, 4.3), line('navy', 1, 'M26.5 7.7h3')),
    eyes(4.7, 24.5),
  ]),
  animal('slug', 'slither', { vi: 'sên, sên trần', scale: 0.85 }, [
    body(
      shape('gold', 'M0 32q8-3 11-8 3-3 9-3v-2h9v8q0 5-6 5z'),
      oval('orange', 16, 24.5, 5, 3),
      dots('brown', 0.9, '9,29 14,29.5 19,29'),
    ),
    head(line('gold', 1.7, 'M23 18l-1-6M27.5 18l1.5-6'), oval('gold', 25, 20, 4.7), line('brown', 1.1, 'M25 22h2.5')),
    bigEyes('white', 11.5, 22.3, 29.7),
  ]),
  animal('moth', 'flap', { vi: 'bướm đêm, ngài', scale: 0.95 }, [
    bothSides(
      folding(
        16,
        oval('tan', 10, 27, 5, 5),
        shape('sand', 'M15 17Q6 13-1 17q3 11 16 8z'),
        oval('cocoa', 6.5, 20, 2.3),
        oval('gold', 6.5, 20, 1),
      ),
    ),
    body(oval('brown', 16, 25, 2.8, 6)),
    head(pair(16, line('tan', 2.3, 'M14 12q-1-4-4-4.5')), oval('cream', 16, 16, 5, 4.6)),
    eyes(16, 13.8, 18.5),
  ]),
  animal('kiwi-bird', 'walk', { vi: 'chim kiwi', scale: 0.9 }, [
    twoLegs('sand', 'sand', 26, 1.9, 10, 16),
    body(oval('brown', 12, 19.5, 10, 8.5), line('tan', 1.1, 'M6 17l-1 2M10 15l-1 2M11 21l-1 2')),
    head(line('sand', 1.8, 'M25 14q5 3 7 10'), oval('brown', 21.5, 13, 5)),
    eyes(12.5, 22.7),
  ]),
];
