import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const RACER_WIRE: KindWire = arcadeWire('racer', {
  wish: 'Pip, who hoots at night, races wasps and grabs plums',
  hints: {
    hero: 'the driver, or else the vehicle',
    enemies: 'rivals and traffic',
    levels: 'how many races',
    laps: 'how many',
  },
  given: 'bends, boosts and a finish line',
});
