import type { Thing } from '../../types.ts';
import { BRUTES } from './brutes.ts';
import { MYTHS } from './myths.ts';
import { OOZES } from './oozes.ts';
import { PLANTS } from './plants.ts';
import { SERPENTS } from './serpents.ts';
import { SPACESHIPS } from './spaceships.ts';
import { SPIRITS } from './spirits.ts';
import { TITANS } from './titans.ts';
import { WAR_MACHINES } from './war-machines.ts';
import { WORK_MACHINES } from './work-machines.ts';

export const MONSTERS: Thing[] = [
  ...BRUTES,
  ...MYTHS,
  ...OOZES,
  ...PLANTS,
  ...SERPENTS,
  ...SPACESHIPS,
  ...SPIRITS,
  ...WAR_MACHINES,
  ...WORK_MACHINES,
  ...TITANS,
];
