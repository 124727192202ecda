import type { Thing } from '../../types.ts';
import { FLIERS } from './fliers.ts';
import { PETS } from './pets.ts';
import { SAVANNA } from './savanna.ts';
import { SHORE } from './shore.ts';

export const BEASTS: Thing[] = [...FLIERS, ...PETS, ...SAVANNA, ...SHORE];
