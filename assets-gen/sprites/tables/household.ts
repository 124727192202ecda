import { AROUND_THE_HOUSE } from '../drawings/around-the-house.ts';
import { CHORES } from '../drawings/chores.ts';
import { DEFENCES } from '../drawings/defences.ts';
import { FURNITURE } from '../drawings/furniture.ts';
import { GADGETS } from '../drawings/gadgets.ts';
import { KITCHENWARE } from '../drawings/kitchenware.ts';
import { ODDS_AND_ENDS } from '../drawings/odds-and-ends.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const HOUSEHOLD: Thing[] = readTable(
  'household',
  'still',
  `
🚪 door | cửa, cánh cửa
🪟 window | cửa sổ
🪞 mirror | gương
🛏 bed | giường
🛋 sofa, couch, settee | ghế sofa, sofa
🪑 chair, seat | ghế
🖼 painting, picture frame | bức tranh
🚽 toilet, loo, potty | bồn cầu, toilet
🪠 plunger | cây thông cống
🚿 shower | vòi sen, vòi hoa sen
🛁 bathtub, bath, tub | bồn tắm
🧴 shampoo | dầu gội, sữa tắm
🧼 soap | xà phòng, xà bông
🪥 toothbrush | bàn chải, bàn chải đánh răng
🪮 comb | lược
🪒 razor | dao cạo
🧽 sponge | bọt biển, miếng bọt biển
🧻 toilet paper, toilet roll | giấy vệ sinh
🧹 broom, broomstick | chổi
🧺 basket, picnic basket | giỏ, rổ, thúng
🪣 bucket, pail | xô
🗑 trash can, bin, garbage can, dustbin, rubbish bin, wastebasket | thùng rác
🪤 mousetrap, mouse trap | bẫy chuột
🫖 teapot | ấm trà
🥢 chopsticks, chopstick | đũa
🍽 plate, dish | đĩa, dĩa
🥄 spoon | thìa, muỗng
🔪 knife | dao
🫙 jar | lọ, hũ, chum, vại
⏰ clock, alarm clock | đồng hồ, đồng hồ báo thức
⏱ stopwatch | đồng hồ bấm giờ
🕯 candle | nến, đèn cầy
💡 light bulb, lightbulb, bulb | bóng đèn
🔦 flashlight, torch | đèn pin
🪔 oil lamp, magic lamp | đèn dầu, đèn thần
📱 phone, smartphone, mobile phone, cellphone, cell phone | điện thoại
☎ telephone | điện thoại bàn
💻 laptop | laptop, máy tính xách tay
🖥 computer, pc, monitor | máy tính, máy vi tính
🖨 printer | máy in
⌨ keyboard | bàn phím
🖱 computer mouse | chuột máy tính
💾 floppy disk | đĩa mềm
💿 cd, dvd, disc | đĩa cd, đĩa nhạc
📼 videotape, cassette | băng video
📺 tv, television, telly | ti vi, tivi
📻 radio | radio, máy radio
🎧 headphones, headphone, earbud, earphone | tai nghe
📣 megaphone, loudspeaker | loa
📷 camera | máy ảnh, máy chụp hình
🎥 movie camera, video camera | máy quay phim
🔌 plug | phích cắm
📦 box, parcel, package, cardboard box | hộp, thùng giấy, gói hàng
🔒 padlock, lock | ổ khóa
📕 book, storybook, spellbook | sách, quyển sách, cuốn sách
📓 notebook, diary, sketchbook | vở, sổ tay, quyển vở, tập vở
📝 homework, worksheet | bài tập, bài kiểm tra
📄 paper | giấy, tờ giấy
📰 newspaper | tờ báo
✉ envelope, letter, mail | thư, lá thư, phong bì
📅 calendar | tờ lịch
📁 folder | bìa hồ sơ
📋 clipboard | bảng kẹp giấy
🧵 thread | cuộn chỉ
🧶 yarn, wool, ball of yarn | cuộn len
🧷 safety pin | kim băng
- table, desk | cái bàn, chiếc bàn, bàn học
- pillow, cushion | gối
- blanket, quilt, duvet | chăn, mền
- lamp, desk lamp, table lamp | đèn, đèn bàn
- fridge, refrigerator, freezer | tủ lạnh
- toaster | máy nướng bánh mì
- oven, stove, cooker | lò nướng, bếp, bếp ga
- microwave | lò vi sóng
- washing machine, washer | máy giặt
- vacuum cleaner, vacuum, hoover | máy hút bụi
- towel | khăn tắm, khăn, khăn mặt
- wardrobe, cupboard, closet, cabinet | tủ, tủ quần áo
- bookshelf, bookcase, shelf | giá sách, kệ sách
- electric fan, fan | quạt, quạt điện, quạt máy
- clothes iron | bàn là, bàn ủi
- rug, carpet, magic carpet | thảm, thảm bay | float
- barrel, keg | thùng gỗ
- crate | thùng hàng
🍴 fork | nĩa, cái nĩa
- cup, mug, teacup | cốc, ly, tách
- bowl | bát, tô, chén
- frying pan, pan, wok, skillet | chảo
- cooking pot, pot, saucepan | nồi, xoong
- kettle | ấm nước, ấm đun nước
- bottle, water bottle | chai, chai nước
- rice cooker | nồi cơm điện
- cauldron | vạc, cái vạc
- tablet, ipad | máy tính bảng
- remote control, remote | điều khiển từ xa, cái điều khiển
- sink, basin | bồn rửa, bồn rửa mặt
- toothpaste | kem đánh răng
- hair dryer, hairdryer | máy sấy tóc
- blender | máy xay sinh tố
- dishwasher | máy rửa bát, máy rửa chén
- curtain | rèm, rèm cửa
- stool | ghế đẩu
- bench | ghế dài, ghế đá
- crib, cot, cradle | nôi, cũi
- mop | cây lau nhà
- calculator | máy tính bỏ túi
- jug, pitcher | bình nước, ca nước
- fish tank, aquarium, fishbowl | bể cá, hồ cá
- fireplace | lò sưởi
- hairbrush, hair brush | bàn chải tóc
- doorbell, door bell | chuông cửa
- stapler | dập ghim
- clothes hanger, coat hanger, hanger | móc áo
- tissue, tissue box | khăn giấy
- ironing board | cầu là
- laundry basket, laundry | giỏ đồ giặt
- dustpan | hót rác
- spray bottle | bình xịt
- clothes peg, clothespin | kẹp quần áo
- garden hose, hose, hosepipe | vòi tưới
- sprinkler | vòi phun cỏ
- night light, nightlight | đèn ngủ
- bunk bed | giường tầng
- armchair | ghế bành
- dresser, chest of drawers, drawer | tủ ngăn kéo
- hammock | võng
- mattress | nệm, đệm
- sleeping bag | túi ngủ
- coffee maker, coffee machine | máy pha cà phê
- barbecue, bbq, grill | bếp nướng
- rolling pin | cây cán bột
- spatula | xẻng lật
- whisk | cây đánh trứng
- light switch | công tắc đèn
- sticky tape, tape | băng dính, băng keo
- pencil case | hộp bút
- doormat | thảm chùi chân
- dog bowl | bát thức ăn thú cưng
- high chair, highchair | ghế ăn dặm
- diaper, nappy | tã, bỉm
- pacifier | ti giả
- radiator, heater | máy sưởi
- air conditioner | máy lạnh, điều hòa
- speaker | loa thùng
- faucet, water tap | vòi nước
- perfume | nước hoa
- bird cage, birdcage | lồng chim
- birdhouse, bird house | nhà chim
- doghouse, dog house, kennel | chuồng chó
- chandelier | đèn chùm
- chimney | ống khói
- matchstick | que diêm
- drinking straw | ống hút
- comic book, comic | truyện tranh
- coloring book, colouring book | sách tô màu
- robot vacuum, robot vacuum cleaner, roomba | robot hút bụi | roll
- throne | ngai vàng
- fly swatter, flyswatter | vỉ đập ruồi
- bug spray, insect spray | bình xịt côn trùng
- plastic bag | túi ni lông, túi nilon
`,
  { ...FURNITURE, ...KITCHENWARE, ...GADGETS, ...CHORES, ...AROUND_THE_HOUSE, ...DEFENCES, ...ODDS_AND_ENDS },
);
