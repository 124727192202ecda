import type { KindWire } from '../../reread/fields.ts';
import { actionWire } from '../../understand/action/wire.ts';

export const TOPDOWN_WIRE: KindWire = actionWire('topdown', {
  named: 'Top-down',
  hints: { arena: 'one room with waves' },
  given: 'keys, doors, treasure, traps and a map',
});
