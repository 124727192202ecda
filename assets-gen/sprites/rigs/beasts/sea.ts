import type { Thing } from '../../types.ts';
import { tailFin } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { bigEyes, body, bothSides, eyes, fin, flapping, flicker, head, jaw, leg, tail } from '../parts.ts';
import { box, dots, line, oval, shape, spikes } from '../shapes.ts';

export const SEA: Thing[] = [
  animal('clownfish', 'swim', { en: 'clown fish', vi: 'cá hề', scale: 0.9 }, [
    fin([7, 23], oval('coal', 3.3, 23, 4, 5), oval('orange', 4.3, 23, 3.7, 4.2)),
    body(oval('rust', 15, 15.5, 6, 3), oval('rust', 15, 30, 3.5, 2)),
    head(
      oval('orange', 18, 23, 12, 7.5),
      shape('white', 'M9 18l3-1.5q1.5 6.5 0 13L9 28q1.5-5 0-10zM17.5 15.5l3.7.3q-2 7 0 14.4l-3.7.3q-2-7.5 0-15z'),
    ),
    eyes(21.5, 25.3),
  ]),
  animal('piranha', 'swim', { vi: 'cá piranha, cá ăn thịt' }, [
    tailFin('red', 7, 22, 7),
    body(shape('red', 'M10 16l1-7 9 5zM11 27l0 5 7-3z'), oval('wine', 22, 23, 6, 4.5)),
    jaw([18, 24], 18, spikes('white', 21, 26, 3, 3.3, -3.6), shape('red', 'M9 25h22.5Q29 31 19 31q-7 0-10-6z')),
    head(
      shape('teal', 'M6 22q4-10 13-10 8 0 11 8.5H21L19 26H9z'),
      spikes('white', 22, 20.3, 2, 3.5, 2.5),
      shape('forest', 'M16 21l-5-1 1 5z'),
    ),
    bigEyes('yellow', 16.7, 22.5),
  ]),
  animal('orca', 'swim', { en: 'killer whale', vi: 'cá voi sát thủ, cá hổ kình', scale: 1.25 }, [
    tailFin('coal', 4, 22, 6),
    body(shape('coal', 'M11 18q2-4 0-10 7 3 9 9z')),
    head(
      shape('coal', 'M2 21q9-6 19-6 12 1 12 9-2 6-13 6Q8 30 2 23z'),
      shape('white', 'M33 24q-2 6-13 6-6 0-10-2l2-4 5 3q7-3 16-3z'),
      oval('white', 22, 19.7, 3.2, 1.7),
    ),
    tail([18, 26], shape('coal', 'M20 25l-6 7v-7z')),
    head(oval('silver', 28, 21.3, 1)),
  ]),
  animal('narwhal', 'swim', { vi: 'kỳ lân biển', scale: 1.2 }, [
    tailFin('blue', 4, 22, 5),
    head(
      shape('cream', 'M23 18L35 8l-9 13z'),
      shape('sky', 'M2 21q6 2 10-2 4-4 9-3 7 1 7 8-1 7-11 7Q6 31 2 23z'),
      shape('white', 'M28 25q-2 6-11 6l-7-2q9-3 18-4z'),
      dots('blue', 1, '13,21 16.5,18.7 9.5,24'),
    ),
    tail([17, 27], shape('blue', 'M19 26l-6 6v-6z')),
    eyes(22.5, 23),
  ]),
  animal('swordfish', 'swim', { en: 'marlin', vi: 'cá kiếm', scale: 1.25 }, [
    tailFin('navy', 4, 25, 7),
    body(shape('navy', 'M8 23q5-3 5-10 6 3 7 9zM15 28l-3 4 7-3z')),
    head(
      shape('blue', 'M2 24.5Q16 16 26 24l0 2Q14 33 2 26z'),
      shape('ice', 'M4 26h22q-11 7-22 0z'),
      line('silver', 1.7, 'M25 24.5h11'),
    ),
    eyes(24, 21),
  ]),
  animal('hammerhead', 'swim', { en: 'hammerhead shark', vi: 'cá mập đầu búa', scale: 1.15 }, [
    tailFin('slate', 4, 23, 7),
    body(
      shape('slate', 'M11 20l1-9 7 8zM14 26l-3 6 8-5z'),
      shape('grey', 'M2 22q13-6 26-3v7q-14 5-26-2z'),
      shape('white', 'M7 25h20v1.5q-10 3-20-1.5z'),
      line('slate', 1, 'M19 21v3M21.5 21v3'),
    ),
    head(box('grey', 25.5, 13, 6.5, 19, 3)),
    bigEyes('white', 15.5, 28.7),
    bigEyes('white', 29, 28.7),
  ]),
  animal('anglerfish', 'swim', { en: 'angler fish', vi: 'cá lồng đèn, cá cần câu' }, [
    tailFin('violet', 6, 23, 5),
    tail(
      [18, 14],
      line('lilac', 1.4, 'M18 14q3-10 11-5'),
      oval('yellow', 29.5, 10.5, 2.8),
      oval('white', 29.5, 10.5, 1.3),
    ),
    body(oval('wine', 20, 24, 7, 5)),
    jaw([15, 26], 14, spikes('white', 19, 28, 3, 3.6, -4.5), shape('plum', 'M8 27h22q-2 5-11 5-8 0-11-5z')),
    head(
      shape('plum', 'M4 23q2-10 13-10 8 0 11 7.5h-9L15 28H7z'),
      spikes('white', 20.5, 20.3, 2, 3.6, 3),
      shape('violet', 'M13 23l-5-2v6z'),
    ),
    bigEyes('mint', 17, 20),
  ]),
  animal('seahorse', 'swim', { en: 'sea horse', vi: 'cá ngựa' }, [
    fin([12, 18], shape('rose', 'M13 18l-6-4v9z')),
    tail([15, 23], line('gold', 3, 'M15 22q-3 8 2 8.5 4 0 3-3.5')),
    body(
      oval('gold', 16.5, 18, 5.3, 6.5),
      oval('cream', 19, 18.5, 2.6, 4.7),
      line('orange', 1, 'M17.5 17h3.5M17.5 20h3.5'),
    ),
    head(
      shape('rose', 'M12 10L8 8l3.5-2L10 2l4.5 1L16 0l3 4z'),
      oval('gold', 16.5, 8, 5.5, 5),
      line('gold', 3, 'M20 9l6 1'),
      oval('orange', 26.5, 10, 1.3, 2.2),
    ),
    eyes(7.7, 18),
  ]),
  animal('starfish', 'walk', { en: 'sea star', vi: 'sao biển', scale: 0.9 }, [
    leg([14, 23], 0, -0.6, shape('orange', 'M9 20l8 6-9 6q-2 0-1.5-2z')),
    leg([18, 23], 0.5, 0.6, shape('orange', 'M23 20l-8 6 9 6q2 0 1.5-2z')),
    bothSides(tail([11, 17], shape('orange', 'M13 12L2 13q-2 1-.5 3L11 23z'), oval('cream', 6, 15.7, 1))),
    head(
      shape('orange', 'M10 15l4.5-11q1.5-2 3 0L22 15z'),
      oval('orange', 16, 19, 7.5, 7),
      oval('cream', 16, 9, 1),
      line('wine', 1.2, 'M14.5 21.5q2 1.5 4 0'),
    ),
    eyes(17.5, 13.5, 19.5),
  ]),
  animal('stingray', 'swim', { en: 'manta ray, manta', vi: 'cá đuối', scale: 1.1 }, [
    tail([10, 22], line('navy', 1.6, 'M10 22Q3 25-2 19')),
    flapping([19, 22], 20, shape('navy', 'M26 23Q20 31 10 32q4-5 1-10z')),
    flapping([19, 21], -22, shape('blue', 'M27 20Q21 10 10 8q4 7 0 14z'), dots('ice', 1, '16,14 19,17 15,18')),
    head(oval('blue', 20, 22, 11, 4.7), shape('white', 'M13 25q9-1 18-2.5Q27 29 13 25z')),
    bigEyes('white', 20.5, 25.5),
  ]),
  animal('eel', 'swim', { en: 'electric eel, moray, moray eel', vi: 'lươn, cá chình, lươn điện' }, [
    flicker(
      ...['M0 22q3 9 8 4t9 0 7-6', 'M0 26q3-1 7 2t9-2 8-6', 'M0 28q4-8 8-2t9 2 7-8', 'M0 24q3 3 7 1t9 3 8-8'].map(
        (path) => line('sky', 6.8, path) + line('navy', 4.2, path),
      ),
    ),
    flicker(line('yellow', 1.6, 'M5 19l3-5 1.5 3.5 4-6'), line('yellow', 1.6, 'M10 19l1-5 3 2 2-5')),
    jaw([24, 19], 22, box('ice', 23, 18.5, 9, 3, 1.5)),
    head(box('navy', 20.5, 12.5, 12.5, 7, 3.5), shape('sky', 'M23 20l-6-2 2 6z')),
    bigEyes('yellow', 15.7, 26.5),
  ]),
];
