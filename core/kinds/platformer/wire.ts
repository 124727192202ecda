import type { KindWire } from '../../reread/fields.ts';

export const PLATFORMER_WIRE: KindWire = {
  cast: { hero: 'hero', enemies: 'enemy', pickups: 'pickup', hazards: 'hazard', friend: 'friend', boss: 'boss' },
  hints: {
    hero: 'the player',
    hazards: 'lifeless dangers',
    friend: 'who is rescued',
    goal: 'only if it says how to win',
    feel: 'of jumps',
    ideas: 'in the levels',
    lifts: 'moving platforms',
    flood: 'rising lava',
    chase: 'rolling boulder',
  },
  unasked: ['everyOne'],
  example: {
    text: "It's for my niece. Pip, who hoots at night, gathers plums by the pyramids and spits seeds. Nobody mean, and add a chat room",
    reply: {
      kind: 'platformer',
      hero: { quote: 'who hoots at night', is: 'owl', name: 'Pip' },
      pickups: [{ quote: 'plums', is: 'plum' }],
      place: { quote: 'by the pyramids', is: 'desert' },
      abilities: [{ quote: 'spits seeds', is: 'shoot' }],
      refused: [{ quote: 'Nobody mean', is: 'enemies' }],
      unsupported: ['a chat room'],
      aside: ["It's for my niece"],
    },
  },
};
