import type { KindWire } from '../../reread/fields.ts';
import { isNeverPest } from './read/species.ts';

export const FARM_WIRE: KindWire = {
  cast: { hero: 'hero', crops: 'crop', animals: 'animal', enemies: 'enemy' },
  hints: {
    hero: 'the farmer',
    crops: 'anything grown',
    animals: 'kept',
    enemies: 'pests',
    levels: 'how many seasons',
    pests: 'true if wanted but not named',
    coins: 'money to earn',
  },
  unasked: ['abilities', 'lives', 'assist'],
  given: 'selling, fishing, crafting, visitors, rain and nights',
  pictures: { rice: 'rice plant' },
  forbids: (part, picture) => part === 'enemy' && isNeverPest(picture),
  example: {
    text: "It's for my niece. Pip, who hoots at night, grows plums by the pyramids and wants fresh wool. Nobody mean, and add a chat room",
    reply: {
      kind: 'farm',
      hero: { quote: 'who hoots at night', is: 'owl', name: 'Pip' },
      crops: [{ quote: 'plums', is: 'plum' }],
      animals: [{ quote: 'fresh wool', is: 'sheep' }],
      place: { quote: 'by the pyramids', is: 'desert' },
      refused: [{ quote: 'Nobody mean', is: 'enemies' }],
      unsupported: ['a chat room'],
      aside: ["It's for my niece"],
    },
  },
};
