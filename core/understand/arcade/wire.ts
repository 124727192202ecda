import type { KindWire } from '../../reread/fields.ts';
import type { KindName } from '../../schema/brief.ts';

/** What one arcade kind adds to the question that all of them share. */
interface Own extends Pick<KindWire, 'hints' | 'given'> {
  /** The fields of the cast that only this kind has. */
  cast?: KindWire['cast'];
  /** The example's wish, which is about "Pip, who hoots at night", plums and wasps. */
  wish: string;
  /** Where this kind would not make an enemy of the wasps and a pickup of the plums. */
  reply?: object;
}

const USUAL_REPLY = { enemies: [{ quote: 'wasps', is: 'wasp' }], pickups: [{ quote: 'plums', is: 'plum' }] };

export function arcadeWire(kind: KindName, { cast, hints, given, wish, reply = USUAL_REPLY }: Own): KindWire {
  return {
    cast: {
      hero: 'hero',
      enemies: 'enemy',
      pickups: 'pickup',
      hazards: 'hazard',
      friend: 'friend',
      boss: 'boss',
      ...cast,
    },
    hints: {
      hero: 'the player',
      hazards: 'lifeless dangers',
      friend: 'who is rescued',
      goal: 'only if it says how to win',
      ...hints,
    },
    unasked: ['everyOne'],
    given,
    example: {
      text: `It's for my niece. ${wish} by the pyramids. No boss, and add a chat room`,
      reply: {
        kind,
        hero: { quote: 'who hoots at night', is: 'owl', name: 'Pip' },
        ...reply,
        place: { quote: 'by the pyramids', is: 'desert' },
        refused: [{ quote: 'No boss', is: 'boss' }],
        unsupported: ['a chat room'],
        aside: ["It's for my niece"],
      },
    },
  };
}
