import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const SNAKE_WIRE: KindWire = arcadeWire('snake', {
  wish: 'Pip, who hoots at night, grows longer on plums among wasps',
  hints: { hero: 'who grows', pickups: 'the food' },
  given: 'a growing tail, walls and portals',
});
