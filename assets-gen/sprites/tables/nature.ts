import { MOTORING } from '../drawings/motoring.ts';
import { ODDS_AND_ENDS } from '../drawings/odds-and-ends.ts';
import { SKY_AND_EARTH } from '../drawings/sky-and-earth.ts';
import { SKY_AND_SHORE } from '../drawings/sky-and-shore.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const NATURE: Thing[] = readTable(
  'nature',
  'float',
  `
🌍 earth, globe | trái đất, quả địa cầu
🪐 planet, saturn | hành tinh, sao thổ
🌙 moon, crescent moon | mặt trăng, trăng, trăng khuyết
🌕 full moon | trăng tròn, trăng rằm
☀ sun | mặt trời
☄ comet, meteor, meteorite, shooting star | sao chổi, sao băng | left
☁ cloud | mây, đám mây
🌧 rain cloud, raincloud | mây mưa
🌩 storm cloud, thundercloud | mây giông, mây dông
🌪 tornado, twister, whirlwind, dust devil | lốc xoáy, cơn lốc, vòi rồng, gió lốc
🌀 whirlpool, hurricane, vortex, cyclone | xoáy nước, cơn bão
🌈 rainbow | cầu vồng
⚡ lightning, lightning bolt, thunderbolt | tia sét, sét, tia chớp
❄ snowflake | bông tuyết, hoa tuyết
🔥 flame, fire, campfire, bonfire | ngọn lửa, lửa, đốm lửa
💧 raindrop, water drop, droplet, drop of water, dewdrop, dew drop | giọt nước, giọt mưa, hạt mưa, giọt sương
🌊 ocean wave, tsunami | sóng biển, sóng thần
🫧 bubble, soap bubble, air bubble | bong bóng xà phòng, bọt, bọt nước, bong bóng, bong bóng nước, bong bóng khí
✨ sparkle, glitter, stardust, pixie dust, fairy dust | kim tuyến, bụi sao, bụi tiên
💥 explosion | vụ nổ
🌋 volcano | núi lửa | still
🏔 mountain | núi, ngọn núi | still
🏝 island | hòn đảo | still
🪨 rock, stone, boulder, pebble, moon rock | đá, hòn đá, tảng đá, cục đá, sỏi, đá cuội | still
🪵 log, wood, firewood | gỗ, khúc gỗ, củi | still
🪺 nest, bird nest | tổ chim | still
🪶 feather | lông vũ, lông chim
🪽 wing | đôi cánh
🐚 shell, seashell, sea shell, conch | vỏ sò, vỏ ốc | still
🕸 cobweb, spider web, spiderweb | mạng nhện, tơ nhện
🐾 paw print, pawprint | dấu chân
🧬 dna | adn
- asteroid, space rock | thiên thạch, tiểu hành tinh | roll
- icicle | băng nhọn, nhũ băng
- iceberg | tảng băng, băng trôi
- fireball | quả cầu lửa, cầu lửa
- beehive, hive, honeycomb | tổ ong | still
- black hole | hố đen
- mars | sao hỏa
- jupiter | sao mộc
- fossil | hóa thạch | still
- oil slick, oil spill | vũng dầu, vết dầu loang | still
- puddle | vũng nước | still
- hailstone, hail | mưa đá, hạt mưa đá | still
- sand dune, dune | đụn cát, cồn cát | still
- tumbleweed | cỏ lăn | roll faceless
- dinosaur egg, dino egg | trứng khủng long | still
`,
  { ...SKY_AND_SHORE, ...SKY_AND_EARTH, ...MOTORING, ...ODDS_AND_ENDS },
);
