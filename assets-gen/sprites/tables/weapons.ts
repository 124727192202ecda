import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const WEAPONS: Thing[] = readTable(
  'weapon',
  'still',
  `
🗡 dagger | dao găm
🪓 axe, ax, hatchet | rìu
🏹 bow, bow and arrow | cung, cung tên
🛡 shield | khiên
💣 bomb | bom
🪃 boomerang | boomerang
🔱 trident | đinh ba
🪄 magic wand, wand | đũa phép, đũa thần, gậy phép
`,
);
