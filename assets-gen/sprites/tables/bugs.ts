import { ODD_BUGS } from '../drawings/odd-bugs.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const BUGS: Thing[] = readTable(
  'animal',
  'scuttle',
  `
🐌 snail | ốc sên, ốc | left slither 0.8
🦋 butterfly | bướm, bươm bướm | flap 0.85
🐛 caterpillar, grub | sâu, sâu bướm, sâu róm | left slither 0.8
🐜 ant | kiến | left 0.8
🐝 bee, honeybee, bumblebee, honey bee, bumble bee | ong, ong mật | left flap 0.8
🪲 beetle, bug, insect, scarab | bọ, bọ cánh cứng, bọ hung, côn trùng | 0.8
🐞 ladybug, ladybird, lady bug | bọ rùa | 0.75
🦗 grasshopper, cricket, locust | châu chấu, dế, cào cào, dế mèn | left hop 0.85
🪳 cockroach, roach | gián | trot 0.8
🕷 spider, tarantula | nhện | 0.9
🦂 scorpion | bọ cạp, bò cạp | 0.9
🦟 mosquito, gnat | muỗi | left flap 0.85
🪰 housefly, fly | ruồi | flap 0.75
🪱 worm, earthworm | giun, giun đất, trùn | slither 0.8
🦠 germ, virus, microbe, bacteria | vi khuẩn, vi rút, vi trùng | float 0.85
`,
  ODD_BUGS,
);
