import { box, dots, line, oval, pair, shape } from '../rigs/shapes.ts';

export const SKY_AND_SHORE: Record<string, string[]> = {
  sun: [
    shape('orange', 'M16 0l4 6 7-1-1 7 6 4-6 4 1 7-7-1-4 6-4-6-7 1 1-7-6-4 6-4-1-7 7 1z'),
    oval('yellow', 16, 16, 10),
  ],
  lightning: [shape('gold', 'M13 0h13l-7 12h9L9 33l4-15H5z'), shape('yellow', 'M13 0h8l-7 14h7l-9 12 3-10H7z')],
  rainbow: [
    line('red', 3.6, 'M2 26a14 16 0 0 1 28 0'),
    line('yellow', 3.2, 'M5.2 26a10.8 12.8 0 0 1 21.6 0'),
    line('green', 3, 'M8 26a8 10 0 0 1 16 0'),
    line('blue', 2.8, 'M10.6 26a5.4 7.2 0 0 1 10.8 0'),
    pair(16, dots('white', 3.6, '3,27 8.5,27')),
  ],
  shell: [
    box('peach', 10, 25, 12, 6, 1),
    shape('pink', 'M16 30L1 16Q1 3 16 3t15 13z'),
    line('rose', 1.8, 'M16 27V6M14 26L7 10M18 26l7-16'),
  ],
  cobweb: [line('white', 1.6, 'M16 1v30M3 8l26 16M29 8L3 24M16 4l11 6v12l-11 6-11-6V10z')],
  asteroid: [
    shape('grey', 'M9 2l13-1 9 10-2 13-10 7-13-3-5-13z'),
    dots('slate', 3.6, '10,11 21,22'),
    dots('slate', 2.2, '22,8 9,23'),
  ],
  icicle: [
    shape('ice', 'M2 2h28l-4 19-4-12-6 23-5-22-4 12z'),
    shape('sky', 'M16 4h6l-6 28z'),
    box('white', 1, 1, 30, 4, 2),
  ],
  iceberg: [shape('white', 'M1 29l5-14 5 2 6-14 6 11 4 1 4 14z'), shape('sky', 'M17 3l6 11 4 1 4 14H15l4-12z')],
  fireball: [
    shape('red', 'M22 7Q12 5 3 7l6 4-9 5 9 4-6 5q9 2 19 1z'),
    oval('red', 22, 16.5, 10),
    shape('orange', 'M22 10L8 16l14 7z'),
    oval('orange', 22, 16.5, 7),
    oval('yellow', 23, 16.5, 4.4),
  ],
  beehive: [
    line('gold', 7, 'M13 5h6M8 12h16M5 19h22M8 26.5h16'),
    line('orange', 1.6, 'M9 8.5h14M4 15.5h24M4 23h24'),
    oval('cocoa', 16, 21, 3.6),
  ],
};
