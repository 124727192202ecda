import { line, oval, shape } from '../rigs/shapes.ts';

export const ARMS: Record<string, string[]> = {
  sword: [
    shape('silver', 'M31 1l-1 7-16 15-5-5L24 2z'),
    shape('white', 'M31 1L11.5 20.5 9 18 24 2z'),
    line('brown', 4, 'M10 22l-6 6'),
    line('gold', 3.8, 'M6 16l10 10'),
    oval('gold', 3.5, 28.5, 3),
  ],
  spear: [line('brown', 3.2, 'M2 30L22 10'), shape('silver', 'M32 0l-4 13-7-2-2-7z'), line('red', 3, 'M17 11l4 4')],
  arrow: [
    line('tan', 2.8, 'M4 28L25 7'),
    shape('silver', 'M32 0l-4 13-9-9z'),
    shape('red', 'M0 25l6-6 5 2 2 5-6 6-1-6z'),
  ],
  shuriken: [
    shape('silver', 'M16 0l5 11 11 5-11 5-5 11-5-11-11-5 11-5z'),
    shape('slate', 'M16 0l5 11-5 5zM32 16l-11 5-5-5zM16 32l-5-11 5-5zM0 16l11-5 5 5z'),
    oval('ink', 16, 16, 2.6),
  ],
  slingshot: [
    line('red', 2, 'M6 5q10 11 20 0'),
    line('brown', 4.6, 'M16 30V20Q6 17 6 4M16 20q10-3 10-16'),
    oval('grey', 16, 10.5, 3),
  ],
  'ray-gun': [
    line('coal', 5.4, 'M10 16L7 27'),
    line('silver', 3.4, 'M18 12h11'),
    oval('red', 11, 12, 10.5, 6.5),
    line('gold', 2.2, 'M22 7.5v9M26 8.5v7'),
    oval('mint', 30, 12, 2.6),
    line('white', 2, 'M6 10h7'),
  ],
  'laser-sword': [
    line('green', 6.4, 'M11 21L28 4'),
    line('white', 2.4, 'M11 21L28 4'),
    line('slate', 5.4, 'M3 29l7-7'),
    oval('red', 7, 25, 1.4),
  ],
  cannonball: [oval('coal', 16, 16, 14), oval('slate', 12, 11, 6), oval('silver', 10.5, 9.5, 2.4)],
  bow: [
    line('white', 1.6, 'M9 2v28'),
    line('brown', 3.6, 'M9 2c17 4 17 24 0 28'),
    line('tan', 2.2, 'M4 16h23'),
    shape('silver', 'M33 16l-7 4v-8z'),
    shape('red', 'M0 12h4l4 4-4 4H0l3-4z'),
  ],
  trident: [
    line('gold', 3, 'M16 6v25M7 6v5q0 5 9 5t9-5V6'),
    shape('yellow', 'M3 7l4-7 4 7zM12 6l4-7 4 7zM21 7l4-7 4 7z'),
  ],
};
