import type { Thing } from '../types.ts';
import { BIRDS } from './birds.ts';
import { BUGS } from './bugs.ts';
import { BUILDINGS } from './buildings.ts';
import { CLOTHES } from './clothes.ts';
import { HOUSEHOLD } from './household.ts';
import { MAMMALS } from './mammals.ts';
import { MEALS } from './meals.ts';
import { NATURE } from './nature.ts';
import { PLANTS } from './plants.ts';
import { PRODUCE } from './produce.ts';
import { SPOOKS } from './spooks.ts';
import { TOOLS } from './tools.ts';
import { TOYS } from './toys.ts';
import { TREASURES } from './treasures.ts';
import { TREATS } from './treats.ts';
import { VEHICLES } from './vehicles.ts';
import { WATER_LIFE } from './water-life.ts';
import { WEAPONS } from './weapons.ts';

export const TABLE_THINGS: readonly Thing[] = [
  MAMMALS,
  BIRDS,
  WATER_LIFE,
  BUGS,
  SPOOKS,
  PLANTS,
  PRODUCE,
  MEALS,
  TREATS,
  TREASURES,
  TOYS,
  VEHICLES,
  BUILDINGS,
  NATURE,
  CLOTHES,
  HOUSEHOLD,
  TOOLS,
  WEAPONS,
].flat();
