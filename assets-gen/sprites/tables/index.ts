import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const TABLE_THINGS: readonly Thing[] = [
  ...readTable(
    'animal',
    'trot',
    `
🐈 cat | mèo | left
🐕 dog | chó | left
🦒 giraffe | hươu cao cổ | left 1.3
🐘 elephant | voi | left 1.2
🦀 crab | cua | scuttle
🐟 fish | cá | left swim
🦇 bat | dơi | flap
🐧 penguin | chim cánh cụt | walk
🦖 t-rex | khủng long bạo chúa | left walk
🦈 shark | cá mập | left swim
🐍 snake | rắn | left slither
🐝 bee | ong | left flap
🐇 rabbit | thỏ | left hop
🕷 spider | nhện | scuttle
🐙 octopus | bạch tuộc | float
`,
  ),
  ...readTable(
    'food',
    'still',
    `
🍕 pizza | pizza
🍩 donut | bánh donut
🍎 apple | táo
🥕 carrot | cà rốt
🧀 cheese | phô mai
🍌 banana | chuối
🦴 bone | xương
🥦 broccoli | súp lơ
`,
  ),
  ...readTable(
    'treasure',
    'still',
    `
🪙 coin | xu
⭐ star | sao
💎 gem | đá quý
🔑 key | chìa khóa
`,
  ),
];
