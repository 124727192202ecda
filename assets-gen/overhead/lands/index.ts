import type { Place } from '../../look.ts';
import type { Land } from '../land.ts';
import { BEACH, CAVE, DESERT, UNDERWATER, VOLCANO } from './bare.ts';
import { FOREST, GRAVEYARD, JUNGLE, MEADOW, MOUNTAIN } from './green.ts';
import { CASTLE, CITY, HOUSE, SKY, SPACE, SWEETS } from './made.ts';

export const LANDS: Record<Place, Land> = {
  meadow: MEADOW,
  forest: FOREST,
  jungle: JUNGLE,
  desert: DESERT,
  beach: BEACH,
  underwater: UNDERWATER,
  mountain: MOUNTAIN,
  cave: CAVE,
  volcano: VOLCANO,
  castle: CASTLE,
  graveyard: GRAVEYARD,
  city: CITY,
  sky: SKY,
  space: SPACE,
  sweets: SWEETS,
  house: HOUSE,
};
