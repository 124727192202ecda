import { wish } from './wish.ts';

export const RUNNER_SAMPLE = {
  place: 'desert',
  levels: 2,
  hero: wish('ostrich'),
  enemies: ['scorpion', 'vulture'].map(wish),
  hazards: [wish('cactus')],
  pickups: [wish('coin')],
  friend: wish('cat'),
  boss: wish('t-rex'),
};
