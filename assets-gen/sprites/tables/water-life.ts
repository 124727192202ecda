import { ODD_SWIMMERS } from '../drawings/odd-swimmers.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const WATER_LIFE: Thing[] = readTable(
  'animal',
  'swim',
  `
🐸 frog | ếch
🐊 crocodile, alligator, croc, gator | cá sấu | left trot 1.1
🐢 turtle, tortoise, sea turtle | rùa | left trot 0.9
🦎 lizard, gecko | thằn lằn, thạch sùng, tắc kè | trot 0.9
🐍 snake, serpent, python, viper | rắn, trăn | left slither
🦕 brontosaurus, sauropod, brachiosaurus, diplodocus, apatosaurus | khủng long cổ dài | left trot 1.3
🦖 t-rex, dinosaur, dino, trex, t rex, tyrannosaurus, tyrannosaurus rex | khủng long, khủng long bạo chúa | left walk 1.15
🐳 whale, blue whale | cá voi | left 1.2
🐬 dolphin, porpoise | cá heo | left
🦭 seal, sea lion | hải cẩu, sư tử biển | left slither
🐟 fish, fishy | cá | left 0.85
🐠 tropical fish, angelfish | cá nhiệt đới, cá cảnh, cá thần tiên | left 0.85
🐡 pufferfish, blowfish, puffer fish | cá nóc | 0.9
🦈 shark, great white shark | cá mập | left 1.1
🐙 octopus | bạch tuộc | float
🪼 jellyfish, jelly fish | sứa | float 0.9
🦀 crab | cua, ghẹ | scuttle 0.9
🦞 lobster, crayfish | tôm hùm | trot
🦐 shrimp, prawn | tôm, tép | left 0.8
🦑 squid | mực, mực ống | float
🦪 oyster | hàu | still 0.85
`,
  ODD_SWIMMERS,
);
