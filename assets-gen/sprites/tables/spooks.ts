import { FAIRY_TALE_FOLK } from '../drawings/fairy-tale-folk.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const SPOOKS: Thing[] = readTable(
  'monster',
  'float',
  `
👻 ghost, spectre, specter, spook, spirit | ma, hồn ma, bóng ma, ma trơi
💀 skull | đầu lâu, sọ | 0.85
💩 poop, poo | cục phân, cứt | hop 0.85
👾 space invader, invader | quái vật không gian | scuttle 0.9
👹 oni, oni mask | mặt nạ quỷ
👺 tengu | thiên cẩu
👿 imp | tiểu quỷ | 0.85
⛄ snowman, snow man | người tuyết | hop 1.1
🎃 jack-o-lantern, jack o lantern | đèn bí ngô | hop 0.9
🗿 moai, stone head | tượng, tượng đá | left hop 1.1
🙂 smiley, smiley face, emoji, happy face | mặt cười | roll 0.85
🧠 brain | não, bộ não | 0.9
👁 eye | con mắt | 0.85
🦷 tooth | răng | still 0.9
👄 lips, mouth | đôi môi, miệng | 0.85
🖐 hand | bàn tay
🦶 foot | bàn chân | hop
👃 nose | cái mũi | still
👂 ear | cái tai | still
🧞 genie, djinn | thần đèn | 1.15
- giant, titan | người khổng lồ | walk 1.35
`,
  FAIRY_TALE_FOLK,
);
