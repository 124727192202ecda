import type { Thing } from '../../types.ts';
import { quadruped } from '../body-plans.ts';
import { monster } from '../creature.ts';
import { bigEyes, body, eyes, glowingEyes, group, head, jaw, type Part, tail } from '../parts.ts';
import { box, line, oval, pair, shape, spikes } from '../shapes.ts';

function hydraHead(x: number, y: number): Part {
  const skull =
    shape('gold', `M${x - 1} ${y - 3}l-5-3 2 6z`) +
    oval('green', x, y, 4.2, 3.8) +
    box('green', x, y - 1.5, 7.5, 3.7, 1.6);
  return group(jaw([x, y + 2], 26, box('lime', x - 1, y + 2, 7.5, 2, 1)), body(skull), eyes(y - 0.5, x + 0.7));
}

function houndHead(x: number, y: number): Part {
  const ears = pair(x, shape('wine', `M${x - 5} ${y - 1}l0-8 4.5 4z`));
  const muzzle = oval('silver', x + 1, y + 3, 3.4, 2.3) + oval('ink', x + 1.3, y + 2.2, 1.2, 0.9);
  return group(
    body(ears, oval('coal', x, y + 0.8, 6.2, 5.6), oval('slate', x, y, 5.5, 5), muzzle),
    glowingEyes('gold', y - 0.8, x - 2.3, x + 2.7),
  );
}

export const SERPENTS: Thing[] = [
  monster('hydra', 'walk', { en: 'three-headed dragon', vi: 'rắn nhiều đầu, rồng ba đầu, mãng xà', scale: 1.3 }, [
    tail([6, 26], shape('green', 'M6 22Q1 24-2 20q1 9 9 9z')),
    body(line('forest', 3.6, 'M10 23Q2 16 5 10M15 22Q14 8 19 4M19 24q5-2 6-8')),
    quadruped('green', 'lime', [4, 20, 19, 9], 3.8, oval('lime', 16, 26, 5, 2.4)),
    hydraHead(5, 9),
    hydraHead(19, 4),
    hydraHead(26, 15),
  ]),
  monster(
    'sea-serpent',
    'swim',
    { en: 'sea dragon, lake monster, leviathan', vi: 'rắn biển khổng lồ, thuồng luồng, giao long', scale: 1.3 },
    [
      tail([1, 31], line('teal', 2.8, 'M1 30.5l-1-6'), shape('rose', 'M0 25l-3-6 3 1.5 3-2z')),
      body(
        shape('rose', 'M5 25l0-5 3 1 2.5-4 2 4 3.5-1v5z'),
        line('teal', 4.2, 'M6 30q0-7 4.5-7t4.5 7'),
        line('teal', 5.5, 'M23 29.2q3-7-1-17'),
        line('mint', 1.8, 'M25 30q3-7 0-14'),
      ),
      jaw([24, 12], 24, box('mint', 23, 11.5, 9, 2.8, 1.3)),
      head(
        shape('rose', 'M24 4l-4-4-1 4-5-1 2 4-3 3 7 3z'),
        oval('teal', 23.5, 8.5, 5.3, 5),
        box('teal', 24, 6.5, 9.5, 5, 2.3),
        spikes('white', 27.5, 11.3, 2, 2.4, 2),
      ),
      bigEyes('yellow', 7.7, 24),
    ],
  ),
  monster('cerberus', 'trot', { en: 'three-headed dog, hellhound', vi: 'chó ba đầu, chó địa ngục', scale: 1.3 }, [
    tail([4, 21], line('slate', 2.2, 'M4 21q-4-1-4-6'), oval('orange', 0, 13, 2, 3)),
    quadruped('slate', 'silver', [2, 17, 23, 10.5], 4, box('slate', 16, 10, 8, 10)),
    houndHead(19.5, 7.5),
    houndHead(12, 15.5),
    houndHead(27, 16),
  ]),
];
