import { CANTEEN } from '../drawings/canteen.ts';
import { DESSERTS } from '../drawings/desserts.ts';
import { SNACKS } from '../drawings/snacks.ts';
import { TUCK_SHOP } from '../drawings/tuck-shop.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const TREATS: Thing[] = readTable(
  'food',
  'still',
  `
🥮 mooncake, moon cake | bánh trung thu, bánh nướng
🍡 mochi, dango | bánh mochi
🥠 fortune cookie | bánh may mắn
🍦 ice cream, icecream, ice cream cone | kem, cà rem, kem ốc quế
🍧 shaved ice, snow cone, slushie, slushy | đá bào
🍨 sundae, gelato | kem ly
🍩 donut, doughnut | bánh donut, donut, bánh vòng
🍪 cookie, biscuit, oreo, chocolate chip cookie, shortbread | bánh quy, bánh bích quy, bích quy
🎂 birthday cake | bánh sinh nhật
🍰 cake, cheesecake, shortcake | bánh, bánh kem, bánh ngọt, bánh ga tô
🧁 cupcake, muffin | bánh cupcake, bánh bông lan
🥧 pie, apple pie, tart | bánh táo
🍫 chocolate, chocolate bar, candy bar | sô cô la, socola
🍬 candy, sweets, sweetie, toffee, sweet treat, bonbon, gumdrop, jawbreaker | kẹo, bánh kẹo, kẹo ngọt, đồ ngọt, kẹo dừa, kẹo lạc
🍭 lollipop, lolly | kẹo mút
🍮 pudding, custard, flan | bánh flan, caramen
🍯 honey, honey pot, honeypot | mật ong, hũ mật, mật, mật hoa
🍼 baby bottle | bình sữa
🥛 milk | sữa, sữa tươi, sữa đậu nành
☕ coffee | cà phê, ca cao
🍵 tea, green tea, matcha, iced tea, ice tea | trà, trà xanh, trà đá
🍹 juice, orange juice, smoothie | nước ép, nước cam, sinh tố, nước trái cây, nước mía, nước dừa
🥤 soda, cola, fizzy drink, soft drink, root beer, energy drink, soda pop | nước ngọt, nước có ga, coca
🧋 bubble tea, boba, milk tea | trà sữa
🧃 juice box, apple juice | hộp nước ép
🧊 ice cube, ice block, ice brick | đá viên, cục nước đá
- popsicle, ice lolly, ice pop | kem que
- marshmallow | kẹo xốp, kẹo marshmallow
- gummy bear, gummy | kẹo dẻo, kẹo gấu | hop
- candy cane | kẹo gậy
- cotton candy, candy floss, candyfloss | kẹo bông, kẹo bông gòn
- jelly bean, jellybean | kẹo đậu
- jelly, jello | thạch, rau câu | hop faceless
- gingerbread man, gingerbread | bánh gừng, người bánh gừng | walk
- jam, jelly jar | mứt
- easter egg | trứng phục sinh
- yogurt, yoghurt | sữa chua
- milkshake | sữa lắc
- lemonade | nước chanh
- brownie, fudge | bánh brownie
- macaron | bánh macaron
- bubble gum, bubblegum, gumball, chewing gum | kẹo cao su
- cinnamon roll, pastry | bánh quế, bánh cuộn
- syrup, maple syrup | si rô
- churro | bánh churro
- crepe | bánh crepe
- hot chocolate, cocoa, hot cocoa | ca cao nóng
- candy corn | kẹo ngô
- candy apple, toffee apple, caramel apple | táo bọc đường
- granola bar, cereal bar | thanh ngũ cốc
- cracker | bánh quy giòn
- scone | bánh scone
- eclair | bánh su dài
- banana split | kem chuối thuyền
- peppermint | kẹo bạc hà
- licorice, liquorice | kẹo cam thảo
- caramel | kẹo caramen
- whipped cream | kem tươi
`,
  { ...SNACKS, ...DESSERTS, ...CANTEEN, ...TUCK_SHOP },
);
