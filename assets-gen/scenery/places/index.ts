import type { Place } from '../../look.ts';
import type { Scene } from '../scene.ts';
import { MEADOW } from './meadow.ts';

export const SCENES: Record<Place, Scene> = {
  meadow: MEADOW,
  forest: MEADOW,
  jungle: MEADOW,
  desert: MEADOW,
  beach: MEADOW,
  underwater: MEADOW,
  mountain: MEADOW,
  cave: MEADOW,
  volcano: MEADOW,
  castle: MEADOW,
  graveyard: MEADOW,
  city: MEADOW,
  sky: MEADOW,
  space: MEADOW,
  sweets: MEADOW,
  house: MEADOW,
};
