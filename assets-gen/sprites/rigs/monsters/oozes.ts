import type { Thing } from '../../types.ts';
import { monster } from '../creature.ts';
import { bigEyes, head } from '../parts.ts';
import { line, shape } from '../shapes.ts';

export const OOZES: Thing[] = [
  monster(
    'slime',
    'slither',
    {
      en: 'blob, goo, ooze, slime monster, jelly monster',
      vi: 'slime, quái nhầy, chất nhờn, quái vật nhầy',
      scale: 0.85,
    },
    [
      head(
        shape('green', 'M2 28Q2 17 11 13q4-1.5 5-5 2 3.5 6 5 8 4 8 15 0 4-5 4H7q-5 0-5-4z'),
        shape('forest', 'M2 28q14 3.5 28 0 0 4-5 4H7q-5 0-5-4z'),
        line('mint', 2.2, 'M7 21q1-3 4-4.5'),
        shape('wine', 'M17 25h5q-2.5 4-5 0z'),
      ),
      bigEyes('white', 21, 15.5, 23),
    ],
  ),
];
