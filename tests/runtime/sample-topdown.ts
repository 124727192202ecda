import { wish } from './wish.ts';

export const TOPDOWN_SAMPLE = { hero: wish('wizard'), enemies: ['bat', 'ghost'].map(wish) };
