import type { Thing } from '../../types.ts';
import { bugLegs, buzzingWings } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { bigEyes, body, bothSides, eyes, flicker, group, head, jaw, sideLeg, striking, tail, wing } from '../parts.ts';
import { dots, line, oval, pair, shape } from '../shapes.ts';

export const BUGS: Thing[] = [
  animal(
    'bee',
    'flap',
    { en: 'honeybee, honey bee, bumblebee, bumble bee', vi: 'ong, ong mật', emoji: '🐝', scale: 0.85 },
    [
      buzzingWings(14, 17),
      bugLegs('coal', 27, 12, 17),
      body(
        shape('coal', 'M5 20l-5 3 5 2z'),
        oval('gold', 14, 22, 10.5, 7.5),
        shape('coal', 'M8 16l3-1.2v14.4L8 28zM14.5 14.5h3v15h-3z'),
      ),
      head(
        line('coal', 1.4, 'M23 15l-1-4.5M27 15l2-4.5'),
        dots('coal', 1.4, '22,10 29,10'),
        oval('yellow', 24.5, 21, 6.5, 6.7),
        oval('pink', 22, 24.3, 1.4, 1),
      ),
      eyes(20.5, 23.3, 28.3),
    ],
  ),
  animal('wasp', 'flap', { en: 'hornet, yellowjacket', vi: 'ong bắp cày, ong vò vẽ', scale: 0.9 }, [
    buzzingWings(16, 16),
    tail(
      [14, 20],
      shape('coal', 'M5 27l1 5 3-4z'),
      shape('yellow', 'M15 19Q2 15 4 29q10 1 11-10z'),
      line('coal', 1.8, 'M8 19.5l5 4.5M5 23.5l4 4'),
    ),
    body(line('coal', 1.4, 'M17 21v4l2 2M20 21l2 4h2'), oval('coal', 18, 18.5, 4.3, 3.6)),
    head(line('coal', 1.3, 'M24 12q0-5 5-5M27 13q2-3 5-2'), shape('yellow', 'M20 15q1-5 6-4 6 2 2 11-7-1-8-7z')),
    bigEyes('red', 15.5, 25.5),
  ]),
  animal('spider', 'scuttle', { en: 'tarantula', vi: 'nhện', emoji: '🕷️' }, [
    bothSides(
      group(
        sideLeg([11, 21], 0, line('plum', 1.7, 'M11 21L4 13l-4 7')),
        sideLeg([11, 23], 0.5, line('plum', 1.7, 'M11 23L3.5 19 0 27')),
        sideLeg([11, 25], 0, line('violet', 1.7, 'M11 25l-5.5-1-2 7')),
        sideLeg([12, 26], 0.5, line('plum', 1.7, 'M12 26l-3 2-.5 3.2')),
      ),
    ),
    body(oval('plum', 16, 15, 7.5, 7), shape('red', 'M13.5 10h5L16 13l2.5 3h-5l2.5-3z')),
    head(oval('violet', 16, 22.5, 7, 5.5), pair(16, shape('white', 'M12.7 26h2.5l-.8 3.6z'))),
    bigEyes('white', 22, 13, 19),
  ]),
  animal('dragonfly', 'flap', { en: 'damselfly', vi: 'chuồn chuồn' }, [
    wing([18, 21], shape('ice', 'M19 21Q16 6 22 7q4 2-3 14z'), shape('white', 'M17 21Q5 11 9 8q6-1 8 13z')),
    tail([16, 22], line('red', 2.8, 'M16 22L0 23.5'), line('wine', 1.2, 'M4 22v2M8 21.7v2M12 21.4v2')),
    body(shape('ice', 'M17 23Q7 28 10 31q5 1 7-8zM19 23q-2 10 2 9 3-2-2-9z'), oval('red', 19, 22, 4.7, 3.2)),
    head(oval('red', 26.5, 21, 4.6)),
    bigEyes('mint', 20, 27),
  ]),
  animal('firefly', 'flap', { en: 'lightning bug', vi: 'đom đóm', scale: 0.85 }, [
    buzzingWings(16, 17),
    bugLegs('coal', 26, 16, 20),
    flicker(
      oval('yellow', 9, 24, 7) + oval('white', 8, 24.5, 3.5),
      oval('yellow', 9, 24, 7) + oval('white', 8, 24.5, 4.5),
      oval('lime', 9, 24, 6.5) + oval('yellow', 8, 24.5, 4),
      oval('lime', 9, 24, 6.5) + oval('yellow', 8, 24.5, 4.8),
    ),
    body(oval('navy', 17, 22, 5.3, 5.6)),
    head(line('coal', 1.3, 'M23 15l-1-5M27 15l3-4.5'), oval('orange', 24.5, 19.5, 6)),
    eyes(19, 23.3, 28),
  ]),
  animal('mantis', 'scuttle', { en: 'praying mantis', vi: 'bọ ngựa' }, [
    bugLegs('forest', 24, 8, 12, 16),
    body(
      shape('green', 'M18 21Q9 16 0 19q5 9 18 5z'),
      shape('lime', 'M17 21Q9 16 0 19q8 4 17 2z'),
      line('green', 3.3, 'M17 22l3-11'),
    ),
    striking([20, 15], -45, line('green', 2.2, 'M20 15l3.5 5 4-5'), shape('lime', 'M26 13.5q6 1 4 10l-3.5-6z')),
    head(line('forest', 1.2, 'M20 5l-2-4M24 5l2-4'), shape('lime', 'M15 5h14l-6 8.5h-2z')),
    bigEyes('yellow', 6.5, 17.5, 26),
  ]),
  animal('centipede', 'scuttle', { vi: 'rết' }, [
    bugLegs('gold', 26, 4, 8, 12, 16, 20),
    body(dots('wine', 3.8, '2,23 12,23.5 21,23'), dots('rust', 3.8, '7,22.5 17,22.5 24,20')),
    head(
      line('gold', 1.3, 'M25 12l-3-5M28 12l3-5'),
      oval('red', 26.5, 15.5, 5.5, 5),
      shape('cream', 'M29 19l4.5-1-2 5z'),
    ),
    eyes(15, 25, 29.5),
  ]),
  animal('stag-beetle', 'scuttle', { vi: 'bọ kẹp kìm' }, [
    bugLegs('coal', 26, 6, 12, 18),
    body(shape('plum', 'M0 27Q0 14 11 14t10 13z'), line('lilac', 1.6, 'M4.5 20q2-3 6-3'), oval('navy', 19, 22, 4, 5.5)),
    jaw([26, 20], -20, line('rust', 2.3, 'M26 20q1-8 8-6M29 15l1.5 2.5')),
    jaw([26, 24], 14, line('rust', 2.3, 'M26 24q5 3 8-3')),
    head(oval('navy', 24, 22.5, 4.5)),
    bigEyes('white', 22, 24),
  ]),
];
