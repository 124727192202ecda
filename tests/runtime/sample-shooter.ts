import { wish } from './wish.ts';

export const SHOOTER_SAMPLE = {
  place: 'forest',
  levels: 2,
  hero: wish('wizard'),
  enemies: [
    { ...wish('bat'), count: 36 },
    { ...wish('ufo'), count: 6 },
  ],
  pickups: [{ ...wish('apple'), count: 24 }],
  hazards: [{ ...wish('asteroid'), count: 10 }],
  friend: wish('cat'),
  boss: wish('dragon'),
  abilities: { dash: true },
};
