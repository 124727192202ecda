import { wish } from './wish.ts';

export const MAZE_SAMPLE = {
  place: 'meadow',
  levels: 2,
  hero: wish('hamster'),
  enemies: [wish('cat')],
  hazards: [wish('cactus')],
  boss: wish('bull'),
  friend: wish('mouse'),
  goal: 'clear',
};
