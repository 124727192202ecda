import { wish } from './wish.ts';

export const CATCH_SAMPLE = {
  place: 'forest',
  levels: 2,
  hero: wish('hedgehog'),
  enemies: [wish('spider')],
  hazards: [wish('bomb')],
  pickups: [wish('apple')],
  friend: wish('squirrel'),
  boss: wish('crow'),
};
