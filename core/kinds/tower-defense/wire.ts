import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const TOWER_DEFENSE_WIRE: KindWire = arcadeWire('tower-defense', {
  wish: 'Pip, who hoots at night, posts toads to guard a plum from wasps',
  cast: { towers: 'tower' },
  hints: {
    hero: 'who commands',
    towers: 'the defenders',
    enemies: 'the invaders',
    friend: 'what is defended',
    levels: 'how many maps',
  },
  given: 'waves, gold, upgrades and a road',
  reply: {
    enemies: [{ quote: 'wasps', is: 'wasp' }],
    friend: { quote: 'a plum', is: 'plum' },
    towers: [{ quote: 'toads', is: 'toad' }],
  },
});
