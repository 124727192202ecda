import { ARMS } from '../drawings/arms.ts';
import { DEFENCES } from '../drawings/defences.ts';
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
💣 bomb | bom, trái bom
🪃 boomerang | boomerang
🔱 trident | đinh ba
🪄 magic wand, wand | đũa phép, đũa thần, gậy phép
⚔ sword, blade, katana | thanh kiếm, gươm, cây kiếm
- spear, lance, javelin | giáo, ngọn giáo, cây thương
- arrow | mũi tên
- shuriken, ninja star, throwing star | phi tiêu | roll 0.85
- slingshot | ná, ná thun, súng cao su
- ray gun, blaster, laser gun, gun | súng, súng laser
- laser sword, lightsaber | kiếm laser, kiếm ánh sáng
- cannonball | đạn pháo | roll 0.75
- ballista | nỏ thần, máy bắn nỏ | rooted 1.1
- mortar | súng cối | rooted
- tesla coil, tesla tower, lightning tower | tháp điện, cuộn tesla | rooted
- laser tower, laser cannon | tháp laser, trụ laser | rooted
- flamethrower, flame thrower | súng phun lửa
- missile launcher, rocket launcher | bệ phóng tên lửa, giàn tên lửa | rooted
- peashooter, pea shooter | cây bắn đậu | rooted
- battering ram | xe phá thành | roll 1.1
- siege tower | tháp công thành | roll 1.2
- landmine, land mine | mìn, địa lôi
`,
  { ...ARMS, ...DEFENCES },
);
