import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const BREAKOUT_WIRE: KindWire = arcadeWire('breakout', {
  wish: 'Breakout: Pip, who hoots at night, bats a pea at plums',
  cast: { shot: 'pickup' },
  hints: { hero: 'the paddle', pickups: 'the bricks', enemies: 'rivals', shot: 'the ball' },
  given: 'power-ups, multi-ball and tough bricks',
  reply: { pickups: [{ quote: 'plums', is: 'plum' }], shot: { quote: 'a pea', is: 'pea' } },
});
