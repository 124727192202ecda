import { wish } from './wish.ts';

export const TOPDOWN_SAMPLE = {
  place: 'forest',
  levels: 2,
  hero: wish('wizard'),
  enemies: ['ghost', 'skeleton', 'frog'].map((id) => ({ ...wish(id), count: 8 })),
  pickups: [{ ...wish('gem'), count: 20 }],
  friend: wish('cat'),
  abilities: { bomb: true, shield: true },
};
