import { ODD_SWIMMERS } from '../drawings/odd-swimmers.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const WATER_LIFE: Thing[] = readTable(
  'animal',
  'swim',
  `
🐸 frog, bullfrog | ếch, ếch ộp, ếch cốm, chẫu chàng, ễnh ương
🐊 crocodile, alligator, croc, gator | cá sấu | left trot 1.1
🐢 turtle, tortoise, sea turtle | rùa, rùa biển, cụ rùa | left trot 0.9
🦎 lizard, gecko | thằn lằn, thạch sùng, tắc kè | trot 0.9
🐍 snake, serpent, python, viper, snek, adder, sea snake, grass snake | rắn, trăn, rắn lục, rắn nước, rắn độc | left slither
🦕 brontosaurus, sauropod, brachiosaurus, diplodocus, apatosaurus | khủng long cổ dài | left trot 1.3
🦖 t-rex, dinosaur, dino, trex, t rex, tyrannosaurus, tyrannosaurus rex | khủng long, khủng long bạo chúa | left walk 1.15
🐳 whale, blue whale, humpback, humpback whale, sperm whale | cá voi, cá voi xanh, cá ông | left 1.2
🐬 dolphin, porpoise | cá heo | left
🦭 seal, sea lion | hải cẩu, sư tử biển | left slither
🐟 fish, fishy, minnow | cá | left 0.85
🐠 tropical fish, angelfish | cá nhiệt đới, cá cảnh, cá thần tiên | left 0.85
🐡 pufferfish, blowfish, puffer fish | cá nóc | 0.9
🦈 shark, great white shark, great white, baby shark | cá mập, cá mập trắng | left 1.1
🐙 octopus | bạch tuộc | float
🪼 jellyfish, jelly fish | sứa | float 0.9
🦀 crab | cua, ghẹ, cua đồng, còng, dã tràng | scuttle 0.9
🦞 lobster, crayfish | tôm hùm | trot
🦐 shrimp, prawn | tôm, tép, tôm tích, tôm sú | left 0.8
🦑 squid | mực, mực ống | float
🦪 oyster | hàu, sò, nghêu, ngao | still 0.85
`,
  ODD_SWIMMERS,
);
