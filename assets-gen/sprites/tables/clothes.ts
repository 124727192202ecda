import { HEADWEAR } from '../drawings/headwear.ts';
import { KNITWEAR } from '../drawings/knitwear.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const CLOTHES: Thing[] = readTable(
  'clothing',
  'still',
  `
👓 glasses, spectacles | kính, mắt kính
🕶 sunglasses | kính râm, kính mát
🥽 goggles | kính bơi
🤿 snorkel, diving mask | kính lặn
🥼 lab coat | áo blouse
🦺 vest | áo phản quang, áo gi lê
👔 necktie, tie, bow tie | cà vạt
👕 shirt, t-shirt, t shirt, tshirt, clothes | áo, áo thun, áo phông, quần áo
👚 blouse | áo sơ mi
🎽 jersey | áo thể thao
👖 trousers, pants, jeans | quần, quần bò, quần jean
🩳 shorts | quần đùi, quần short
🩲 underpants, underwear | quần lót
🩱 swimsuit | đồ bơi, áo tắm
🧣 scarf | khăn quàng, khăn quàng cổ
🧤 glove, mitten | găng tay, bao tay
🧥 coat, jacket | áo khoác
🧦 sock, stocking | tất, vớ, bít tất
👗 dress, gown | váy, đầm
👘 kimono | kimono
🥻 sari | sari
🥋 karate suit | võ phục
🪭 hand fan | quạt giấy, quạt nan, quạt mo
👛 purse, wallet | ví, bóp
👜 handbag, bag | túi xách, túi
🛍 shopping bag | túi mua sắm
🎒 backpack, rucksack, school bag, schoolbag, satchel | ba lô, cặp sách, cặp, cặp học sinh
💼 briefcase | cặp da
🧳 suitcase, luggage | va li, hành lý
🩴 flip-flop, flip flop | dép, dép lê, dép tông, dép tổ ong
👟 shoe, sneaker, trainer, tennis shoe | giày, giày thể thao, giầy
🥾 boot, rain boot, welly, wellington | ủng, bốt, giày ống
🥿 slipper | giày búp bê
👠 high heel | giày cao gót
👡 sandal | xăng đan, guốc
🩰 ballet shoe | giày múa
👒 hat, sun hat | mũ, nón
🎩 top hat | mũ ảo thuật
🎓 graduation cap | mũ tốt nghiệp
🧢 cap, baseball cap | mũ lưỡi trai, nón kết
🪖 helmet | mũ bảo hiểm, mũ sắt, nón bảo hiểm
🎀 ribbon, hair bow | nơ, ruy băng
💄 lipstick | son môi
⌚ wristwatch, watch, smartwatch | đồng hồ đeo tay
☂ umbrella, parasol | cái ô, cây dù, chiếc ô, cái dù
- conical hat | nón lá
- button | cúc áo, nút áo | roll 0.8
- belt | thắt lưng, dây nịt
- sweater, jumper | áo len
- skirt, tutu | chân váy
- cape, cloak | áo choàng
- bracelet | vòng tay
- pajamas, pyjamas | đồ ngủ
- raincoat | áo mưa
- apron | tạp dề
`,
  { ...HEADWEAR, ...KNITWEAR },
);
