import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const CATCH_WIRE: KindWire = arcadeWire('catch', {
  wish: 'Pip, who hoots at night, catches falling plums but not wasps',
  cast: { holder: 'pickup' },
  hints: { pickups: 'what is caught', holder: 'what they are caught in' },
  given: 'falling things, combos and power-ups',
});
