import type { Thing } from '../../types.ts';
import { BEARS } from './bears.ts';
import { BUGS } from './bugs.ts';
import { DINOSAURS } from './dinosaurs.ts';
import { FLIERS } from './fliers.ts';
import { HORSES } from './horses.ts';
import { LEGENDS } from './legends.ts';
import { PETS } from './pets.ts';
import { SAVANNA } from './savanna.ts';
import { SEA } from './sea.ts';
import { SHORE } from './shore.ts';
import { WOODLAND } from './woodland.ts';

export const BEASTS: Thing[] = [
  ...BEARS,
  ...BUGS,
  ...DINOSAURS,
  ...FLIERS,
  ...HORSES,
  ...LEGENDS,
  ...PETS,
  ...SAVANNA,
  ...SEA,
  ...SHORE,
  ...WOODLAND,
];
