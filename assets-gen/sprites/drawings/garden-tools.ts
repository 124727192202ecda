import { box, line, oval, pair, shape } from '../rigs/shapes.ts';

export const GARDEN_TOOLS: Record<string, string[]> = {
  shovel: [
    line('brown', 3.2, 'M27 5L12 20'),
    line('red', 3.4, 'M24 2l6 6'),
    shape('silver', 'M9 14l9 9q-7 10-17 8q-2-10 8-17'),
  ],
  rake: [
    line('brown', 3.2, 'M16 1v21'),
    line('green', 3, 'M4 22h24'),
    line('green', 2.6, 'M4 22v8M12 22v8M20 22v8M28 22v8'),
  ],
  'watering-can': [
    line('forest', 2.8, 'M7 14C-3 10-2 27 7 26'),
    line('green', 3.6, 'M20 26l8-13'),
    line('gold', 3.4, 'M25.5 9.5l5 4'),
    box('green', 6, 11, 16, 20, 2),
    box('mint', 6, 18, 16, 3.4),
  ],
  wheelbarrow: [
    line('brown', 2.6, 'M0 12l9 9h15M10 21l-2 9'),
    oval('cocoa', 18, 12, 9, 4),
    shape('red', 'M5 12h27l-7 11H11z'),
    oval('coal', 25, 26, 5.5),
    oval('silver', 25, 26, 2.2),
  ],
  eraser: [shape('pink', 'M1 21L19 3l12 9-18 18z'), shape('blue', 'M11 11l8-8 12 9-8 8z')],
  blackboard: [
    pair(16, line('brown', 2.6, 'M8 22L5 31')),
    box('tan', 0, 3, 32, 21, 1),
    box('forest', 2.5, 5.5, 27, 16),
    line('white', 1.7, 'M7 10v7M11.5 13.5h5M14 11v5M21 10h4l-3 7'),
  ],
  'traffic-cone': [
    shape('orange', 'M14 1h4l8 27H6z'),
    shape('white', 'M11.5 10h9l1.7 6H9.8z'),
    box('rust', 2, 27, 28, 4, 1),
  ],
  dumbbell: [
    line('silver', 3.6, 'M1 18h30'),
    pair(16, box('coal', 6, 8, 5, 20, 2)),
    pair(16, box('red', 2, 11, 4.5, 14, 2)),
  ],
  rope: [
    line('tan', 4, 'M16 4C2 4 2 22 16 22S30 4 16 4M16 22q2 8 12 8'),
    line('sand', 3, 'M16 9c-7 0-7 8 0 8s7-8 0-8'),
    box('brown', 13, 15, 6, 10, 2),
  ],
};
