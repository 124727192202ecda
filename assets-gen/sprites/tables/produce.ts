import { FRUIT } from '../drawings/fruit.ts';
import { GREENGROCERY } from '../drawings/greengrocery.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const PRODUCE: Thing[] = readTable(
  'food',
  'still',
  `
🍇 grape, grapes | nho
🍈 melon, cantaloupe, honeydew | dưa lưới, dưa gang, dưa
🍉 watermelon | dưa hấu
🍊 orange, tangerine, mandarin, clementine, satsuma | cam, quýt
🍋 lemon | chanh vàng
🍋‍🟩 lime | chanh
🍌 banana | chuối
🍍 pineapple | dứa, khóm, trái thơm
🥭 mango | xoài
🍎 apple, fruit | táo, trái cây, hoa quả
🍐 pear | lê
🍑 peach, nectarine | quả đào, trái đào, đào
🍒 cherry | anh đào, cherry, sơ ri
🍓 strawberry | dâu tây, dâu
🫐 blueberry, berry | việt quất, quả mọng
🥝 kiwi, kiwi fruit | kiwi
🍅 tomato | cà chua
🫒 olive | ô liu
🥥 coconut | dừa
🥑 avocado | quả bơ, trái bơ
🍆 eggplant, aubergine | cà tím
🥔 potato, spud | khoai tây, khoai
🥕 carrot | cà rốt
🌽 corn, sweetcorn, maize, corn on the cob | ngô, bắp, hạt ngô, bắp ngô
🌶 chili, chilli, chili pepper, hot pepper | ớt
🫑 bell pepper, pepper, capsicum | ớt chuông
🥒 cucumber, pickle, gherkin | dưa chuột, dưa leo
🥬 lettuce, vegetable, veggie, greens | rau, rau cải, xà lách, rau củ
🥦 broccoli | súp lơ, bông cải, bông cải xanh
🧄 garlic | tỏi
🧅 onion | hành tây, củ hành
🥜 peanut, nut | lạc, đậu phộng, củ lạc, hạt lạc
🫘 bean, kidney bean | hạt đậu, đậu
🌰 chestnut, conker | hạt dẻ
🫚 ginger | gừng
🫛 pea, peas, pea pod | đậu hà lan
🍠 sweet potato, yam | khoai lang
- pumpkin, squash | bí ngô, bí đỏ
- cabbage, brussels sprout | bắp cải, cải bắp
- cauliflower | súp lơ trắng, bông cải trắng
- radish | củ cải đỏ
- turnip, daikon | củ cải, su hào
- beetroot, beet | củ dền
- raspberry | mâm xôi, phúc bồn tử
- blackberry, mulberry | dâu tằm
- plum | mận
- dragon fruit, dragonfruit | thanh long
- durian | sầu riêng
- jackfruit | quả mít, trái mít
- rambutan | chôm chôm
- lychee | vải thiều, quả vải, trái vải
- longan | quả nhãn, trái nhãn, nhãn lồng
- mangosteen | măng cụt
- papaya, pawpaw | đu đủ
- starfruit, star fruit | khế
- acorn | hạt sồi, quả sồi
- celery | cần tây
- asparagus | măng tây
- leek | tỏi tây
- spinach | rau chân vịt
- zucchini, courgette | bí ngòi
- green bean | đậu đũa, đậu que
- grapefruit, pomelo | bưởi
- pomegranate | lựu
- apricot | quả mơ
- fig | quả sung
- guava | ổi
- almond | hạnh nhân
- walnut | óc chó
- rice plant, paddy | lúa, cây lúa, bông lúa, lúa nước
- artichoke | atisô, a ti sô
- sugarcane, sugar cane | mía, cây mía
- water spinach | rau muống
- kale | cải xoăn
- cassava, manioc | sắn, khoai mì
- parsnip | củ cải vàng
- bitter melon | khổ qua, mướp đắng
- gourd, winter melon, luffa | bí đao, mướp, bí xanh, quả bầu
- raisin | nho khô
`,
  { ...FRUIT, ...GREENGROCERY },
);
