import { wish } from './wish.ts';

export const BUBBLE_SAMPLE = {
  levels: 2,
  hero: wish('panda'),
  pickups: ['apple', 'banana'].map(wish),
  enemies: [wish('bee')],
  hazards: [wish('cactus')],
  friend: wish('chick'),
  boss: wish('dragon'),
  abilities: { bomb: true, shield: true },
};
