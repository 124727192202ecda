import { wish } from './wish.ts';

export const SNAKE_SAMPLE = {
  place: 'forest',
  levels: 2,
  pickups: ['apple', 'mouse'].map(wish),
  enemies: [wish('hedgehog')],
  hazards: [wish('cactus')],
  friend: wish('frog'),
};
