import { wish } from './wish.ts';

export const BREAKOUT_SAMPLE = {
  levels: 2,
  hero: wish('seal'),
  pickups: [wish('fish')],
  enemies: [wish('crab')],
  hazards: [wish('cactus')],
  friend: wish('penguin'),
  boss: wish('shark'),
  abilities: { shoot: true, shield: true },
};
