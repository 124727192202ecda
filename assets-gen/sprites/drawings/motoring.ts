import { box, dots, line, oval, shape } from '../rigs/shapes.ts';

function tyres(centres: string, radius = 4.5): string {
  return dots('ink', radius, centres) + dots('silver', radius * 0.42, centres);
}

function helmet(x: number, y: number): string {
  return oval('white', x, y, 4.2) + box('navy', x, y - 1.6, 4.4, 3, 1);
}

/** What races, and what lies about a race track. */
export const MOTORING: Record<string, string[]> = {
  'race-car': [
    helmet(15, 16),
    box('coal', 2, 14, 2.4, 8),
    box('red', -1, 11.5, 9, 3.4, 1),
    shape('red', 'M1 21l8-4h2l1 3h8l13 5v4H1z'),
    shape('white', 'M19 21.5l4 .5 4 2h-8z'),
    oval('white', 15.5, 25, 2.6),
    box('yellow', 30, 27.5, 4, 2),
    tyres('6.5,26.5', 5.5),
    tyres('25,27.5'),
  ],
  'rally-car': [
    box('coal', -1, 11, 7, 2.4),
    shape('orange', 'M0 28V18l5-7h14l5 7 8 2v8z'),
    shape('ice', 'M5 18l2.5-5H12v5zM14 13h4l4 5h-8z'),
    box('white', 0, 21, 32, 2.4),
    oval('white', 16, 23, 3.6),
    box('ink', 15.2, 21, 1.7, 4.2),
    dots('yellow', 1.7, '31,20'),
    tyres('7,27.5 25,27.5'),
  ],
  'hot-rod': [
    line('silver', 2, 'M21 18v-5M25 18v-5'),
    shape('wine', 'M1 27V17l3-7h12l1 8h14v9z'),
    box('ice', 7, 12.5, 7, 4.5),
    shape('orange', 'M31 20H20l3 2h-9l5 2-3 2h15z'),
    tyres('7,25.5', 6.5),
    tyres('27,28', 4),
  ],
  'dune-buggy': [
    line('coal', 2, 'M6 21l3-12h10l5 12'),
    helmet(14, 15.5),
    shape('gold', 'M1 18h8l2 3h10l2-2 9 3v4H3z'),
    dots('yellow', 1.6, '19,7.5'),
    tyres('7,26.5 26,26.5', 5.5),
  ],
  'bumper-car': [
    line('silver', 1.6, 'M5 20V3q0-2 4-2'),
    dots('yellow', 1.8, '10,1.5'),
    helmet(14, 15),
    shape('rose', 'M2 28V18q3-3 7-1l2 5h8l2-4q9 1 9 10z'),
    dots('yellow', 1.8, '26,23'),
    box('coal', 0, 27, 32, 5, 2.5),
  ],
  cyclo: [
    line('ink', 2, 'M1 26.5a5 5 0 1 0 0-.01M17 26a5.5 5.5 0 1 0 0-.01'),
    line('silver', 1.8, 'M6 26.5L8 17M6 26.5h10l2-4'),
    line('navy', 2.6, 'M7 16l4 3v5'),
    line('white', 4, 'M7.5 15l1.5-5'),
    line('peach', 1.8, 'M10 11l5 3'),
    oval('peach', 10, 6.5, 2.8),
    shape('sand', 'M4.5 5.5L10 .5l5.5 5z'),
    shape('teal', 'M15 16Q14 5 28 6l-2 3q-6 0-7 7z'),
    shape('red', 'M15 14h5v5h8l2 6h3v2h-6l-2-4H15z'),
    dots('silver', 1.5, '6,26.5 22.5,26'),
  ],
  'ox-cart': [
    oval('yellow', 12, 14, 10, 6),
    line('cocoa', 2.2, 'M20 21h12'),
    box('brown', 1, 14, 22, 9),
    line('tan', 1.4, 'M2 17h20'),
    oval('cocoa', 12, 25, 7),
    oval('sand', 12, 25, 4.6),
    line('cocoa', 1.6, 'M12 20v10M7 25h10'),
  ],
  'dragon-boat': [
    line('gold', 2.6, 'M4 26Q-1 22 2 16'),
    dots('peach', 2.2, '9,17 15,17 21,17'),
    line('white', 3.6, 'M9 21v3M15 21v3M21 21v3'),
    shape('red', 'M2 23h22l2-9 4 2q0 14-7 14H8z'),
    shape('green', 'M23 9l3 2h7v5h-8z'),
    dots('ink', 0.9, '28,12.5'),
    line('gold', 1.6, 'M10 22l-3 9M16 22l-3 9M22 22l-3 9'),
  ],
  tire: [
    oval('coal', 16, 17, 15),
    oval('ink', 16, 17, 9.5),
    oval('silver', 16, 17, 7),
    dots('slate', 1.5, '16,13 16,21 12,17 20,17'),
  ],
  'checkered-flag': [
    box('white', 6, 2, 24, 18),
    shape('ink', 'M6 2h6v6H6zM18 2h6v6h-6zM12 8h6v6h-6zM24 8h6v6h-6zM6 14h6v6H6zM18 14h6v6h-6z'),
    line('tan', 2.6, 'M5 2v29'),
  ],
  'fuel-can': [
    line('wine', 2.6, 'M7 10V5h11v5'),
    line('yellow', 4, 'M22 11l6-6'),
    shape('red', 'M4 32V9h17l6 6v17z'),
    line('wine', 2, 'M9 15l13 13M22 15L9 28'),
    shape('white', 'M15.5 15q6 8 0 10-6-2 0-10'),
  ],
  'stop-sign': [
    box('grey', 14.5, 20, 3, 12),
    shape('white', 'M11 0h10l7 7v9l-7 7H11l-7-7V7z'),
    shape('red', 'M12 2h8l6 6v7l-6 6h-8l-6-6V8z'),
    box('white', 9, 9.5, 14, 4),
  ],
  'oil-slick': [
    shape('coal', 'M0 26q0-6 9-6 5-4 12-1 11 0 11 6t-12 6q-5 2-11 0-9 0-9-5'),
    line('violet', 1.8, 'M7 25q4-3 9-2'),
    line('teal', 1.8, 'M16 27q5 1 9-2'),
  ],
  puddle: [
    shape('blue', 'M0 26q0-6 9-6 5-4 12-1 11 0 11 6t-12 6q-5 2-11 0-9 0-9-5'),
    oval('sky', 16, 25, 11, 3.6),
    line('white', 1.6, 'M9 24h6M19 26.5h4'),
  ],
  pothole: [
    shape('grey', 'M0 25l5-6 8 1 6-3 9 3 4 6-6 5-10 1-11-2z'),
    shape('ink', 'M4 25l4-4 6 1 5-2 7 2 2 4-5 3H10z'),
    shape('cocoa', 'M5 24l3-3 6 1 5-2 7 2 1 3-8-2-5 2z'),
  ],
  'banana-peel': [
    shape('cream', 'M13 18h7l3 14H12z'),
    shape('yellow', 'M14 10h5q0 14 13 17-9 7-15-7-6 15-17 8 13-3 14-18'),
    shape('gold', 'M14 19h6q2 8-3 13-5-5-3-13'),
    box('cocoa', 14.5, 6, 4, 5, 1),
  ],
};
