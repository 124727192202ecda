import type { Thing } from '../../types.ts';
import { tailFin } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { bigEyes, body, bothSides, eyes, fin, flicker, group, head, jaw, sideLeg, tail } from '../parts.ts';
import { dots, line, oval, shape, spikes } from '../shapes.ts';

export const OCEAN: Thing[] = [
  animal('fish', 'swim', { en: 'fishy', vi: 'cá, cá con', emoji: '🐟', scale: 0.9 }, [
    tailFin('blue', 7, 23, 7),
    body(shape('blue', 'M11 18q2-7 11-3zM13 28l0 4 6-2z')),
    head(oval('sky', 18, 23, 12, 7.7), shape('ice', 'M8 26q11 1 21.5-1-4 9-16 5z'), oval('rose', 29.7, 24, 1.4)),
    tail([18, 23], shape('blue', 'M19 23l-6-2v6z')),
    bigEyes('white', 21, 23.7),
  ]),
  animal('goldfish', 'swim', { en: 'gold fish', vi: 'cá vàng', scale: 0.9 }, [
    fin(
      [11, 22],
      shape('red', 'M12 22Q8 9 0 12q-1 7 5 10-6 3-5 10 9 1 12-10z'),
      line('peach', 1.2, 'M9 20L3 15M9 24l-6 5'),
    ),
    body(shape('red', 'M13 18q1-9 11-3zM17 28l-1 4 6-3z')),
    head(oval('orange', 20, 22, 10, 7.7), oval('gold', 21, 26, 7, 3.3), oval('red', 30, 23, 1.4)),
    bigEyes('white', 20.3, 24.3),
  ]),
  animal('shark', 'swim', { en: 'great white shark', vi: 'cá mập', emoji: '🦈', scale: 1.2 }, [
    tailFin('slate', 5, 22, 8),
    body(shape('slate', 'M11 17q2-4 1-9 6 2 8 8z'), oval('wine', 23, 24, 6, 3)),
    jaw([18, 25], 16, spikes('white', 21, 26.3, 3, 3, -2.6), shape('white', 'M8 25l22.5 1q-7 7-22.5-1z')),
    head(
      shape('grey', 'M3 21q10-8 21-6 7 2 10 7l-13 1-3 3Q9 27 3 23z'),
      spikes('white', 22, 22.2, 3, 3.2, 2.5),
      line('slate', 1, 'M15 19v3M17.5 19v3'),
    ),
    tail([14, 25], shape('slate', 'M17 25l-7 7v-8z')),
    eyes(18.7, 24.5),
  ]),
  animal('dolphin', 'swim', { en: 'porpoise', vi: 'cá heo', emoji: '🐬', scale: 1.1 }, [
    fin([5, 26], shape('blue', 'M6 24l-9 1 5 2 1 5z')),
    body(shape('blue', 'M11 16q1-3-1-7 6 1 9 5z')),
    head(
      shape('sky', 'M3 26Q6 13 20 13q8 0 9 6l5 1q1 2-1 3l-9 2q-11-1-19 3z'),
      shape('white', 'M33 22l-9 3.5q-8 0-14 .5 10-6 23-4z'),
    ),
    tail([19, 23], shape('blue', 'M21 23l-6 7v-7z')),
    eyes(18.5, 24.5),
  ]),
  animal('whale', 'swim', { en: 'blue whale', vi: 'cá voi', emoji: '🐳', scale: 1.25 }, [
    flicker(line('ice', 1.8, 'M22 14V9q-1-4-4-2M22 9q1-4 4-2'), line('ice', 1.8, 'M22 14V8q-2-4-5 1M22 8q2-4 5 1')),
    tail([5, 24], shape('blue', 'M9 28Q1 26 1 18l-4-5q4-1 5.5 2 2-3 5.5-2l-3 5q1 3 5 3z')),
    head(
      shape('blue', 'M6 21q4 0 7-4 3-3 10-3 10 0 10 10 0 8-13 8Q8 32 5 26z'),
      shape('ice', 'M33 25q-1 7-13 7l-7-1q6-6 20-6z'),
    ),
    tail([17, 26], shape('navy', 'M19 26l-6 5v-6z')),
    eyes(21.5, 25),
  ]),
  animal('octopus', 'swim', { vi: 'bạch tuộc', emoji: '🐙' }, [
    bothSides(
      group(
        tail([10, 21], line('rose', 3, 'M10 21Q3 26 1.5 19')),
        sideLeg([11, 22], 0, line('rose', 3, 'M11 22q-1 8-7 7')),
        sideLeg([14, 22], 0.5, line('rose', 3, 'M14 22q1 7-3 8.5')),
      ),
    ),
    head(oval('rose', 16, 14.5, 9.7, 9.5), dots('pink', 1.3, '11,9.5 15,7.7'), oval('wine', 16.7, 20.5, 1.6, 1.1)),
    bigEyes('white', 15.7, 12.7, 20.3),
  ]),
  animal('jellyfish', 'float', { en: 'jelly fish', vi: 'sứa', emoji: '🪼', scale: 0.95 }, [
    tail(
      [16, 18],
      line('pink', 1.8, 'M9 19q-3 3 0 6t-1 5M18.5 19q-3 3 0 6t0 6'),
      line('violet', 1.8, 'M13.5 19q3 3 0 6t0 6M23 19q3 3 0 6t1 5'),
    ),
    head(
      shape('lilac', 'M5 18Q5 5 16 5t11 13z'),
      dots('lilac', 2.3, '7,18 11.5,18.5 16,18.5 20.5,18.5 25,18'),
      line('white', 1.6, 'M9 11q1-2 4-3'),
      oval('rose', 17, 17.5, 1.3, 0.9),
    ),
    eyes(14, 13.7, 20.5),
  ]),
];
