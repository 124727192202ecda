import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { body, eyes, flapping, head, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape } from '../shapes.ts';

export const FARM: Thing[] = [
  animal('pig', 'trot', { en: 'piggy, piglet', vi: 'lợn, heo, heo con, lợn con', emoji: '🐖' }, [
    tail([4, 20], line('rose', 1.5, 'M4 20q-5 0-4-4 2-2 2.5 1')),
    quadruped('pink', 'wine', [3, 15, 21, 13.5], 3.3),
    head(
      pair(22, shape('rose', 'M14 13l-.5-7.5L20 8z')),
      far(oval('pink', 21.3, 16.3, 8.3, 7.5)),
      oval('pink', 22, 15.5, 8.5, 7.7),
      oval('rose', 25, 18.7, 4.5, 3),
      dots('wine', 0.9, '23.3,18.7 26.8,18.7'),
    ),
    eyes(13.3, 20, 27),
  ]),
  animal('cow', 'trot', { en: 'calf, cattle', vi: 'bò, bò sữa, bê', emoji: '🐄', scale: 1.1 }, [
    tail([3, 17], line('white', 1.6, 'M3 17l-3 5'), oval('coal', 0, 23.5, 1.5, 2.2)),
    quadruped(
      'white',
      'coal',
      [2, 14, 22, 12.5],
      3.4,
      oval('coal', 7, 18.5, 3.8, 3.3),
      oval('coal', 13.5, 23, 2.7, 2.3),
      oval('pink', 11.5, 27, 2.3, 1.5),
      oval('gold', 22, 22, 1.8),
    ),
    head(
      pair(23, shape('sand', 'M18 7l-1-6 4 4z'), oval('coal', 14.5, 8.5, 2.8, 1.7)),
      box('white', 16.5, 4, 13, 13, 5),
      oval('tan', 19.5, 8, 3, 3.6),
      oval('pink', 24, 16.5, 7, 4),
      dots('wine', 0.9, '21.5,16 27,16'),
    ),
    eyes(10.3, 20.5, 26.5),
  ]),
  animal('buffalo', 'trot', { en: 'water buffalo', vi: 'trâu, nghé', emoji: '🐃', scale: 1.15 }, [
    tail([3, 17], line('coal', 1.7, 'M3 17l-3 7')),
    quadruped('slate', 'coal', [2, 14, 22, 13], 3.8),
    head(
      pair(23, shape('cream', 'M20 11Q7 10 14 0q-1 7 8 7z'), oval('coal', 15, 13, 2.6, 1.5)),
      box('grey', 17, 7, 12, 12.5, 5),
      oval('silver', 23.7, 18.5, 5.7, 3.3),
      dots('coal', 0.9, '21.5,18 26,18'),
    ),
    eyes(12.7, 20.7, 26.3),
  ]),
  animal('sheep', 'trot', { en: 'lamb, ewe', vi: 'cừu, cừu non', emoji: '🐑' }, [
    tail([4, 19], oval('white', 1, 18, 2.2)),
    quadruped(
      'coal',
      'coal',
      [5, 17, 18, 9],
      2.4,
      dots('silver', 4, '7,23 13,24 19,23.5'),
      dots('white', 4.3, '6,20.5 8,15 14,14 19,16 12,21.5 18,21'),
    ),
    head(
      pair(24, oval('tan', 16.5, 13.5, 2.8, 1.6)),
      oval('peach', 24, 15, 6, 6.3),
      dots('white', 2.7, '20,9 24,7.7 28,9'),
      oval('rose', 25, 18.3, 1.3, 0.9),
    ),
    eyes(14.5, 22, 27.3),
  ]),
  animal('goat', 'trot', { en: 'billy goat', vi: 'dê, dê con', emoji: '🐐' }, [
    tail([5, 18], shape('white', 'M4 20l-2-6 5 3z')),
    quadruped('white', 'cocoa', [4, 16.5, 19, 9.5], 2.7, oval('sand', 10, 19.5, 4, 3), box('white', 17, 11, 6, 9)),
    head(
      line('brown', 2.3, 'M22 6q-2-7-8-3'),
      oval('sand', 16, 10.5, 3, 1.6),
      shape('silver', 'M24 14h4.5l-3 7z'),
      oval('white', 23, 10, 5.5, 5),
      box('white', 24, 9, 7, 6, 2.6),
      oval('rose', 30.3, 11, 1.1),
    ),
    eyes(9.7, 24),
  ]),
  animal('chicken', 'walk', { en: 'hen', vi: 'gà, gà mái', emoji: '🐔', scale: 0.95 }, [
    tail([8, 20], shape('silver', 'M10 20L6 10l-2 4-3-1 1 4-2 1 6 6z')),
    twoLegs('gold', 'gold', 26, 1.7, 12, 17.5),
    body(oval('white', 15, 21, 10, 7)),
    head(
      dots('red', 2.1, '18,5.5 21,4 24,5.3'),
      oval('red', 26, 16.5, 1.7, 2.5),
      oval('white', 21, 12, 6, 6.7),
      shape('gold', 'M26 10l5.5 2.3L26 14.5z'),
    ),
    flapping([17, 19], 50, oval('silver', 13, 21.5, 5, 3)),
    eyes(11, 23),
  ]),
  animal('rooster', 'walk', { en: 'cockerel', vi: 'gà trống', emoji: '🐓', scale: 1.1 }, [
    tail(
      [10, 20],
      line('forest', 3, 'M10 20Q7 4 0 10'),
      line('teal', 3, 'M10 21Q3 11-.5 17'),
      line('navy', 2.6, 'M9 22q-6-5-8 2'),
    ),
    twoLegs('gold', 'gold', 25, 1.7, 13, 18.5),
    body(oval('rust', 16, 20, 8.5, 6.5)),
    head(
      dots('red', 2.3, '17.5,4 21,2.3 24.5,3.7'),
      shape('gold', 'M17 9h10l-1 11-3-2-2 2-2-3-4 1z'),
      oval('gold', 21.5, 9.5, 5.3),
      oval('red', 26.7, 14, 1.8, 2.8),
      shape('cream', 'M26 7.5l5.5 2L26 12z'),
    ),
    flapping([17, 20], 50, oval('cocoa', 13.5, 21.5, 4.5, 2.8)),
    eyes(8.7, 23),
  ]),
  animal('chick', 'hop', { en: 'baby chick', vi: 'gà con', emoji: '🐥', scale: 0.8 }, [
    twoLegs('orange', 'orange', 27, 1.9, 12.5, 18.5),
    body(oval('yellow', 15, 22, 8.5, 6.5), shape('yellow', 'M8 22l-4-5 7 1z')),
    head(
      line('gold', 1.8, 'M17 8l-1.5-3M18 8l1.5-2.5'),
      oval('yellow', 18, 14.5, 8, 7.3),
      shape('orange', 'M24 14.5l6 2-6 2.5z'),
      oval('peach', 18, 18, 1.7, 1.2),
    ),
    flapping([14, 21], 55, oval('gold', 11, 22.5, 4, 2.6)),
    eyes(14, 21),
  ]),
  animal('duck', 'walk', { en: 'duckling, ducky', vi: 'vịt, vịt con', emoji: '🦆', scale: 0.95 }, [
    twoLegs('orange', 'orange', 27, 2, 11, 17),
    tail([7, 21], shape('white', 'M8 19L1 15q0 8 6 10z')),
    body(oval('white', 14, 22, 10, 6.3), box('white', 16, 12, 7, 9)),
    head(oval('white', 20, 10, 6.5, 6.3), line('white', 1.6, 'M18 4l-1.5-1.5'), box('orange', 23.5, 10, 9, 3.7, 1.8)),
    flapping([16, 20], 50, oval('silver', 12, 21.5, 5, 3)),
    eyes(8.7, 21.7),
  ]),
];
