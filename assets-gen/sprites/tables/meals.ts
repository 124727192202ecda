import { CANTEEN } from '../drawings/canteen.ts';
import { DISHES } from '../drawings/dishes.ts';
import { LUNCHES } from '../drawings/lunches.ts';
import { MOTORING } from '../drawings/motoring.ts';
import { ODDS_AND_ENDS } from '../drawings/odds-and-ends.ts';
import { TUCK_SHOP } from '../drawings/tuck-shop.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const MEALS: Thing[] = readTable(
  'food',
  'still',
  `
🍞 bread, loaf, breadcrumb, bread crumb, crumb, garlic bread, bread roll, bun | bánh mì gối, vụn bánh mì
🥐 croissant | bánh sừng bò
🥖 baguette, banh mi | bánh mì, bánh mỳ
🫓 flatbread, naan, tortilla, pita | bánh tráng, bánh đa
🥨 pretzel | bánh quy xoắn
🥯 bagel | bánh mì vòng
🥞 pancake, hotcake, flapjack | bánh kếp, bánh pancake
🧇 waffle | bánh tổ ong, bánh waffle
🧀 cheese | phô mai, pho mát, phó mát
🍖 meat, ham | thịt, giăm bông
🍗 drumstick, chicken leg, fried chicken | đùi gà, gà rán
🥩 steak, beef | bít tết, thịt bò
🥓 bacon | thịt xông khói, thịt ba chỉ
🍔 burger, hamburger, cheeseburger | hamburger, bánh burger, bánh kẹp thịt
🍟 fries, french fries, chips, french fry | khoai tây chiên, khoai chiên
🍕 pizza, pizza slice | pizza, bánh pizza | 1.1
🌭 hot dog, hotdog | bánh mì xúc xích
🥪 sandwich | bánh mì kẹp, bánh sandwich
🌮 taco | bánh taco
🌯 burrito | bánh burrito
🫔 tamale | bánh tamale
🥙 kebab, gyro, shawarma | bánh mì kebab
🧆 meatball | thịt viên, bò viên
🥚 egg | trứng, hột gà, trứng gà, trứng vịt, trứng vịt lộn
🍳 fried egg | trứng ốp la, trứng rán, trứng chiên
🥘 paella | cơm thập cẩm
🍲 soup, stew, hotpot, hot pot | canh, súp, lẩu
🫕 fondue | lẩu phô mai
🥣 cereal | ngũ cốc
🥗 salad | sa lát, gỏi, nộm, rau trộn
🍿 popcorn | bỏng ngô, bắp rang, bắp rang bơ
🧈 butter | bơ
🧂 salt, salt shaker | muối, lọ muối
🥫 tin can, canned food | đồ hộp, lon
🍱 lunchbox, lunch box | cơm hộp, hộp cơm
🍘 rice cracker | bánh gạo
🍙 rice ball, onigiri | cơm nắm
🍚 rice | cơm, gạo
🍛 curry | cà ri
🍜 noodles, noodle, ramen | mì, mì tôm, mì gói, bún, hủ tiếu, bún chả, mì cay, mỳ, miến, mì quảng
🍝 spaghetti, pasta | mì ý, mỳ ý
🍢 skewer | xiên que, thịt xiên
🍣 sushi | sushi
🍤 tempura, fried shrimp | tôm chiên
🍥 fish cake | chả cá
🥟 dumpling, gyoza, wonton | há cảo, sủi cảo, bánh gối
🦴 bone | xương, khúc xương
- toast, french toast | bánh mì nướng
- chicken nugget, nugget | gà viên
- sausage | xúc xích, lạp xưởng
- potato chip, crisps, snack | bim bim, khoai tây lát
- ketchup, tomato sauce | tương cà, tương ớt
- pho | phở, bún bò
- banh chung | bánh chưng
- banh tet | bánh tét
- steamed bun, bao | bánh bao
- spring roll, egg roll | nem, chả giò, nem rán, gỏi cuốn
- macaroni, mac and cheese | nui
- omelette, omelet, scrambled egg | trứng cuộn, trứng tráng
- nachos, tortilla chip | bánh ngô
- lasagna, lasagne | mì lá
- tofu | đậu phụ, đậu hũ
- banh xeo | bánh xèo
- fish stick, fish finger | thanh cá chiên
- corn dog, corndog | xúc xích bọc bột
- grilled cheese, toastie | bánh mì nướng phô mai
- onion ring | hành tây chiên
- hash brown | bánh khoai tây
- mashed potato | khoai tây nghiền
- peanut butter | bơ đậu phộng
- mustard | mù tạt
- fried rice | cơm rang, cơm chiên
- ravioli | bánh ravioli
- quesadilla | bánh quesadilla
- pepperoni, salami | xúc xích lát
- roast turkey, roast chicken | gà quay
- tater tot | khoai tây viên
- porridge, oatmeal | cháo
- tuna can, can of tuna, canned tuna, tin of tuna, tuna tin | lon cá ngừ, hộp cá ngừ, cá hộp
- fish bone, fishbone | xương cá
- banana peel, banana skin | vỏ chuối
`,
  { ...DISHES, ...LUNCHES, ...CANTEEN, ...TUCK_SHOP, ...MOTORING, ...ODDS_AND_ENDS },
);
