import type { KindWire } from '../../reread/fields.ts';
import { actionWire } from '../../understand/action/wire.ts';

export const SHOOTER_WIRE: KindWire = actionWire('shooter', {
  named: 'A shooter',
  hints: { form: 'the way of flying', levels: 'how many stages' },
  given: 'flying, waves, power-ups, bosses and a score',
});
