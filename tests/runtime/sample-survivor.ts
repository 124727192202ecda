import { wish } from './wish.ts';

export const SURVIVOR_SAMPLE = {
  place: 'graveyard',
  levels: 2,
  seconds: 60,
  hero: wish('wizard'),
  enemies: ['bat', 'archer'].map(wish),
  pickups: [wish('coin')],
  boss: wish('dragon'),
  goal: 'boss',
  abilities: { dash: true, shield: true },
};
