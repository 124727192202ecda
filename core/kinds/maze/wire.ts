import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const MAZE_WIRE: KindWire = arcadeWire('maze', {
  wish: 'A maze: Pip, who hoots at night, eats plums and flees wasps',
  hints: { enemies: 'who chase', clear: 'eat everything' },
  given: 'dots, a power pickup, keys and doors',
});
