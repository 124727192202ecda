import type { Thing } from '../../types.ts';
import { armedBrute, brute, twoLegs } from '../body-plans.ts';
import { monster } from '../creature.ts';
import { arm, bigEyes, body, bothSides, eyes, flapping, flicker, glowingEyes, head, jaw, leg, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape, spikes } from '../shapes.ts';

export const BRUTES: Thing[] = [
  monster(
    'monster',
    'walk',
    { en: 'furry monster, beast, creature, little monster', vi: 'quái vật, quái thú, con quái', scale: 1.05 },
    [
      arm([25, 18], 0.5, far(line('violet', 3.6, 'M25 18l4 5'))),
      twoLegs('violet', 'pink', 27, 4.4, 11.5, 20),
      head(
        pair(16, shape('gold', 'M8 10Q3 6 6 1q1 4 6 5z')),
        shape('violet', 'M6 14q0-7 6-8l1-3 3 2 3-2 1 3q6 1 6 8l2 4-2 1 1 5-2.5 0-1 4h-15l-1-4H5l1-5-2-1z'),
        box('wine', 11, 18, 12.5, 6.5, 3),
        oval('rose', 17, 23.3, 3, 1.2),
        pair(17.2, shape('white', 'M12.5 18h3.3l-1.6 3.6z')),
      ),
      arm([7, 18], 0, line('plum', 3.6, 'M7 18l-4 5')),
      bigEyes('white', 13, 13.3, 20.7),
    ],
  ),
  monster(
    'golem',
    'walk',
    {
      en: 'rock monster, stone monster, stone golem, rock golem, stone giant',
      vi: 'người đá, quái vật đá, golem',
      scale: 1.25,
    },
    [
      arm([25, 13], 0.5, far(box('grey', 23, 9, 7, 8, 2), box('grey', 24, 17, 8, 9, 2))),
      twoLegs('slate', 'grey', 25, 5.5, 11.5, 20),
      body(
        shape('grey', 'M6 10h21l-3 16H9z'),
        line('slate', 1.1, 'M10 20l3 1v4M23 14l-2 3 1 3'),
        shape('mint', 'M17 16l2.5 3-2.5 3-2.5-3z'),
      ),
      arm(
        [6, 13],
        0,
        box('slate', 2, 13, 5, 6),
        box('silver', 0, 17.5, 8, 9, 2),
        box('silver', 1, 8, 8, 7, 2),
        box('green', 1, 7.5, 7, 2.6, 1.3),
      ),
      head(
        box('silver', 11, 2, 13, 11.5, 2.5),
        box('green', 11, 1.5, 8, 2.6, 1.3),
        box('coal', 13.5, 5.5, 10.5, 4.8, 1),
      ),
      glowingEyes('mint', 8, 16, 21.3),
    ],
  ),
  monster(
    'lava-monster',
    'walk',
    { en: 'magma monster, lava golem, magma golem', vi: 'quái vật dung nham, quái vật nham thạch', scale: 1.25 },
    [
      brute('coal', 'orange', line('orange', 1.6, 'M11 17l4 3-2 5M15 20l5-1 2 4'), oval('yellow', 15.5, 20, 1.8)),
      flicker(shape('orange', 'M12 6l0-6 3 2 3-4 2 4 3-1-1 5z'), shape('gold', 'M12 6l1-5 2 1 1-3 3 3 3-3v7z')),
      head(shape('coal', 'M12 4h11l2.5 6-2 6H12L9.5 10z'), spikes('orange', 14, 12, 3, 3, 3)),
      glowingEyes('yellow', 8.5, 15.3, 21),
    ],
  ),
  monster(
    'yeti',
    'walk',
    {
      en: 'abominable snowman, snow monster',
      vi: 'người tuyết yeti, dã nhân tuyết, quái vật tuyết, yeti',
      scale: 1.25,
    },
    [
      brute('white', 'sky', oval('ice', 17, 22, 4.5, 4)),
      head(
        shape('white', 'M8 15l1-4-2-1 3-5 3-2 1-3 3 2 3-2 1 3q5 2 5 8l1 5z'),
        box('sky', 12.5, 5.5, 12, 10.5, 4),
        box('navy', 15, 12, 7.5, 3, 1.2),
        pair(18.7, shape('white', 'M15 15l1.2-3.5 1.3 3.5z')),
      ),
      eyes(8.7, 16, 21.5),
    ],
  ),
  monster('bigfoot', 'walk', { en: 'sasquatch', vi: 'dã nhân, người rừng, quái vật chân to', scale: 1.25 }, [
    brute('brown', 'tan', oval('tan', 17, 21.5, 4.5, 4)),
    leg([12, 25], 0, -1, box('peach', 6, 28.5, 10, 3.5, 1.7)),
    leg([20, 25], 0.5, 1, box('peach', 18, 28.5, 10, 3.5, 1.7)),
    head(
      shape('brown', 'M9 15Q8 5 16 0l1 2 2-1q7 4 7 14l-4 2-2-1-3 2-3-2z'),
      box('tan', 13.5, 6, 11, 9, 3.5),
      line('cocoa', 1.5, 'M14 6h10'),
      line('cocoa', 1.1, 'M17 12.7h4.5'),
    ),
    eyes(9, 16.5, 22),
  ]),
  monster('troll', 'walk', { en: 'cave troll', vi: 'quỷ khổng lồ, quỷ núi, troll', emoji: '🧌', scale: 1.25 }, [
    brute(
      'teal',
      'teal',
      box('brown', 7.5, 23, 17, 4, 1),
      spikes('brown', 8, 26.5, 4, 4, 2.5),
      oval('mint', 17, 20, 4.5, 3),
    ),
    head(
      shape('orange', 'M11 7L9 0l5 3 2-5 3 4 4-2v7z'),
      pair(18, shape('teal', 'M12 7L5 6l5 7z')),
      far(oval('teal', 17.5, 11.5, 8, 6.5)),
      oval('teal', 18, 10.5, 7.5, 6.3),
      pair(19, shape('white', 'M13.5 16l0-5 3 5z')),
      oval('mint', 20, 12, 2.6, 3),
    ),
    eyes(8.3, 16, 22.7),
  ]),
  monster('ogre', 'walk', { vi: 'chằn tinh, ông chằn, quỷ chằn', scale: 1.25 }, [
    armedBrute(
      'red',
      'red',
      line('brown', 2.2, 'M28 25l1-10') + line('brown', 5, 'M29 15l.5-6') + dots('silver', 0.9, '28,10 31,13 28,15'),
      box('gold', 7.5, 22.5, 17, 5.5, 1),
      spikes('coal', 9, 22.5, 3, 5, 3.5),
      oval('peach', 17, 19.5, 4, 2.5),
    ),
    head(
      pair(17, shape('cream', 'M11 6L10-1l5 5z')),
      oval('coal', 17, 6.5, 7.5, 4),
      box('red', 10, 5.5, 14.5, 11, 4.5),
      box('wine', 13, 12.3, 9.5, 2.6, 1),
      pair(17.7, shape('white', 'M13 15l.7-4.5 2.3 4.5z')),
    ),
    bigEyes('yellow', 8.5, 14.3, 20.7),
  ]),
  monster(
    'cyclops',
    'walk',
    { en: 'one-eyed monster, one-eyed giant', vi: 'khổng lồ một mắt, quái vật một mắt', scale: 1.25 },
    [
      brute('tan', 'tan', shape('plum', 'M8 13h4l13 10v5H7z'), box('gold', 7.5, 23, 17, 1.6)),
      head(
        shape('cream', 'M15 3l2.5-5L20 3z'),
        pair(17.5, oval('tan', 9.5, 9, 1.8)),
        box('sand', 10, 1.5, 15, 15, 6),
        oval('white', 18, 8, 4.6, 3.8),
        oval('blue', 18.7, 8, 2.5),
        oval('ink', 18.9, 8, 1.3, 1.6),
        line('cocoa', 1.4, 'M13.5 4h9M15 13.7h6'),
      ),
    ],
  ),
  monster('minotaur', 'walk', { en: 'bull man', vi: 'nhân ngưu, quái vật đầu bò, đầu trâu', scale: 1.25 }, [
    armedBrute(
      'brown',
      'cocoa',
      line('tan', 1.7, 'M29 28V10') + shape('silver', 'M29 12l5-3q2 5 0 10l-5-3z'),
      box('red', 10, 23, 13, 6, 1),
      box('gold', 7.5, 22.5, 17, 1.8),
    ),
    head(
      pair(17, shape('cream', 'M12 8Q3 7 6-1q1 5 7 5z')),
      box('cocoa', 10.5, 2.5, 13, 12, 4.5),
      oval('gold', 18.5, 16.7, 2.2),
      oval('peach', 18.5, 13, 5.3, 3.2),
      dots('cocoa', 0.9, '16.5,12.7 20.7,12.7'),
    ),
    bigEyes('white', 7.3, 14.5, 20.3),
  ]),
  monster('werewolf', 'walk', { en: 'wolfman, wolf man', vi: 'người sói, ma sói', scale: 1.2 }, [
    tail([9, 24], shape('slate', 'M9 22Q2 24-1 19q0 10 10 8z')),
    brute(
      'slate',
      'silver',
      shape('silver', 'M12 15h10l-2 5-2-1-1 3-2-3-2 1z'),
      box('blue', 7.5, 23, 17, 3.5),
      spikes('blue', 8, 26, 4, 4, 3),
    ),
    jaw([19, 13], 18, box('grey', 17, 12.7, 10, 3, 1.4)),
    head(
      shape('slate', 'M11 7l0-8 6 5 5-5 2 7v8H12l-4-1 2-3-2-1z'),
      box('grey', 18, 8, 11, 4.7, 2),
      spikes('white', 21, 12.5, 2, 3, 2.5),
      oval('ink', 28.5, 9, 1.4),
    ),
    bigEyes('yellow', 7, 17.7),
  ]),
  monster('gargoyle', 'flap', { en: 'stone demon', vi: 'tượng quỷ, quỷ đá', scale: 1.1 }, [
    bothSides(
      flapping(
        [11, 19],
        -50,
        shape('coal', 'M12 19L5 5Q-2 9-2 19q3-3 5 1 3-2 5 2z'),
        line('slate', 1.5, 'M11 18L5 6l-2 10'),
      ),
    ),
    twoLegs('grey', 'silver', 26, 3.6, 12.5, 19.5),
    body(oval('grey', 16, 22, 6, 6), pair(16, line('silver', 2.2, 'M11.5 19l2 6'))),
    head(
      pair(16, shape('silver', 'M11 9Q8 5 11 2l3 6z'), shape('grey', 'M11 10L6.5 9l3.5 6z')),
      box('grey', 9.5, 7, 13, 11.5, 4.5),
      box('coal', 12.5, 15, 7.5, 2),
      pair(16.2, shape('white', 'M12.5 15h2.4l-1.2 3.5z')),
    ),
    glowingEyes('red', 12, 13.3, 19),
  ]),
  monster('imp', 'flap', { en: 'little demon', vi: 'tiểu quỷ, quỷ con, quỷ nhỏ', scale: 0.9 }, [
    tail([13, 26], line('rose', 1.5, 'M13 26q-6 5-8 0'), shape('plum', 'M2 27l2-5 4 4z')),
    bothSides(flapping([12, 21], -45, shape('plum', 'M12 22L4 13l-3 9 4-1 2 3z'))),
    twoLegs('rose', 'plum', 27, 2.4, 14, 18.5),
    body(oval('rose', 16, 23.5, 4.5, 5), oval('pink', 16.7, 24, 2.3, 3)),
    head(
      pair(16, shape('cream', 'M11 9L10 2l5 5z'), shape('rose', 'M10 11L2 8l7 9z')),
      oval('rose', 16, 13.5, 8, 6.7),
      shape('white', 'M12 16.5h9.5q-4.5 5-9.5 0z'),
    ),
    bigEyes('yellow', 12.3, 13, 19.7),
  ]),
];
