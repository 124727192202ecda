import type { Thing } from '../../types.ts';
import { quadruped } from '../body-plans.ts';
import { monster } from '../creature.ts';
import { bigEyes, body, eyes, head, jaw, tail } from '../parts.ts';
import { box, line, oval, shape, spikes } from '../shapes.ts';

export const MYTHS: Thing[] = [
  monster('centaur', 'trot', { vi: 'nhân mã', scale: 1.25 }, [
    tail([4, 21], line('cocoa', 3, 'M4 21Q0 20 0 27')),
    quadruped(
      'brown',
      'coal',
      [3, 19, 20, 8],
      2.7,
      box('peach', 16, 11, 7, 9, 2),
      box('forest', 15.5, 17.5, 8, 2.4),
      line('peach', 2.2, 'M22 14l7 1'),
      line('gold', 1.6, 'M28.5 7q5 8 0 16'),
    ),
    head(oval('cocoa', 18.5, 5.5, 6, 5.5), oval('peach', 20.3, 7.5, 5, 4.3), box('forest', 14, 3, 11, 1.7)),
    eyes(7.7, 21.5),
  ]),
  monster('sphinx', 'trot', { vi: 'nhân sư', scale: 1.2 }, [
    tail([4, 21], line('sand', 2, 'M4 21Q-1 21 0 15'), oval('brown', 0, 13.5, 1.8, 2.4)),
    quadruped('sand', 'tan', [2, 17, 22, 10.5], 3.8),
    head(
      shape('gold', 'M17 2h10l5 10-3 9H15l-3-9z'),
      line('blue', 1.7, 'M16.5 5h11M14.5 9.5h15M14 14h16M15.5 18.5h13'),
      box('tan', 17.3, 6.5, 10, 11, 4),
      box('navy', 21.3, 17, 2.4, 4),
      oval('red', 22.3, 4, 1.3),
    ),
    eyes(11.3, 20, 25),
  ]),
  monster('basilisk', 'slither', { vi: 'tử xà', scale: 1.25 }, [
    tail([7, 29], line('plum', 3, 'M7 29Q0 29 1 20')),
    body(
      shape('lime', 'M17 22l-5-2 3-2-4-4 5-1-3-5 6 1z'),
      line('plum', 5.5, 'M8 29.2h14'),
      line('violet', 5.5, 'M9 25.5h10q4-3 0-14'),
      line('cream', 1.8, 'M22 24q2-5 0-10'),
    ),
    jaw([21, 12], 26, box('cream', 20, 11.5, 9, 2.7, 1.3)),
    head(
      spikes('gold', 15.5, 4.5, 3, 3, -4.5),
      oval('violet', 20.5, 8, 6, 5),
      box('violet', 21, 6, 10, 5.3, 2.5),
      spikes('white', 26.5, 11, 1, 2.6, 4),
    ),
    bigEyes('yellow', 7.5, 22),
  ]),
];
