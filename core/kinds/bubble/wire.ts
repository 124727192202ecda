import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const BUBBLE_WIRE: KindWire = arcadeWire('bubble', {
  wish: 'A bubble shooter: Pip, who hoots at night, pops plums',
  hints: { hero: 'who aims', pickups: 'what is matched and popped' },
  given: 'aiming, bounces, combos and special bubbles',
  reply: { pickups: [{ quote: 'plums', is: 'plum' }] },
});
