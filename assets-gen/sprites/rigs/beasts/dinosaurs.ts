import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, blast, body, eyes, head, jaw, tail, wing } from '../parts.ts';
import { box, dots, line, oval, shape, spikes } from '../shapes.ts';

export const DINOSAURS: Thing[] = [
  animal(
    't-rex',
    'walk',
    {
      en: 'dinosaur, dino, trex, tyrannosaurus, tyrannosaurus rex',
      vi: 'khủng long, khủng long bạo chúa',
      emoji: '🦖',
      scale: 1.15,
    },
    [
      tail([11, 22], shape('green', 'M12 16Q5 21-2 15q2 11 14 12z')),
      twoLegs('green', 'green', 25, 4.4, 12, 18),
      body(
        shape('forest', 'M15 8l-4 2 3 2-5 2 3 2-5 1.5 5 2.5z'),
        oval('green', 15.5, 20.5, 7, 7.5),
        oval('cream', 18.7, 21.5, 3.6, 5.3),
      ),
      arm([19, 18], 0.5, line('forest', 2.2, 'M19 18.5l5 1v1.5')),
      body(shape('wine', 'M18 10h10l-2 5h-8z')),
      jaw([18, 13], 22, box('green', 16, 13, 13, 3.6, 1.7)),
      head(
        box('green', 13.5, 1.5, 13, 11, 4.5),
        box('green', 18, 4, 13.5, 8, 3),
        spikes('white', 21, 11.8, 3, 3.2, 2.6),
        oval('forest', 29, 6.5, 0.9),
      ),
      eyes(6.5, 21),
    ],
  ),
  animal('raptor', 'walk', { en: 'velociraptor', vi: 'khủng long săn mồi, khủng long raptor' }, [
    tail([10, 19], shape('orange', 'M11 16L-3 13q4 7 14 9z'), line('plum', 1.4, 'M3 15v2M7 15.7v3')),
    twoLegs('orange', 'cream', 22, 2.8, 11.5, 16),
    body(
      oval('orange', 14, 19, 7, 4.7),
      line('orange', 4.5, 'M18 18l3-7'),
      oval('cream', 17.5, 21, 3.5, 2),
      line('plum', 1.4, 'M11 15.5v3M14.5 15v3'),
    ),
    arm([19, 18], 0.5, line('rust', 1.8, 'M19 18l4.5 1.5v2')),
    jaw([22, 12], 24, box('cream', 21, 11.7, 10, 2.6, 1.2)),
    head(
      shape('teal', 'M21 5l-6-3 2 4-3 1 5 3z'),
      oval('orange', 22.5, 8.5, 5, 4.3),
      box('orange', 23, 6.7, 10, 4.6, 2),
      spikes('white', 26, 11.1, 2, 2.8, 2),
    ),
    eyes(8, 23.5),
  ]),
  animal('triceratops', 'trot', { vi: 'khủng long ba sừng', scale: 1.1 }, [
    tail([4, 22], shape('teal', 'M5 17Q1 22-3 21q3 5 9 5z')),
    quadruped('teal', 'cream', [1, 16, 21, 12], 4.2, dots('mint', 1.2, '6,20 10,18.7 9.5,23')),
    head(
      dots('rust', 1.8, '12,11 14.5,6.5 19,5 11.5,16'),
      oval('rust', 18, 14, 6.5, 8.5),
      oval('orange', 18.7, 14.5, 4.3, 6),
      line('cream', 2, 'M26 16q4-1 6.5-6'),
      shape('white', 'M29.5 21l4.5-5v7z'),
      oval('teal', 23.5, 20, 6, 5.7),
      box('teal', 24, 20, 9.5, 6, 3),
      line('white', 2.2, 'M22.5 15q3.5-2 4.5-8'),
    ),
    eyes(19.7, 24.7),
  ]),
  animal('stegosaurus', 'trot', { vi: 'khủng long phiến sừng, khủng long gai', scale: 1.1 }, [
    tail([6, 23], shape('cream', 'M-1 21l-2-6 4 5 1-6 2 8z'), shape('lime', 'M7 18Q2 22-3 19q2 7 10 8z')),
    body(shape('red', 'M6 21l-3-5 3-3 3 3-.5-5 3.5-4 3 5 3.5-5 3 4-1 5 4-2.5 1 4-3 4z')),
    quadruped('lime', 'olive', [5, 16, 19, 12], 3.8, dots('green', 1.2, '10,20 14.5,19 18,21')),
    head(line('lime', 5, 'M22 23l4-1'), oval('lime', 28.5, 21, 5, 4.2)),
    eyes(20.3, 29),
  ]),
  animal(
    'pterodactyl',
    'flap',
    { en: 'pterosaur, pteranodon, flying dinosaur', vi: 'thằn lằn bay, khủng long bay', scale: 1.1 },
    [
      tail([10, 23], line('rust', 1.7, 'M10 23l-7 3M11 25l-3 4')),
      body(oval('orange', 14, 23, 6.5, 3.7), line('orange', 3, 'M18 22l3-5')),
      jaw([23, 17], 20, shape('gold', 'M23 16.5l10 1L23 20z')),
      head(shape('red', 'M22 12L13 7l6 9z'), oval('orange', 22, 15.5, 4.3, 4), shape('gold', 'M25 13l10 4.5H24z')),
      wing([13, 22], shape('sand', 'M17 22l-4-12L-2 7q7 4 7 9 4 1 4 6z'), line('rust', 1.8, 'M16 22l-3.5-11.5L-1 7.5')),
      eyes(15, 22.5),
    ],
  ),
  animal('ankylosaurus', 'trot', { vi: 'khủng long đuôi chùy, khủng long giáp', scale: 1.1 }, [
    tail([7, 24], line('sand', 2.8, 'M7 24Q1 24 0 17'), oval('slate', 0, 15, 3.2)),
    quadruped(
      'sand',
      'brown',
      [5, 20, 20, 8.5],
      3.8,
      shape('white', 'M5 20l-1-5 4 2 1-6 4 4 2.5-6 2.5 6 4-3.5v6l4-1-2 4z'),
      shape('brown', 'M4 24q1-10 11-10t11 10z'),
      dots('cream', 1.1, '9,21 13,18 17.5,18 15,22 21,21'),
    ),
    head(shape('white', 'M24 20l-1-5 5 3z'), oval('sand', 28, 23, 5, 4.2), shape('brown', 'M23 22q2-6 9-1.5z')),
    eyes(23, 29),
  ]),
  animal('spinosaurus', 'walk', { vi: 'khủng long gai lưng, khủng long cánh buồm', scale: 1.2 }, [
    tail([8, 21], shape('blue', 'M9 18L-3 19q5 6 13 6z')),
    twoLegs('blue', 'blue', 24, 3.8, 10, 16),
    body(
      shape('rose', 'M4 20Q2 6 11 6t8 13z'),
      line('gold', 1.2, 'M8 18L6.5 11M11.5 17V8.5M15 17l1-6'),
      oval('blue', 13, 21, 8, 5),
      line('blue', 5, 'M18 20l4-7'),
      oval('ice', 16, 23.5, 4.5, 2),
    ),
    arm([20, 19], 0.5, line('navy', 1.9, 'M20 19l4 2v2')),
    jaw([23, 14], 20, box('ice', 22, 14, 11, 2.4, 1.2)),
    head(
      oval('blue', 23.5, 10.7, 4.6, 4),
      box('blue', 24, 9.7, 10.5, 3.8, 1.8),
      spikes('white', 26.5, 13.3, 3, 2.4, 1.8),
    ),
    eyes(10.3, 24),
  ]),
  animal('chameleon', 'trot', { vi: 'tắc kè hoa' }, [
    tail([8, 22], line('teal', 2.6, 'M8 21Q0 19 0 25q1 5 5 3 1.5-3-1.5-3')),
    quadruped(
      'green',
      'lime',
      [6, 15.5, 17, 11],
      2.4,
      spikes('gold', 9, 16.3, 3, 3, -2.7),
      line('yellow', 1.6, 'M10.5 18.5v5M17 18v5'),
      line('teal', 1.6, 'M13.7 18v6'),
    ),
    head(shape('green', 'M19 9q11 2 14 11-5 4-13 2z'), line('forest', 1.2, 'M25 20.3h7'), oval('lime', 24.5, 16, 3.7)),
    bigEyes('yellow', 16, 24.5),
    blast(line('rose', 1.7, 'M32 20.5h5'), oval('rose', 37, 20.5, 1.8)),
  ]),
];
