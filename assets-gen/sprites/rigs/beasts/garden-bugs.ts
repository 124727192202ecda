import type { Thing } from '../../types.ts';
import { bugLegs, buzzingWings } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { bigEyes, body, bothSides, eyes, folding, head, jaw, rippling, striking } from '../parts.ts';
import { dots, line, oval, pair, shape } from '../shapes.ts';

export const GARDEN_BUGS: Thing[] = [
  animal('ant', 'scuttle', { en: 'fire ant', vi: 'kiến, kiến lửa', emoji: '🐜', scale: 0.85 }, [
    bugLegs('wine', 24, 11, 15.5, 20),
    body(oval('rust', 5.5, 21, 6, 5), oval('rust', 15.5, 22, 4.3, 3.3), line('peach', 1.2, 'M3 19l2.5-1')),
    head(line('wine', 1.4, 'M22 12l-1-5-3-1M26.5 12l1-5 3-1'), oval('rust', 24.5, 17, 6.5, 6)),
    bigEyes('white', 16.5, 26),
  ]),
  animal('butterfly', 'flap', { vi: 'bướm, bươm bướm', emoji: '🦋', scale: 0.95 }, [
    bothSides(
      folding(
        16,
        oval('violet', 9, 26, 5.5, 6),
        shape('sky', 'M15 21Q10 6 1 8q-3 13 14 15z'),
        dots('white', 1.6, '5,13 9,17.5'),
        oval('yellow', 8.5, 27, 2.2),
      ),
    ),
    body(line('plum', 3.2, 'M16 18v10')),
    head(pair(16, line('plum', 1.2, 'M15 13l-2.5-6')), oval('peach', 16, 15.5, 4.3, 3.8)),
    eyes(15.5, 14, 18.3),
  ]),
  animal('ladybug', 'scuttle', { en: 'ladybird, lady bug', vi: 'bọ rùa', emoji: '🐞', scale: 0.8 }, [
    bugLegs('coal', 26, 7, 13, 19),
    body(shape('red', 'M1 27Q1 12 13 12t12 15z'), dots('ink', 1.9, '6.5,22.5 11,16.5 14,23 18,17.7')),
    head(line('coal', 1.3, 'M25 18l0-6M28 18l3-5'), oval('coal', 26, 22.5, 5.7, 5.3)),
    bigEyes('white', 22, 27),
  ]),
  animal(
    'beetle',
    'scuttle',
    { en: 'bug, insect, scarab', vi: 'bọ, bọ cánh cứng, bọ hung, côn trùng', emoji: '🪲', scale: 0.85 },
    [
      bugLegs('navy', 26, 6, 12, 18),
      body(
        shape('teal', 'M0 27Q0 14 11 14t10 13z'),
        line('mint', 1.6, 'M4.5 20q2-3 6-3'),
        line('forest', 1.2, 'M2 24h16'),
        oval('blue', 20, 22, 3.7, 5.5),
      ),
      head(line('navy', 1.3, 'M26 19q0-6 5-6'), oval('navy', 26.5, 23, 4.7)),
      bigEyes('white', 22.5, 27),
    ],
  ),
  animal('scorpion', 'scuttle', { vi: 'bọ cạp, bò cạp', emoji: '🦂' }, [
    striking(
      [5, 24],
      35,
      dots('rust', 2.7, '4,23 2,19 2,14.5 4.5,10.5'),
      oval('gold', 9, 9, 3.2),
      shape('cream', 'M11 7q5 1 4 7l-4-3z'),
    ),
    bugLegs('cocoa', 26, 8, 12.5, 17),
    body(oval('orange', 13, 24, 9, 4.3), line('rust', 1.2, 'M9 21v5M13 20.5v6'), line('rust', 2.4, 'M22 26l5 1')),
    jaw([27, 26], -25, shape('orange', 'M26 27q0-8 8-4l-5 3z')),
    jaw([27, 26], 20, shape('rust', 'M26 26q2 7 8 2z')),
    head(oval('orange', 21, 21.5, 4.7)),
    eyes(20.7, 22.3),
  ]),
  animal('snail', 'slither', { vi: 'ốc sên, ốc', emoji: '🐌', scale: 0.85 }, [
    body(
      shape('sand', 'M0 32q3-5 10-5h11v-9h8v9q0 5-6 5z'),
      oval('rose', 12, 19.5, 9.3),
      line('cream', 1.7, 'M12 20q3-1 1-3.5-5-2-6 3.5 1 6 7 4.5 6-3 3-9'),
    ),
    head(line('sand', 1.7, 'M23 18l-1-6M27.5 18l1.5-6'), oval('sand', 25.3, 20, 4.5), line('brown', 1.1, 'M25 22h2.5')),
    bigEyes('white', 11.5, 22.7, 30),
  ]),
  animal('mosquito', 'flap', { en: 'gnat', vi: 'muỗi', emoji: '🦟', scale: 0.9 }, [
    buzzingWings(15, 17),
    body(
      line('coal', 1.3, 'M14 21l-3 5 1 5M17 21l0 5 2 5M19 21l3 4 1 4'),
      line('red', 5, 'M11 20l-7 4'),
      line('white', 1.1, 'M6 21l1.5 3M9.5 19l1.5 3'),
      oval('slate', 16, 19, 4.3, 3.6),
    ),
    head(line('coal', 1.5, 'M26 19l7 5'), oval('grey', 23, 16.5, 4.7)),
    bigEyes('white', 16, 23.5),
  ]),
  animal('caterpillar', 'slither', { en: 'grub', vi: 'sâu, sâu bướm, sâu róm', emoji: '🐛', scale: 0.9 }, [
    ...[3, 8.5, 14, 19.5].map((x, index) =>
      rippling(
        index / 4,
        oval('orange', x, 30.7, 1.5, 1.3),
        oval(index % 2 ? 'lime' : 'green', x, 26, 4, 4.3),
        oval('yellow', x - 0.7, 25, 1),
      ),
    ),
    head(
      line('plum', 1.3, 'M23 16l-1.5-4.5M27 16l1.5-4.5'),
      oval('lime', 25, 21, 6.5, 6.2),
      oval('pink', 22, 24, 1.4, 1),
    ),
    eyes(20.5, 23.7, 28.7),
  ]),
];
