import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, blast, body, eyes, flapping, head, jaw, rippling, tail, wing } from '../parts.ts';
import { box, dots, line, oval, shape, spikes } from '../shapes.ts';

export const LEGENDS: Thing[] = [
  animal('dragon', 'walk', { en: 'baby dragon, wyvern', vi: 'rồng, rồng con', emoji: '🐉', scale: 1.2 }, [
    tail([11, 26], line('red', 3.4, 'M11 26Q3 29 1 23'), shape('gold', 'M-2 24l1.5-6L4 22.5z')),
    flapping(
      [13, 19],
      -40,
      shape('gold', 'M14 20L9 4Q1 6-2 14q4-2 5 2 4-1 5 4z'),
      line('wine', 1.8, 'M14 19L9 4Q1 6-1.5 13M9 5l-5 10'),
    ),
    twoLegs('red', 'red', 26, 4.2, 13, 19.5),
    body(oval('red', 16.5, 22, 6.8, 7), oval('cream', 19.3, 22.5, 3.7, 5.5)),
    arm([16, 19], 0, line('wine', 2.4, 'M16 19.5l2 3')),
    jaw([20, 14], 20, box('peach', 19, 13.3, 10.5, 3.3, 1.6)),
    head(
      shape('cream', 'M15 7L12-1l7 5zM20 4l0-5.5L24.5 4z'),
      oval('red', 20.5, 9.5, 7, 6.5),
      box('red', 22, 8, 9.5, 6, 2.6),
      oval('wine', 29.3, 10, 0.9),
      spikes('white', 25, 13.8, 1, 2.4, 2.4),
    ),
    bigEyes('white', 8.5, 21.5),
    blast(shape('orange', 'M28 15l7-5-.5 3 4-1-2 3.5 2 3.5-4-1 .5 3z'), oval('yellow', 33, 15.3, 3, 1.6)),
  ]),
  animal('griffin', 'trot', { en: 'gryphon, griffon', vi: 'điểu sư, sư tử đầu chim', scale: 1.2 }, [
    tail([5, 21], line('gold', 1.8, 'M5 21Q0 22 0 17'), oval('cocoa', 0, 15.5, 1.9, 2.4)),
    quadruped('gold', 'orange', [4, 17, 20, 9.5], 3.5, shape('white', 'M17 13h10l-1 9-2.5-1.5L22 24l-2-3-3 1z')),
    head(shape('white', 'M20 7l-4-4 8 2z'), oval('white', 23, 10.5, 6), shape('orange', 'M27 8q7 0 6 8l-2.5-2.5H27z')),
    wing(
      [13, 19],
      shape('cocoa', 'M17 20Q16 7 3 2q-1 4 2 6-3 1 1 5-1 3 4 4 1 3 7 3z'),
      shape('brown', 'M17 20Q16 7 3 2q6 8 9 15z'),
    ),
    eyes(9.7, 24.3),
  ]),
  animal('phoenix', 'flap', { en: 'firebird', vi: 'phượng hoàng, chim lửa', emoji: '🐦‍🔥', scale: 1.15 }, [
    tail(
      [11, 23],
      line('red', 2.6, 'M11 23Q4 21-1 25'),
      line('orange', 2.6, 'M11 24Q5 26 1 30.5'),
      line('yellow', 2.2, 'M12 25q-3 2-4 5.5'),
    ),
    body(oval('red', 17, 22, 7.5, 5), oval('gold', 20.5, 22.5, 3.7, 3.7)),
    head(
      shape('yellow', 'M20 12l-4-7 4.5 2L21 2l3 5 2-2v6z'),
      oval('red', 23, 14, 5.2),
      shape('gold', 'M27 12q5 0 5 5l-5-1z'),
    ),
    wing(
      [14, 21],
      shape('orange', 'M18 22Q17 9 3 4l2 5-4 0 4 5-3 1 7 6z'),
      shape('yellow', 'M17 22q-1-8-9-11l2 5-2 1z'),
    ),
    eyes(13.5, 24),
  ]),
  animal('chinese-dragon', 'float', { en: 'eastern dragon', vi: 'rồng châu á, rồng phương đông', scale: 1.3 }, [
    tail([4, 22], line('red', 3.4, 'M5 23Q0 22 0 15'), shape('gold', 'M-3 16l3-7 3 7z')),
    rippling(
      0.5,
      line('gold', 1.8, 'M8 27l-1 4h2'),
      spikes('gold', 7, 18, 3, 2.6, -3.6),
      line('red', 5, 'M4 23q3 7 5-1t6 0'),
    ),
    body(
      line('gold', 1.8, 'M21 27l2 4h2'),
      line('red', 5.4, 'M15 22q2 8 6 4t0-12'),
      line('gold', 1.6, 'M24 17q2 6-1 10'),
    ),
    jaw([23, 13], 20, box('cream', 22, 12.5, 9, 2.6, 1.2)),
    head(
      line('cream', 1.6, 'M21 6l-4-5M19 3.5l1-3'),
      shape('teal', 'M20 5l-7 1 3 3-3 3 7 2z'),
      oval('red', 22.5, 9, 5.3, 4.7),
      box('red', 23, 8, 9.5, 5, 2.2),
      line('gold', 1.1, 'M31 10q5 1 3 7'),
      dots('wine', 0.8, '30.5,9.5'),
    ),
    bigEyes('white', 8.3, 23.3),
  ]),
];
