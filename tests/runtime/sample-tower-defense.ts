import { wish } from './wish.ts';

export const TOWER_DEFENSE_SAMPLE = {
  place: 'meadow',
  levels: 2,
  waves: 3,
  towers: [wish('cat')],
  friend: wish('tin-can'),
  enemies: ['cucumber', 'bat'].map(wish),
  hazards: [wish('rock')],
};
