import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const SNAKE_WIRE: KindWire = arcadeWire('snake', {
  wish: 'Pip, who hoots at night, eats plums to get longer and dodges wasps',
  hints: { hero: 'who grows', pickups: 'the food', foodMoves: 'true if it runs about' },
  given: 'a growing tail, walls and portals',
});
