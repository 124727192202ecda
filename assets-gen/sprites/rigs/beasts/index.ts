import type { Thing } from '../../types.ts';
import { BEARS } from './bears.ts';
import { BIG_BIRDS } from './big-birds.ts';
import { BUGS } from './bugs.ts';
import { BURROWERS } from './burrowers.ts';
import { CURIOSITIES } from './curiosities.ts';
import { DINOSAURS } from './dinosaurs.ts';
import { FARM } from './farm.ts';
import { FLIERS } from './fliers.ts';
import { GARDEN_BUGS } from './garden-bugs.ts';
import { HEDGEROW } from './hedgerow.ts';
import { HORSES } from './horses.ts';
import { HOUNDS } from './hounds.ts';
import { JUNGLE } from './jungle.ts';
import { LEGENDS } from './legends.ts';
import { OCEAN } from './ocean.ts';
import { PETS } from './pets.ts';
import { RARITIES } from './rarities.ts';
import { SAVANNA } from './savanna.ts';
import { SEA } from './sea.ts';
import { SHORE } from './shore.ts';
import { SONGBIRDS } from './songbirds.ts';
import { SWIMMERS } from './swimmers.ts';
import { WILDS } from './wilds.ts';
import { WOODLAND } from './woodland.ts';

export const BEASTS: Thing[] = [
  ...BEARS,
  ...BIG_BIRDS,
  ...BUGS,
  ...DINOSAURS,
  ...FARM,
  ...FLIERS,
  ...GARDEN_BUGS,
  ...HEDGEROW,
  ...HORSES,
  ...JUNGLE,
  ...LEGENDS,
  ...OCEAN,
  ...PETS,
  ...RARITIES,
  ...SAVANNA,
  ...SEA,
  ...SHORE,
  ...WOODLAND,
  ...CURIOSITIES,
  ...SWIMMERS,
  ...WILDS,
  ...HOUNDS,
  ...BURROWERS,
  ...SONGBIRDS,
];
