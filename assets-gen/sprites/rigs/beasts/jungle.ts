import type { Thing } from '../../types.ts';
import { quadruped, twoLegs } from '../body-plans.ts';
import { animal } from '../creature.ts';
import { arm, bigEyes, body, eyes, flicker, glowingEyes, head, jaw, leg, tail } from '../parts.ts';
import { box, dots, far, line, oval, pair, shape, spikes } from '../shapes.ts';

export const JUNGLE: Thing[] = [
  animal('tiger', 'trot', { en: 'tiger cub', vi: 'hổ, cọp, hùm', emoji: '🐅', scale: 1.1 }, [
    tail([4, 20], line('orange', 3, 'M4 20Q-1 19 .5 11'), line('coal', 1.4, 'M-.5 11h2M-.7 15h2')),
    quadruped(
      'orange',
      'white',
      [2, 16, 22, 11.5],
      3.9,
      shape('coal', 'M5 17h2.5l-1 7zM9.5 16H12l-1 8zM14 16h2.5l-1 8z'),
      oval('white', 21, 24, 3, 3),
    ),
    head(
      pair(23, oval('coal', 16.5, 6, 2.8), oval('white', 16.7, 6.3, 1.3)),
      oval('orange', 23, 13, 8.8, 7.5),
      shape('white', 'M13 17l4-2 6.5.5 6-.5 3.5 2q-4 4-10 4t-10-4z'),
      pair(23, shape('coal', 'M14 11l4 1.3-4 1.3z')),
      line('coal', 1.3, 'M23.5 6.3V9M21.5 7.5h4'),
      shape('rose', 'M22 15.5h4L24 18z'),
    ),
    eyes(12.5, 20.7, 27),
  ]),
  animal('panther', 'trot', { en: 'black panther', vi: 'báo đen', scale: 1.05 }, [
    tail([4, 20], line('coal', 2.6, 'M4 20Q-2 20-.5 13q1-3 3.5-2')),
    quadruped('coal', 'slate', [2, 17, 23, 9], 3.3, line('slate', 1.3, 'M6 19h8')),
    head(
      pair(24, oval('coal', 18.5, 8, 2.5), oval('violet', 18.7, 8.2, 1.1)),
      oval('coal', 24, 14, 7.5, 6.5),
      oval('slate', 25, 17.3, 4, 2.7),
      oval('pink', 25, 16.3, 1.3, 0.9),
      pair(25, shape('white', 'M22 18.5h2l-1 3z')),
    ),
    glowingEyes('lime', 12.7, 21.5, 27.7),
  ]),
  animal('elephant', 'trot', { en: 'baby elephant', vi: 'voi, voi con', emoji: '🐘', scale: 1.2 }, [
    tail([3, 17], line('slate', 1.6, 'M3 17l-3 6')),
    quadruped('grey', 'silver', [1, 12, 23, 15.5], 4.6),
    tail([28, 14], line('grey', 3.8, 'M27 13q4 2 3.5 8 .5 4 3.5 2')),
    head(oval('grey', 22.5, 11.5, 7.7, 7.5), shape('white', 'M23 16q2 3 6 3.5-4 3-8-1.5z')),
    tail([17, 7], oval('slate', 15, 12, 6, 7.7), oval('pink', 15.3, 12.3, 3.6, 5.2)),
    eyes(11, 25),
  ]),
  animal('gorilla', 'walk', { en: 'ape', vi: 'khỉ đột', emoji: '🦍', scale: 1.15 }, [
    twoLegs('coal', 'grey', 26, 4.4, 12, 19),
    arm([25, 15], 0.5, line('coal', 5.5, 'M25 15l3 10'), oval('grey', 28, 28, 3)),
    body(shape('coal', 'M6 11h21l-4 17H10z'), dots('slate', 3.4, '14,19 20,19'), oval('slate', 17, 24, 3.6, 2.7)),
    arm([7, 15], 0, line('coal', 5.8, 'M7 14.5L4 25'), oval('grey', 4, 28, 3)),
    head(
      shape('coal', 'M10 12Q9 3 16 1q8 1 8 11z'),
      box('grey', 12.5, 5.7, 11, 5.5, 2),
      oval('silver', 18.3, 13, 5.3, 3.4),
      oval('coal', 18.3, 12.5, 1.8, 1),
    ),
    eyes(8.5, 15.7, 20.8),
  ]),
  animal('rhino', 'trot', { en: 'rhinoceros', vi: 'tê giác', emoji: '🦏', scale: 1.15 }, [
    tail([2, 18], line('slate', 1.6, 'M2 18l-2.5 5')),
    quadruped('grey', 'silver', [0, 14, 23, 14], 4.4, line('slate', 1.1, 'M8 16q-1.5 5 0 9')),
    head(
      oval('slate', 18, 10.5, 2, 3.3),
      shape('cream', 'M27 18q4-4 5-11 3 7 1 13zM24.5 15l2-4.5 1.5 6z'),
      far(oval('grey', 21, 19, 6, 6.5)),
      oval('grey', 22, 18.5, 6, 6.3),
      box('grey', 22, 17, 11.5, 8.5, 3.6),
      line('slate', 1, 'M28 23h4'),
    ),
    eyes(18.5, 23.5),
  ]),
  animal('hippo', 'trot', { en: 'hippopotamus', vi: 'hà mã', emoji: '🦛', scale: 1.1 }, [
    tail([2, 19], line('violet', 1.8, 'M2 19l-2 3')),
    quadruped('lilac', 'violet', [1, 14, 23, 14.5], 4.4, oval('pink', 13, 26, 5, 2.2)),
    jaw([20, 21], 24, box('violet', 19, 20, 13, 4.6, 2.2), box('white', 28, 18, 2, 3)),
    head(
      dots('violet', 2.1, '17,8 25,7.5'),
      far(oval('lilac', 20.5, 15, 6.6, 7)),
      oval('lilac', 21.5, 14, 6.5, 6.5),
      box('pink', 20, 14.5, 13, 7.5, 3.6),
      dots('wine', 0.9, '26,16.7 30,16.7'),
      box('white', 24, 21.5, 2, 2),
    ),
    eyes(12, 20.3, 25.3),
  ]),
  animal('crocodile', 'trot', { en: 'alligator, croc, gator', vi: 'cá sấu', emoji: '🐊', scale: 1.2 }, [
    tail([5, 24], shape('green', 'M6 21Q0 23-3 17q-1 11 9 11z')),
    quadruped(
      'green',
      'lime',
      [3, 20, 18, 9],
      3,
      spikes('forest', 4, 21, 4, 3.4, -3.4),
      oval('cream', 13, 27.5, 6, 1.5),
    ),
    body(box('wine', 19, 21, 6, 4)),
    jaw([19, 24], 12, box('lime', 18, 24, 15, 3, 1.5)),
    jaw(
      [20, 22],
      -20,
      box('green', 20, 18.5, 14, 4.7, 2),
      oval('green', 31.5, 18.5, 2),
      spikes('white', 23.5, 23, 3, 3.2, 2.6),
    ),
    head(oval('green', 20.5, 19, 4.3, 5.3)),
    bigEyes('yellow', 17.5, 20.7),
  ]),
  animal('snake', 'slither', { en: 'serpent, python, viper', vi: 'rắn, trăn, rắn con', emoji: '🐍' }, [
    flicker(
      ...['M1 24q2 9 7 4t8 0 6-5V14', 'M0 28q3-6 7 0t9-1q6 4 6-4V14'].flatMap((path) => [
        line('green', 4.6, path),
        line('green', 4.6, path),
      ]),
    ),
    body(line('yellow', 1.7, 'M23.5 17v8')),
    tail([29, 14], line('red', 1.3, 'M29 14.5h3l1.5-1.3M32 14.5l1.5 1.3')),
    head(oval('green', 23, 12, 7, 5.3), dots('forest', 1, '18,11 20,14.5')),
    bigEyes('white', 10.5, 24.3),
  ]),
  animal('cobra', 'slither', { en: 'king cobra', vi: 'rắn hổ mang', scale: 1.1 }, [
    tail([7, 29], line('tan', 3, 'M7 29Q1 29 2 22')),
    body(
      line('brown', 5, 'M8 29.5h15'),
      line('tan', 4.6, 'M10 26h9q3-2 1-9'),
      shape('brown', 'M20 25Q9 15 12 8q8-8 16 0 3 7-8 17z'),
      oval('cream', 20.3, 17, 3, 7),
      line('tan', 1, 'M18.5 16H22M18.5 19H22'),
    ),
    head(oval('gold', 21, 8, 6, 5), pair(21.5, shape('white', 'M18 11.5h2.2l-1 3.3z'))),
    eyes(7.5, 19, 24.3),
  ]),
  animal('turtle', 'trot', { en: 'tortoise, sea turtle', vi: 'rùa, rùa con', emoji: '🐢', scale: 0.95 }, [
    tail([4, 26], shape('lime', 'M5 24l-6 3 6 1z')),
    quadruped('lime', 'lime', [4, 21, 19, 7.5], 3.5),
    body(
      line('lime', 4.6, 'M21 25l5-4'),
      shape('forest', 'M2 25Q2 12 13 12t11 13z'),
      dots('green', 2.3, '7.5,21 13,16.5 13,22 18.5,21'),
      line('sand', 2.4, 'M2.5 25.7h21'),
    ),
    head(oval('lime', 27, 17.5, 5.7, 5.3), line('forest', 1, 'M28.5 20.3h3')),
    eyes(16.7, 28),
  ]),
  animal('kangaroo', 'hop', { en: 'wallaby, joey', vi: 'chuột túi, kangaroo', emoji: '🦘', scale: 1.15 }, [
    tail([11, 25], shape('tan', 'M12 21Q7 28 0 27q4 5 13 2z')),
    body(
      oval('tan', 16, 21, 6.5, 8),
      box('tan', 16, 10, 5.5, 8),
      oval('brown', 21.7, 20, 2.2),
      oval('ink', 22.3, 19.6, 0.6),
      shape('cream', 'M17 21.5h7q0 6-7 7z'),
    ),
    leg([14, 25], 0, -1, oval('brown', 13.5, 25.5, 4.3), box('brown', 11, 29.3, 11, 2.7, 1.3)),
    arm([19, 15], 0.5, line('brown', 2, 'M19 15l4.5 1.5')),
    head(
      oval('tan', 15.5, 2.5, 1.9, 4),
      oval('pink', 15.6, 2.7, 0.8, 2.5),
      oval('brown', 20.3, 2, 1.7, 3.8),
      oval('tan', 19, 8.5, 5.2, 4.5),
      box('tan', 20, 7.5, 7, 4.6, 2.2),
      oval('ink', 26.3, 8.7, 1.1),
    ),
    eyes(8, 20.3),
  ]),
];
