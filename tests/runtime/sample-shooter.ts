import { wish } from './wish.ts';

export const SHOOTER_SAMPLE = { hero: wish('wizard'), enemies: ['bat', 'ghost'].map(wish) };
