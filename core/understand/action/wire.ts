import type { KindWire } from '../../reread/fields.ts';
import type { KindName } from '../../schema/brief.ts';

/** What one action kind adds to the question that all three share. */
interface Own extends Pick<KindWire, 'hints' | 'given'> {
  /** Words that show the kind, with which the example begins its wish. */
  named: string;
}

export function actionWire(kind: KindName, { hints, given, named }: Own): KindWire {
  return {
    cast: {
      hero: 'hero',
      enemies: 'enemy',
      pickups: 'pickup',
      hazards: 'hazard',
      friend: 'friend',
      boss: 'boss',
      shot: 'pickup',
    },
    hints: {
      hero: 'the player',
      enemies: 'whatever is fought or shot at',
      hazards: 'lifeless dangers',
      friend: 'who is rescued',
      shot: 'what the hero fires',
      goal: 'only if it says how to win',
      ...hints,
    },
    unasked: ['everyOne'],
    given,
    example: {
      text: `It's for my niece. ${named}: Pip, who hoots at night, spits plums at wasps by the pyramids. No boss, and add a chat room`,
      reply: {
        kind,
        hero: { quote: 'who hoots at night', is: 'owl', name: 'Pip' },
        enemies: [{ quote: 'wasps', is: 'wasp' }],
        shot: { quote: 'plums', is: 'plum' },
        place: { quote: 'by the pyramids', is: 'desert' },
        refused: [{ quote: 'No boss', is: 'boss' }],
        unsupported: ['a chat room'],
        aside: ["It's for my niece"],
      },
    },
  };
}
