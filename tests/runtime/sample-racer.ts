import { wish } from './wish.ts';

export const RACER_SAMPLE = {
  levels: 2,
  laps: 2,
  hero: wish('turtle'),
  enemies: ['motorcycle', 'bat', 'bus'].map(wish),
  boss: wish('monster-truck'),
  abilities: { shoot: true },
};
