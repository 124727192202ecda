import { VALUABLES } from '../drawings/valuables.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const TREASURES: Thing[] = readTable(
  'treasure',
  'still',
  `
🪙 coin, gold coin, penny, doubloon, silver coin, token, dime, pieces of eight | xu, đồng xu, tiền xu, đồng tiền, tiền vàng, xu vàng, đồng tiền vàng, đồng vàng
⭐ star | sao, ngôi sao
💎 gem, diamond, jewel, gemstone, precious stone | kim cương, đá quý, ngọc, châu báu, ngọc quý
❤ heart | trái tim, tim
💰 money bag, moneybag, loot, bag of gold | túi tiền, túi vàng
💵 money, cash, banknote, dollar | tiền, tờ tiền, đô la
💳 credit card | thẻ ngân hàng
👑 crown, tiara | vương miện
💍 ring, diamond ring, wedding ring | nhẫn, nhẫn cưới
📿 necklace, beads | vòng cổ, dây chuyền, chuỗi hạt
🧿 amulet, talisman | bùa, bùa hộ mệnh
🏆 trophy | cúp
🏅 gold medal, medal | huy chương
🔑 key | chìa khóa
🗝 old key, skeleton key | chìa khóa cổ
🔮 crystal ball, orb | quả cầu pha lê, quả cầu
📜 scroll | cuộn giấy, bí kíp
🗺 treasure map | bản đồ kho báu, tấm bản đồ
🏺 vase, urn, amphora | bình cổ, bình hoa, lọ hoa
🎁 present, gift | quà, hộp quà, món quà
🧧 red envelope, lucky money | lì xì, bao lì xì
🎫 ticket | vé
💌 love letter, valentine | thư tình
🎵 music note, musical note | nốt nhạc
🔔 bell | chuông
⌛ hourglass | đồng hồ cát
🔋 battery | pin, cục pin
🚩 flag | lá cờ
🏴‍☠ pirate flag, jolly roger | cờ hải tặc
- treasure chest, treasure, chest, booty, buried treasure | rương, kho báu, rương báu, hòm châu báu, báu vật, của cải
- pearl | ngọc trai, trân châu | roll 0.75
- gold bar, gold, ingot, gold nugget | thỏi vàng, cục vàng, vàng, vàng thỏi, nén vàng
- ruby | hồng ngọc
- emerald | ngọc lục bảo, ngọc bích
- sapphire | lam ngọc
- crystal, amethyst | pha lê, tinh thể, thạch anh
- potion, magic potion, elixir | lọ thuốc, thuốc tiên, bình thuốc
- piggy bank | heo đất, lợn đất | trot 0.9
- horseshoe | móng ngựa
`,
  VALUABLES,
);
