import { box, line, oval, pair, shape } from '../rigs/shapes.ts';

export const LANDMARKS: Record<string, string[]> = {
  lighthouse: [
    shape('white', 'M12 11h8l3 21H9z'),
    shape('red', 'M11.4 15h9.2l.7 5H10.7zM10 25h12l.7 5H9.3zM10 5l6-5 6 5z'),
    box('yellow', 12, 5, 8, 5),
    box('coal', 9.5, 9.5, 13, 2.4),
  ],
  windmill: [
    shape('cream', 'M12 12h8l4 20H8z'),
    shape('red', 'M10 13l6-8 6 8z'),
    box('cocoa', 14, 26, 4, 6),
    line('brown', 4, 'M6 2l20 19M26 2L6 21'),
    oval('gold', 16, 11.5, 2.4),
  ],
  igloo: [
    shape('white', 'M0 30a16 21 0 0 1 32 0z'),
    line('sky', 1.4, 'M5 17h22M2 23.5h28M12 11v6M21 11v6M7 17v6M25 17v6'),
    shape('navy', 'M11 30v-5a5 5 0 0 1 10 0v5z'),
  ],
  pyramid: [shape('sand', 'M16 5l17 25H-1z'), shape('tan', 'M16 5l17 25H20z'), line('tan', 1.4, 'M10 15h8M5 22.5h14')],
  barn: [
    shape('red', 'M3 31V14l4-8 9-4 9 4 4 8v17z'),
    line('slate', 3, 'M2 15l4-9 10-4 10 4 4 9'),
    line('white', 1.8, 'M10 18h12v12H10zl12 12M22 18L10 30'),
    box('white', 14, 8, 4, 5),
  ],
  bridge: [
    shape('rust', 'M0 30V17q16-8 32 0v13h-7a9 10 0 0 0-18 0z'),
    line('red', 2, 'M1 11q15-8 30 0M1 11v6M8.5 8v6M16 7v6M23.5 8v6M31 11v6'),
  ],
  fence: [
    line('tan', 3, 'M1 16h30M1 25h30'),
    shape('white', 'M2 31V11l3.5-4L9 11v20zM12.5 31V11L16 7l3.5 4v20zM23 31V11l3.5-4 3.5 4v20z'),
  ],
  'wishing-well': [
    pair(16, box('brown', 6, 8, 3, 14)),
    shape('red', 'M1 10l7-9h16l7 9z'),
    line('tan', 1.4, 'M16 10v4'),
    box('gold', 13.5, 13, 5, 5),
    box('grey', 4, 20, 24, 12, 1),
    line('slate', 1.4, 'M5 26h22M12 21v5M20 21v5M16 26v5'),
  ],
  'fire-hydrant': [
    box('wine', 4, 13, 24, 6, 1),
    box('red', 9, 2, 14, 28, 6),
    box('wine', 7, 8, 18, 3),
    box('wine', 6, 28, 20, 4),
    oval('gold', 16, 16.5, 3.2),
  ],
  hospital: [
    box('white', 1, 12, 30, 20),
    box('white', 8, 1, 16, 12),
    shape('red', 'M14 3h4v4h4v4h-4v4h-4v-4h-4V7h4z'),
    box('blue', 12, 23, 8, 9),
    box('sky', 4, 17, 5, 5),
    box('sky', 23, 17, 5, 5),
    box('sky', 4, 25, 5, 5),
    box('sky', 23, 25, 5, 5),
  ],
  'haunted-house': [
    box('slate', 4, 16, 24, 16),
    box('slate', 19, 8, 9, 9),
    shape('plum', 'M0 18L11 6l10 12zM16 10l8-11 7 11z'),
    box('yellow', 21, 12, 4, 5),
    box('yellow', 7, 21, 4, 5),
    box('lime', 22, 22, 4, 4),
    box('ink', 13, 22, 6, 10, 2),
  ],
};
