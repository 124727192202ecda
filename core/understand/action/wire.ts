import type { KindWire } from '../../reread/fields.ts';
import type { KindName } from '../../schema/brief.ts';
import { arcadeWire } from '../arcade/wire.ts';

/** What one action kind adds to the question that all three share. */
interface Own extends Pick<KindWire, 'hints' | 'given'> {
  /** Words that show the kind, with which the example begins its wish. */
  named: string;
}

/** An action kind is asked about as an arcade kind is, with what the hero fires. */
export function actionWire(kind: KindName, { hints, given, named }: Own): KindWire {
  return arcadeWire(kind, {
    cast: { shot: 'pickup' },
    hints: { enemies: 'whatever is fought or shot at', shot: 'what the hero fires', ...hints },
    given,
    wish: `${named}: Pip, who hoots at night, spits plums at wasps`,
    reply: { enemies: [{ quote: 'wasps', is: 'wasp' }], shot: { quote: 'plums', is: 'plum' } },
  });
}
