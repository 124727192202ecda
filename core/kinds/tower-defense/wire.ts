import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const TOWER_DEFENSE_WIRE: KindWire = arcadeWire('tower-defense', {
  wish: 'Tower defence: Pip, who hoots at night, has toads guard a plum from wasps',
  cast: { towers: 'tower', shot: 'pickup' },
  hints: {
    hero: 'who commands',
    towers: 'the defenders',
    enemies: 'the invaders',
    friend: 'what is defended',
    shot: 'what towers fire',
    levels: 'how many maps',
    waves: 'how many a map',
  },
  given: 'waves, gold, upgrades and a road',
  reply: {
    enemies: [{ quote: 'wasps', is: 'wasp' }],
    friend: { quote: 'a plum', is: 'plum' },
    towers: [{ quote: 'toads', is: 'toad' }],
  },
});
