import { wish } from './wish.ts';

export const SNAKE_SAMPLE = {
  place: 'forest',
  levels: 2,
  pickups: ['apple', 'mouse'].map((id) => ({ ...wish(id), count: 8 })),
  enemies: [wish('hedgehog')],
  hazards: [wish('cactus')],
  friend: wish('frog'),
};
