import type { Thing } from '../../types.ts';
import { spokedWheel, tracks } from '../body-plans.ts';
import { vehicle } from '../creature.ts';
import { body, flicker, head, striking, wheel } from '../parts.ts';
import { box, dots, line, oval, shape } from '../shapes.ts';

export const WORK_MACHINES: Thing[] = [
  vehicle('excavator', 'roll', { en: 'digger, backhoe', vi: 'máy xúc, xe xúc, máy đào, xe cuốc', scale: 1.15 }, [
    striking(
      [15, 20],
      18,
      line('orange', 3.2, 'M15 19l8-13 7 9'),
      oval('coal', 23, 6.5, 1.2),
      shape('slate', 'M28 15q6-1 6 4 0 6-10 5l5-3z'),
    ),
    head(
      box('gold', 0, 16, 18, 7.5, 1.5),
      box('gold', 6, 8, 11, 10, 2),
      box('ice', 9, 10, 6.5, 6.5, 1),
      box('coal', 2, 12, 2, 4),
      box('coal', 2, 18.5, 4, 1.4),
    ),
    tracks(-1, 4),
  ]),
  vehicle('bulldozer', 'roll', { en: 'dozer', vi: 'xe ủi, máy ủi', scale: 1.1 }, [
    head(
      box('coal', 18, 10, 2, 7),
      box('gold', 2, 16, 21, 8, 1.5),
      box('gold', 3, 7, 11, 10, 1),
      box('ice', 5, 9.3, 7, 6.5, 1),
      box('rust', 2, 6, 13.5, 2, 1),
      line('coal', 1.2, 'M17 18.5v3M20 18.5v3'),
    ),
    tracks(0, 4),
    striking([16, 25], -14, line('orange', 2.6, 'M15 25h12'), shape('silver', 'M26 17h5q-3 8 3 15h-8z')),
  ]),
  vehicle('steamroller', 'roll', { en: 'road roller, steam roller', vi: 'xe lu', scale: 1.1 }, [
    head(
      box('coal', 20, 9, 3, 8),
      box('green', 2, 16, 24, 9, 2),
      line('coal', 1.5, 'M4 16V8M13 16V8'),
      box('red', 1, 5.5, 15, 3, 1.5),
      box('gold', 16, 16, 1.6, 9),
    ),
    spokedWheel('coal', 'gold', 7, 6),
    wheel([25, 25.5], 90, oval('silver', 25, 25.5, 6.5), oval('grey', 28.7, 25.5, 1.2)),
    body(line('forest', 3, 'M22 19l3 6')),
  ]),
  vehicle('forklift', 'roll', { en: 'fork lift, forklift truck', vi: 'xe nâng' }, [
    head(
      line('coal', 1.7, 'M6 19V8h9l4 11'),
      box('orange', 1, 18, 20, 9, 2),
      box('coal', 7.5, 14, 3, 5, 1),
      box('red', 8, 5, 3, 2.5, 1),
    ),
    body(line('slate', 2, 'M22 6v22h10'), box('tan', 24, 18.5, 8, 8.4), box('cream', 27, 18.5, 2, 4)),
    spokedWheel('coal', 'silver', 6, 4),
    spokedWheel('coal', 'silver', 17, 4),
  ]),
  vehicle('monster-truck', 'roll', { vi: 'xe tải quái vật, xe bánh lớn', scale: 1.15 }, [
    body(line('slate', 2, 'M7 25l5-6h8l5 6')),
    head(
      shape('violet', 'M1 11h9V5h10l4 6 7 1v7H1z'),
      shape('ice', 'M12 7h7l3 4.5H12z'),
      shape('gold', 'M27 17.5H8l5-1.5-3-2h10l-1-1 8 1z'),
      box('white', 29, 13, 2, 2.5),
    ),
    spokedWheel('coal', 'lime', 7, 6.5),
    spokedWheel('coal', 'lime', 25, 6.5),
  ]),
  vehicle('submarine', 'swim', { vi: 'tàu ngầm', scale: 1.1 }, [
    flicker(box('silver', -1, 19, 2.4, 10, 1.2), box('silver', -1, 22, 2.4, 4, 1.2)),
    body(line('slate', 1.8, 'M17 13V8h3.5M0 24h4'), shape('red', 'M3 16l7 5v6l-7 5z')),
    head(
      box('red', 12, 12, 9, 6, 2),
      oval('orange', 18, 24, 14.5, 8),
      dots('white', 2.8, '11,23.5 18,23.5 25,23.5'),
      dots('blue', 1.8, '11,23.5 18,23.5 25,23.5'),
    ),
  ]),
  vehicle('moon-rover', 'roll', { en: 'rover, mars rover, moon buggy', vi: 'xe tự hành, xe thám hiểm' }, [
    body(
      line('slate', 1.8, 'M21 18v-8M7 18v-4M5 28l5-6h12l5 6M16 22v6'),
      shape('blue', 'M0 10l13 3-1 3-13-3z'),
      box('white', 4, 17, 23, 6.5, 1.5),
      box('gold', 7, 18.5, 7, 3.5),
    ),
    head(box('white', 16, 4, 11, 7, 2), oval('coal', 23.3, 7.5, 2.5), oval('sky', 23.5, 7.3, 1.2)),
    spokedWheel('coal', 'silver', 5, 4),
    spokedWheel('coal', 'silver', 16, 4),
    spokedWheel('coal', 'silver', 27, 4),
  ]),
];
