import { ODD_BIRDS } from '../drawings/odd-birds.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const BIRDS: Thing[] = readTable(
  'animal',
  'walk',
  `
🦃 turkey | gà tây
🐔 chicken, hen, chook | gà, gà mái, gà ta, gà ri, gà mẹ
🐓 rooster, cockerel | gà trống, gà chọi, gà nòi | left
🐥 chick, baby chick | gà con | hop 0.75
🐦 bird, birdie | chim | left flap 0.85
🐧 penguin, emperor penguin, penguin chick | chim cánh cụt, cánh cụt
🕊 dove | bồ câu, chim bồ câu | left flap
🦅 eagle, bald eagle | đại bàng, chim đại bàng | left flap 1.1
🦆 duck, mallard, drake | vịt, vịt bầu, vịt trời, vịt xiêm, ngan | left 0.9
🦢 swan, cygnet | thiên nga, chim thiên nga | left swim
🦉 owl, owlet, snowy owl | cú, cú mèo, chim cú, cú vọ | flap 0.9
🦤 dodo | chim dodo | left
🦩 flamingo | hồng hạc, chim hồng hạc | left 1.2
🦚 peacock | chim công | 1.1
🦜 parrot, macaw | vẹt, két, chim vẹt | left flap
🐦‍⬛ crow, raven, blackbird, rook, jackdaw | quạ, chim quạ | left flap 0.9
🪿 goose, gander, gosling | ngỗng, ngỗng trời | left
🐦‍🔥 phoenix, firebird | phượng hoàng | flap 1.15
`,
  ODD_BIRDS,
);
