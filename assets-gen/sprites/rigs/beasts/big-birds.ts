import type { Thing } from '../../types.ts';
import { twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import type { Paint } from '../paints.ts';
import { bigEyes, body, bothSides, eyes, flapping, head, type Part, tail, wing } from '../parts.ts';
import { box, dots, line, oval, pair, shape } from '../shapes.ts';

function broadWing(paint: Paint, tip: Paint): Part {
  return wing(
    [13, 22],
    shape(tip, 'M17 23Q17 10 1 5l2 4.5-3.5.5 4 4-2.5 1.5L8 22z'),
    shape(paint, 'M17 23Q17 11 5 6.5q3 7 3 15.5z'),
  );
}

export const BIG_BIRDS: Thing[] = [
  animal('owl', 'flap', { en: 'barn owl', vi: 'cú, cú mèo, chim cú', emoji: '🦉', scale: 0.95 }, [
    bothSides(flapping([9, 19], -65, shape('cocoa', 'M10 17L-1 11q-1 5 2 6-1 3 3 3 1 3 6 3z'))),
    twoLegs('gold', 'gold', 28, 2, 12.5, 18),
    body(oval('brown', 16, 22.5, 7.5, 7), oval('sand', 16, 24, 4.5, 5), dots('brown', 0.8, '14,23 18,23 16,26')),
    head(
      pair(16, shape('cocoa', 'M8 11L7 4l7 4z')),
      oval('brown', 16, 13.5, 9, 7),
      dots('cream', 4, '12,13.7 20,13.7'),
      shape('orange', 'M14.3 15.5h3.4L16 20z'),
    ),
    bigEyes('gold', 13.5, 12, 20),
  ]),
  animal('eagle', 'flap', { en: 'bald eagle', vi: 'đại bàng, chim đại bàng', emoji: '🦅', scale: 1.15 }, [
    tail([8, 24], shape('white', 'M9 22l-9 1 1 6 9-3z')),
    twoLegs('gold', 'gold', 27, 2, 13, 18),
    body(oval('cocoa', 16, 23, 9.5, 5.5)),
    head(
      shape('white', 'M19 15l-1 6 3-1 1 3 2-2 3 1 1-6z'),
      oval('white', 24, 15, 5.3),
      shape('gold', 'M27.5 13q7 0 6 7l-2.5-2.5h-3.5z'),
    ),
    broadWing('brown', 'cocoa'),
    eyes(14.5, 25.3),
  ]),
  animal('parrot', 'flap', { en: 'macaw', vi: 'vẹt, két', emoji: '🦜', scale: 1.05 }, [
    tail([10, 24], line('blue', 2.4, 'M10 25l-9 6'), line('red', 2.4, 'M10 24L-1 26')),
    twoLegs('grey', 'grey', 28, 1.7, 14, 18),
    body(oval('red', 17, 22.5, 8, 6.3)),
    head(
      oval('red', 22.5, 13.5, 6.3),
      oval('white', 24.5, 13.5, 3.2, 3.4),
      shape('cream', 'M27 10.5q7 1 4 10l-2-3.5h-2z'),
    ),
    broadWing('gold', 'blue'),
    eyes(13, 24.3),
  ]),
  animal('crow', 'flap', { en: 'raven, blackbird', vi: 'quạ', emoji: '🐦‍⬛', scale: 0.95 }, [
    tail([8, 24], shape('coal', 'M9 21l-9 2 1 5 9-2z')),
    twoLegs('gold', 'gold', 28, 1.6, 13, 18),
    body(oval('coal', 16, 23, 9, 5.7)),
    head(oval('coal', 22.5, 16, 6), shape('gold', 'M27 14q5 0 7 4l-7 1z')),
    broadWing('slate', 'navy'),
    bigEyes('white', 15, 23.3),
  ]),
  animal('pigeon', 'flap', { vi: 'chim câu, bồ câu xám', scale: 0.95 }, [
    tail([8, 24], shape('slate', 'M9 21l-9 1 1 5 9-1z')),
    twoLegs('rose', 'rose', 28, 1.6, 13, 18),
    body(oval('grey', 16, 23, 9.5, 6.3), oval('violet', 22.5, 21, 3.8, 3), oval('teal', 22.5, 18.5, 4, 2.6)),
    head(oval('grey', 23, 13.5, 4.8), shape('peach', 'M27 13l4.5 2-4.5 1z')),
    broadWing('silver', 'slate'),
    eyes(13, 24.3),
  ]),
  animal('stork', 'walk', { vi: 'cò', scale: 1.25 }, [
    twoLegs('red', 'red', 21, 1.5, 11, 15.5),
    body(oval('white', 13, 17, 8, 4.7), line('white', 3, 'M18 16q4-2 1-10')),
    flapping([16, 15], 45, shape('silver', 'M17 15q-6-3-11 0l3 5q7 0 8-5z'), shape('coal', 'M7 14l-6 6 9 0z')),
    head(oval('white', 20, 5, 4, 3.7), shape('red', 'M23 3.7l9.5 3.3-9.5 0z')),
    eyes(4.7, 20.7),
  ]),
  animal('puffin', 'walk', { vi: 'hải âu cổ rụt', scale: 0.9 }, [
    twoLegs('orange', 'orange', 28, 2.4, 12, 18),
    body(oval('coal', 15, 21.5, 8, 8), oval('white', 18, 23, 5, 6.3)),
    head(
      oval('coal', 17, 11, 7.3, 7),
      oval('white', 19, 11.5, 4.7),
      shape('red', 'M23 7q7 2 7.5 6-3 3.5-7.5 3z'),
      box('gold', 23, 7.3, 2.2, 8.5),
    ),
    flapping([12, 18], 60, oval('slate', 10.5, 22, 2.7, 5)),
    eyes(11, 19.7),
  ]),
];
