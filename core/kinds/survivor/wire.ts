import type { KindWire } from '../../reread/fields.ts';
import { actionWire } from '../../understand/action/wire.ts';

export const SURVIVOR_WIRE: KindWire = actionWire('survivor', {
  named: 'A survivor game',
  hints: { seconds: 'how long a run lasts' },
  given: 'hordes, automatic weapons, level-ups and chests',
});
