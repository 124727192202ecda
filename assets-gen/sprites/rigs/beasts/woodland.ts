import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, blast, body, eyes, head, jaw, tail } from '../parts.ts';
import { box, dots, line, oval, pair, shape, spikes } from '../shapes.ts';

export const WOODLAND: Thing[] = [
  animal('fox', 'trot', { en: 'fox cub, vixen', vi: 'cáo, cáo con, hồ ly', emoji: '🦊' }, [
    tail([8, 22], shape('orange', 'M9 24Q-3 24-1 8q9 3 10 12z'), shape('white', 'M-1 8q4 1.5 6 4l-2 1-1 2.5-3-1z')),
    quadruped('orange', 'cocoa', [7, 18, 17, 8.5], 2.8, oval('white', 21.5, 22.5, 3, 4)),
    head(
      pair(22.5, shape('orange', 'M14.5 12L15 1.5l7 7z'), shape('cocoa', 'M15 1.5l3.5 3.5-2.2 3-1.6-1.5z')),
      oval('orange', 22.5, 13.5, 8, 6.5),
      shape('white', 'M12.5 15q7-1 11 2l9.5-1q-3 5-10 5t-10.5-6z'),
      shape('orange', 'M22 12l10.5 3-1 2-7 .5z'),
      oval('ink', 32, 16, 1.4),
    ),
    eyes(13, 21, 27),
  ]),
  animal('wolf', 'trot', { en: 'wolf cub', vi: 'sói, chó sói, sói xám', emoji: '🐺', scale: 1.1 }, [
    tail([5, 19], shape('slate', 'M6 17Q-3 16-2 28q7-2 8-8z'), shape('silver', 'M-2 24v4l4-2z')),
    quadruped(
      'grey',
      'silver',
      [3, 15.5, 20, 10],
      3.2,
      shape('slate', 'M4 18q2-3 12-3v4l-3-1-2 2-2-2z'),
      shape('white', 'M17 16h8l-1 6-2-1-1 4-4-4z'),
    ),
    jaw([23, 15], 18, box('silver', 22, 14.5, 9, 3, 1.4), spikes('white', 26, 14.7, 2, 2, -1.6)),
    head(
      shape('slate', 'M15.5 9L16 0l5.5 6zM22 6l4.5-5.5 1.5 8z'),
      shape('grey', 'M15 8q7-6 13 0l5 3v4H22l-5 4v-3l-5 .5 2.5-3.5L12 11z'),
      shape('white', 'M18 14q7-2 15-.5v1.7l-12 1.5z'),
      oval('ink', 32.5, 11.7, 1.4),
    ),
    bigEyes('yellow', 10, 23),
  ]),
  animal('husky', 'trot', { en: 'sled dog', vi: 'chó husky, chó kéo xe' }, [
    tail([6, 20], line('slate', 3.8, 'M6 20Q0 17 3 12'), oval('white', 4.5, 11.5, 2.5, 2)),
    quadruped('white', 'silver', [4, 17, 20, 10], 3.4, box('slate', 4, 17, 18, 6, 3)),
    head(
      pair(22, shape('slate', 'M14.5 11L15 2l6 5z'), shape('pink', 'M16.5 8V5.5L19 7.5z')),
      oval('slate', 22, 13, 8.5, 7.3),
      dots('white', 3.2, '19.5,13 26.5,13'),
      oval('white', 23.5, 17, 6.5, 3.5),
      oval('ink', 24, 16, 1.6, 1.1),
      box('rose', 22.7, 18.5, 2.7, 3.2, 1.2),
    ),
    eyes(12.7, 19.7, 26.7),
  ]),
  animal('moose', 'trot', { en: 'elk', vi: 'nai sừng tấm', emoji: '🫎', scale: 1.3 }, [
    tail([4, 17], oval('cocoa', 2, 17.5, 2, 1.5)),
    quadruped('cocoa', 'coal', [2, 14.5, 21, 10.5], 3, oval('cocoa', 17, 16, 5, 4)),
    head(
      pair(21, shape('sand', 'M20 8Q9 8 9 0l2.5 3L13-1l2 4 2-3 1 5 2 1z')),
      oval('brown', 15.5, 10, 2.5, 1.4),
      oval('brown', 21.5, 11.5, 5.3, 5),
      oval('tan', 27, 14, 4.7, 4),
      oval('cocoa', 29, 13, 0.9),
      shape('cocoa', 'M21 16h4l-2 6z'),
    ),
    eyes(10.5, 22),
  ]),
  animal('reindeer', 'trot', { en: 'caribou', vi: 'tuần lộc', scale: 1.2 }, [
    tail([5, 19], oval('white', 3.5, 17.5, 1.7, 2.3)),
    quadruped(
      'brown',
      'cocoa',
      [4, 17.5, 19, 8.5],
      2.7,
      oval('cream', 20.5, 20.5, 3.5, 4),
      line('red', 1.8, 'M16.5 18l6 2'),
      oval('gold', 22, 21.5, 1.5),
    ),
    head(
      pair(21.5, line('cream', 1.6, 'M19 8L16 4V-1M16.5 4.5L12.5 2M16 2l3-2'), oval('brown', 14.7, 9.5, 2.6, 1.5)),
      oval('brown', 21.5, 12, 6.2, 5.5),
      oval('sand', 25.5, 14.5, 4, 3),
      oval('cocoa', 28.7, 13.5, 1.5),
    ),
    eyes(11.3, 22.5),
  ]),
  animal('mole', 'walk', { vi: 'chuột chũi', scale: 0.9 }, [
    twoLegs('pink', 'pink', 28, 3, 11.5, 19),
    arm([22, 21], 0.5, spikes('white', 23.5, 24.5, 3, 2, 4), oval('pink', 26.5, 23.5, 3, 2.5)),
    body(oval('cocoa', 16, 21, 9.5, 9), oval('tan', 18, 24.5, 4.5, 4.7)),
    head(
      oval('cocoa', 17, 13, 8.3, 7.5),
      oval('brown', 19, 13, 6, 5),
      shape('peach', 'M19 13.5l10 1.5-9 4z'),
      oval('rose', 28.5, 15, 2.1),
      shape('gold', 'M8 9q1-7 9-7t8 7z'),
      box('white', 22, 4, 3.4, 3.4, 1),
    ),
    arm([10, 20], 0, spikes('white', 5.5, 24.5, 3, 2.3, 4), oval('pink', 9, 23.3, 3.5, 2.7)),
    eyes(11.7, 19.5),
  ]),
  animal('capybara', 'trot', { vi: 'chuột lang nước, capybara' }, [
    quadruped('brown', 'cocoa', [1, 14.5, 23, 14], 3.5),
    head(
      oval('cocoa', 18, 9, 2, 2.3),
      box('tan', 16.5, 9, 15.5, 11, 4),
      box('cocoa', 27.5, 9.7, 4.7, 9.5, 2.3),
      oval('orange', 23.5, 6.8, 2.7, 2.5),
      oval('green', 25, 4, 1.7, 1),
    ),
    eyes(13.3, 23.3),
  ]),
  animal('armadillo', 'trot', { vi: 'tatu, thú có mai' }, [
    tail([5, 26], line('tan', 2.2, 'M5 26l-6 2')),
    quadruped(
      'peach',
      'tan',
      [4, 21, 20, 8],
      2.8,
      shape('grey', 'M2 27Q2 12 14 12t11 15z'),
      line('slate', 1.3, 'M9 14q-2 6-1.5 12.5M13.5 12.7v13.6M18 13.5q2 6 1.3 13'),
    ),
    head(
      oval('pink', 23, 14.5, 1.7, 3.6),
      oval('peach', 26.7, 14.5, 1.6, 3.4),
      oval('peach', 25, 21, 4.6, 4.3),
      shape('peach', 'M27 18l7 6-8 1.3z'),
      oval('cocoa', 33, 23.7, 1.1),
    ),
    eyes(20.7, 26),
  ]),
  animal('pangolin', 'trot', { vi: 'tê tê' }, [
    tail([6, 24], line('brown', 4.4, 'M6 24Q-1 28-.5 21')),
    quadruped(
      'peach',
      'tan',
      [5, 20, 19, 8.5],
      3,
      shape('brown', 'M2 26l2-7-1-2 4-1v-2.5l4 .5 2-2.5 3 2 3.5-1 1 3 3 .5 1 10z'),
      line('sand', 1.2, 'M9 17l-2 2 2 1.5M14 15l-2 2 2 1.5M19 16l-2 2 2 1.5M12 21l-2 2 2 1.5M17.5 21l-2 2 2 1.5'),
    ),
    head(oval('peach', 25, 21, 4.5, 4), shape('peach', 'M27 18l7 7-9 0z'), shape('brown', 'M20 19q4-5 9 0z')),
    eyes(21.3, 26),
  ]),
  animal('anteater', 'trot', { vi: 'thú ăn kiến' }, [
    tail([7, 21], shape('cocoa', 'M8 18Q-3 11-3 26l3-2 1 3 3-3 4 1z')),
    quadruped(
      'tan',
      'cream',
      [5, 16, 18, 11],
      3.3,
      shape('white', 'M11 16l12 3v8z'),
      shape('coal', 'M12 17l11 4.5v4z'),
    ),
    head(
      oval('cocoa', 20.5, 12, 1.7, 2),
      oval('tan', 23, 16.5, 4.8, 4.3),
      line('tan', 3.2, 'M25 16q6 1 8 6'),
      oval('ink', 33.3, 22.7, 1.2),
    ),
    eyes(16, 24),
    blast(line('rose', 1.5, 'M33 24l4 3')),
  ]),
  animal('ferret', 'trot', { en: 'weasel, stoat, mink', vi: 'chồn, chồn sương' }, [
    tail([4, 24], line('cocoa', 3.3, 'M4 24q-5-1-5-7')),
    quadruped('sand', 'cocoa', [2, 21, 23, 7.5], 2.7, line('sand', 6, 'M21.5 24l2-7'), oval('white', 24, 22, 2.3, 3.5)),
    head(
      dots('sand', 2.2, '19.5,9.5 28.5,9.5'),
      oval('white', 24.5, 14, 6.3, 5.3),
      box('brown', 19, 11.3, 11.7, 4.2, 2),
      oval('rose', 25.5, 17, 1.2, 1),
    ),
    eyes(13.5, 22.3, 28),
  ]),
];
