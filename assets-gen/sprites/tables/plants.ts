import { GREENERY } from '../drawings/greenery.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const PLANTS: Thing[] = readTable(
  'plant',
  'still',
  `
💐 bouquet | bó hoa
🌸 cherry blossom, sakura, blossom | hoa anh đào, hoa đào
🪷 lotus, water lily | hoa sen, sen, hoa súng
🌹 rose | hoa hồng, bông hồng
🌺 hibiscus | hoa dâm bụt, dâm bụt
🌻 sunflower | hoa hướng dương, hướng dương
🌼 flower, daisy, wildflower | hoa, bông hoa, hoa cúc, hoa dại
🌷 tulip | hoa tulip
🪻 lavender | hoa oải hương, oải hương
🏵 marigold | cúc vạn thọ, hoa vạn thọ
🌱 sprout, seedling | mầm cây, cây non
🪴 plant, potted plant, houseplant, flowerpot, flower pot | chậu cây, cây cảnh, chậu hoa
🌲 pine tree, pine, fir tree, evergreen | cây thông | 1.2
🌳 tree, oak, oak tree | cây, cây xanh, cây sồi | 1.2
🌴 palm tree, palm, coconut tree | cây dừa, cây cọ | 1.2
🌵 cactus | xương rồng, cây xương rồng | 1.1
🌾 wheat, grain, barley, oat, oats | lúa mì, lúa mạch, thóc, hạt thóc, hạt lúa
🌿 herb, weed | thảo mộc, rau thơm, cỏ dại
☘ shamrock | cỏ ba lá
🍀 clover, four-leaf clover, four leaf clover | cỏ bốn lá
🍁 maple leaf | lá phong
🍂 autumn leaf, fallen leaf | lá khô, lá rụng
🍃 leaf, eucalyptus, eucalyptus leaf | lá, lá cây, lá bàng, lá non
🍄 mushroom, toadstool | nấm | 0.9
🍄‍🟫 shiitake, porcini | nấm hương, nấm rơm | 0.9
🎄 christmas tree, xmas tree | cây thông noel, cây noel | 1.2
🎋 bamboo | tre, cây tre, trúc
🪸 coral | san hô
- bush, shrub, hedge | bụi cây, bụi rậm
- grass | cỏ, ngọn cỏ
- seaweed, kelp | rong biển, tảo
- pine cone, pinecone | quả thông
- seed, pip, sunflower seed, birdseed, pumpkin seed | hạt giống, hạt mầm, hạt hướng dương, hạt dưa, hạt bí
- hay, haystack, straw, hay bale | rơm, cỏ khô, đống rơm
- stick, twig, branch | cành cây, que, cây gậy
- lily pad | lá sen, lá súng
`,
  GREENERY,
);
