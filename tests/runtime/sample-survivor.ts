import { wish } from './wish.ts';

export const SURVIVOR_SAMPLE = { hero: wish('wizard'), enemies: ['bat', 'ghost'].map(wish) };
