import type { Thing } from '../../types.ts';
import { spokedWheel, tracks, twoLegs } from '../body-plans.ts';
import { machine, vehicle } from '../creature.ts';
import { base, blast, body, flicker, glowingEyes, head, type Part, striking } from '../parts.ts';
import { box, dots, line, oval, pair, shape } from '../shapes.ts';

function muzzleFlash(x: number, y: number): Part {
  return blast(shape('orange', `M${x} ${y}l2-5 1 3 3-1-2 3 2 3-3-1-1 3z`), oval('yellow', x + 2, y, 1.8));
}

export const WAR_MACHINES: Thing[] = [
  vehicle('tank', 'roll', { en: 'army tank, battle tank, panzer', vi: 'xe tăng, xe bọc thép', scale: 1.1 }, [
    body(box('slate', 20, 12.5, 11, 3), box('coal', 29.5, 11.7, 3.5, 4.6, 0.8)),
    head(
      box('forest', 10, 7, 7, 3, 1),
      box('olive', 6, 9, 16, 10, 4),
      box('lime', 9, 12, 6, 1.6),
      box('coal', 17, 12, 3, 1.6),
    ),
    body(shape('forest', 'M4 18h21l5 7H0z'), box('lime', 5, 19.5, 12, 1.3), box('yellow', 25, 21.5, 2.5, 2)),
    tracks(0, 5),
    muzzleFlash(33, 14),
  ]),
  machine('turret', 'roll', { en: 'gun turret, sentry gun, sentry, laser turret', vi: 'tháp pháo, ụ súng, súng máy' }, [
    base(box('coal', 11, 20, 7, 8), shape('slate', 'M7 26h15l4 6H3z'), dots('gold', 1, '9,29 14.5,29 20,29')),
    body(box('slate', 20, 10.5, 11, 2.6), box('slate', 20, 15, 11, 2.6), box('red', 28, 10, 2, 8.2)),
    head(box('silver', 5, 6.5, 18, 14.5, 6), box('blue', 5, 16, 18, 2), oval('coal', 16, 12, 3.6)),
    glowingEyes('red', 12, 16),
    flicker(oval('gold', 9, 5, 1.8), oval('red', 9, 5, 1.8)),
    muzzleFlash(31, 14),
  ]),
  machine('cannon', 'roll', { en: 'canon, artillery', vi: 'đại bác, khẩu pháo, súng thần công' }, [
    body(line('sand', 1.2, 'M6 14l-2-4')),
    flicker(oval('orange', 3.7, 9, 1.8), oval('yellow', 3.7, 9, 1.5)),
    head(
      oval('coal', 2.5, 21, 1.8),
      oval('coal', 10, 19, 7),
      shape('coal', 'M8 12.3L28 9l2 9-18 7.7z'),
      line('slate', 2.8, 'M28.5 8.5l2.2 10'),
      line('grey', 1.4, 'M9 15l15-3'),
      line('gold', 1.4, 'M20 11l2.2 9.5'),
    ),
    base(shape('brown', 'M14 21L1 29v3h4l12-5z')),
    spokedWheel('cocoa', 'sand', 14, 6.5),
    muzzleFlash(32, 13),
  ]),
  machine('catapult', 'roll', { en: 'trebuchet', vi: 'máy bắn đá', scale: 1.1 }, [
    striking(
      [19, 24],
      60,
      line('tan', 2.4, 'M19 24L6 14'),
      oval('grey', 4.5, 9.5, 3.8),
      shape('cocoa', 'M-.5 11h10q-1 5-5 5t-5-5z'),
    ),
    body(line('brown', 2.8, 'M2 25.5h27M20 25V11l8 14'), oval('red', 20, 11, 2.3)),
    spokedWheel('cocoa', 'sand', 7, 4.3),
    spokedWheel('cocoa', 'sand', 24, 4.3),
  ]),
  machine('drone', 'float', { en: 'quadcopter, flying robot', vi: 'máy bay không người lái, flycam, drone' }, [
    body(
      pair(16, line('slate', 2, 'M11 22H4v-5'), line('coal', 1.6, 'M12 26l-3 5H7'), box('orange', 2, 18, 4, 4.5, 1)),
    ),
    flicker(pair(16, box('white', -2, 15, 12, 1.8, 0.9)), pair(16, box('silver', 1.5, 15, 5, 1.8, 0.9))),
    head(box('white', 8.5, 18, 15, 9.5, 4.5), box('orange', 13, 17, 6, 2, 1), oval('coal', 17.5, 23, 3.6)),
    glowingEyes('sky', 23, 17.3),
  ]),
  machine(
    'mech',
    'walk',
    { en: 'mecha, battle robot, robot suit', vi: 'người máy chiến đấu, robot chiến đấu, cơ giáp', scale: 1.3 },
    [
      body(box('slate', 21, 12, 10, 3), box('slate', 3, 3, 7, 6, 1), dots('red', 1, '5,5 8,5')),
      twoLegs('slate', 'gold', 21, 4.4, 10.5, 19.5),
      body(box('coal', 8, 18, 15, 5, 1.5)),
      head(
        shape('gold', 'M7 6h12q7 1 8 9l-3 4H7l-2-3z'),
        shape('sky', 'M16 8h3q5 1 6 6h-9z'),
        box('white', 17.5, 9.3, 2, 2),
      ),
      body(box('silver', 9, 16, 19, 3.6, 1), box('coal', 26, 15.4, 3, 4.8), box('rust', 3, 11, 9, 9.5, 2.5)),
      muzzleFlash(29, 17.7),
    ],
  ),
  machine(
    'saw-blade',
    'float',
    { en: 'buzzsaw, buzz saw, circular saw, sawblade', vi: 'lưỡi cưa, cưa tròn', scale: 0.95 },
    [
      flicker(
        ...[0, 11.25, 22.5, 33.75].map((start) =>
          Array.from(
            { length: 8 },
            (_, tooth) => `<g transform="rotate(${start + tooth * 45} 16 18)">${shape('silver', 'M10 10l9-6v7z')}</g>`,
          ).join(''),
        ),
      ),
      body(oval('silver', 16, 18, 10), oval('grey', 16, 18, 7), oval('red', 16, 18, 4), oval('ink', 16, 18, 1.6)),
    ],
  ),
  machine('sea-mine', 'float', { en: 'naval mine, spike ball, spiky ball', vi: 'thủy lôi, quả mìn', scale: 0.9 }, [
    body(
      line('grey', 2.6, 'M16 7.3v23.4M4.3 19h23.4M8 11l16 16M24 11L8 27'),
      oval('coal', 16, 19, 9),
      line('slate', 1.8, 'M10.5 16q1-3 4-3.5'),
    ),
    flicker(oval('wine', 16, 19, 3), oval('red', 16, 19, 3), oval('gold', 16, 19, 3), oval('red', 16, 19, 3)),
  ]),
];
