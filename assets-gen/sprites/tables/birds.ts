import { ODD_BIRDS } from '../drawings/odd-birds.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const BIRDS: Thing[] = readTable(
  'animal',
  'walk',
  `
🦃 turkey | gà tây
🐔 chicken, hen | gà, gà mái
🐓 rooster, cockerel | gà trống | left
🐥 chick, baby chick | gà con | hop 0.75
🐦 bird, birdie | chim | left flap 0.85
🐧 penguin | chim cánh cụt, cánh cụt
🕊 dove | bồ câu, chim bồ câu | left flap
🦅 eagle, bald eagle | đại bàng, chim đại bàng | left flap 1.1
🦆 duck, mallard | vịt | left 0.9
🦢 swan | thiên nga | left swim
🦉 owl | cú, cú mèo, chim cú | flap 0.9
🦤 dodo | chim dodo | left
🦩 flamingo | hồng hạc, chim hồng hạc | left 1.2
🦚 peacock | chim công | 1.1
🦜 parrot, macaw | vẹt, két | left flap
🐦‍⬛ crow, raven, blackbird | quạ | left flap 0.9
🪿 goose, gander | ngỗng | left
🐦‍🔥 phoenix, firebird | phượng hoàng | flap 1.15
`,
  ODD_BIRDS,
);
