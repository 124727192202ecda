import { ODD_BUGS } from '../drawings/odd-bugs.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const BUGS: Thing[] = readTable(
  'animal',
  'scuttle',
  `
🐌 snail | ốc sên, ốc, ốc bươu | left slither 0.8
🦋 butterfly | bướm, bươm bướm | flap 0.85
🐛 caterpillar, grub, inchworm | sâu, sâu bướm, sâu róm, sâu đo | left slither 0.8
🐜 ant | kiến, kiến vàng, kiến càng, kiến thợ | left 0.8
🐝 bee, honeybee, bumblebee, honey bee, bumble bee, queen bee, worker bee | ong, ong mật, ong chúa, ong thợ | left flap 0.8
🪲 beetle, bug, insect, scarab, dung beetle, rhino beetle, june bug | bọ, bọ cánh cứng, bọ hung, côn trùng, bọ dừa, xén tóc, sâu bọ | 0.8
🐞 ladybug, ladybird, lady bug, ladybeetle, lady beetle | bọ rùa, cánh cam, bọ cánh cam | 0.75
🦗 grasshopper, cricket, locust | châu chấu, dế, cào cào, dế mèn | left hop 0.85
🪳 cockroach, roach | gián | trot 0.8
🕷 spider, tarantula, black widow, daddy long legs | nhện, nhền nhện | 0.9
🦂 scorpion | bọ cạp, bò cạp | 0.9
🦟 mosquito, gnat, mozzie, midge | muỗi, muỗi vằn | left flap 0.85
🪰 housefly, fly, bluebottle, fruit fly | ruồi, nhặng, ruồi nhặng | flap 0.75
🪱 worm, earthworm | giun, giun đất, trùn | slither 0.8
🦠 germ, virus, microbe, bacteria | vi khuẩn, vi rút, vi trùng, vi rus, virus, mầm bệnh | float 0.85
`,
  ODD_BUGS,
);
