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
🛋 sofa, couch, settee | ghế sofa, sofa, ghế bành
🪑 chair, seat | ghế
🖼 painting, picture frame | bức tranh
🚽 toilet, loo, potty | bồn cầu, toilet
🪠 plunger | cây thông cống
🚿 shower | vòi sen, vòi hoa sen
🛁 bathtub, bath, tub | bồn tắm
🧴 shampoo, lotion, sunscreen | dầu gội, sữa tắm
🧼 soap | xà phòng, xà bông
🪥 toothbrush | bàn chải, bàn chải đánh răng
🪮 comb | lược
🪒 razor | dao cạo
🧽 sponge | bọt biển, miếng bọt biển
🧻 toilet paper, toilet roll | giấy vệ sinh
🧹 broom, broomstick | chổi
🧺 basket | giỏ, rổ
🪣 bucket, pail | xô
🗑 trash can, bin, garbage can, dustbin, rubbish bin, wastebasket | thùng rác
🪤 mousetrap, mouse trap | bẫy chuột
🫖 teapot | ấm trà
🥢 chopsticks, chopstick | đũa
🍽 plate, dish | đĩa, dĩa
🥄 spoon | thìa, muỗng
🔪 knife | dao
🫙 jar | lọ, hũ
⏰ clock, alarm clock | đồng hồ, đồng hồ báo thức
⏱ stopwatch | đồng hồ bấm giờ
🕯 candle | nến, đèn cầy
💡 light bulb, lightbulb, bulb | bóng đèn
🔦 flashlight, torch | đèn pin
🪔 oil lamp | đèn dầu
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
🎧 headphones, headphone | tai nghe
📣 megaphone, loudspeaker | loa
📷 camera | máy ảnh, máy chụp hình
🎥 movie camera, video camera | máy quay phim
🔌 plug | phích cắm
📦 box, parcel, package, cardboard box | hộp, thùng giấy, gói hàng
🔒 padlock, lock | ổ khóa
📕 book, storybook, spellbook | sách, quyển sách, cuốn sách
📓 notebook, diary | vở, sổ tay, quyển vở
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
`,
);
