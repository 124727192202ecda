import type { Place } from '../../look.ts';
import type { Scene } from '../scene.ts';
import { BEACH } from './beach.ts';
import { CASTLE } from './castle.ts';
import { CAVE } from './cave.ts';
import { CITY } from './city.ts';
import { DESERT } from './desert.ts';
import { FOREST } from './forest.ts';
import { GRAVEYARD } from './graveyard.ts';
import { HOUSE } from './house.ts';
import { JUNGLE } from './jungle.ts';
import { MEADOW } from './meadow.ts';
import { MOUNTAIN } from './mountain.ts';
import { SKY } from './sky.ts';
import { SPACE } from './space.ts';
import { SWEETS } from './sweets.ts';
import { UNDERWATER } from './underwater.ts';
import { VOLCANO } from './volcano.ts';

export const SCENES: Record<Place, Scene> = {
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
