import { AROUND_THE_HOUSE } from '../drawings/around-the-house.ts';
import { GARDEN_TOOLS } from '../drawings/garden-tools.ts';
import { MOTORING } from '../drawings/motoring.ts';
import { ODDS_AND_ENDS } from '../drawings/odds-and-ends.ts';
import { SCHOOL_THINGS } from '../drawings/school-things.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const TOOLS: Thing[] = readTable(
  'tool',
  'still',
  `
✏ pencil | bút chì, viết chì
🖊 pen | bút, bút bi, cây viết
🖋 fountain pen | bút máy, bút mực
🖌 paintbrush, brush | cọ vẽ, bút lông
🖍 crayon | bút sáp, bút màu
🎨 paint palette, paint | bảng màu, màu vẽ
📏 ruler | thước, thước kẻ
📐 set square | ê ke
✂ scissors | cái kéo, cây kéo
📌 pushpin, pin, thumbtack | đinh ghim
📎 paperclip, paper clip | kẹp giấy
🪡 needle | cây kim, kim khâu
🧮 abacus | bàn tính
🔍 magnifying glass | kính lúp
🔬 microscope | kính hiển vi
🔭 telescope | kính thiên văn, kính viễn vọng
📡 satellite dish, radar | ra đa
🧪 test tube | ống nghiệm
⚗ flask | bình thí nghiệm
🌡 thermometer | nhiệt kế
💉 syringe, injection | kim tiêm, ống tiêm
💊 pill, medicine, vitamin | viên thuốc, thuốc
🩹 bandage, plaster | băng cá nhân
🩺 stethoscope | ống nghe
🩼 crutch | nạng
🧯 fire extinguisher | bình chữa cháy, bình cứu hỏa
🔨 hammer, mallet | búa
⛏ pickaxe, pick axe | cuốc chim, cuốc
🪚 saw, handsaw | cưa
🔧 wrench, spanner | cờ lê, mỏ lết
🪛 screwdriver | tua vít, tuốc nơ vít
🔩 bolt, screw | ốc vít, bu lông
⚙ gear, cog | bánh răng | roll 0.9
🛞 wheel | bánh xe | roll 0.9
⚖ scales | cái cân
⛓ chain | dây xích
🪢 rope, knot | dây thừng
🪝 hook | móc câu, lưỡi câu
🎣 fishing rod, fishing pole | cần câu
🧰 toolbox | hộp dụng cụ, hộp đồ nghề
🧲 magnet | nam châm
🪜 ladder | thang, cái thang
⚓ anchor | mỏ neo
🧭 compass | la bàn
🛢 oil drum, oil barrel | thùng dầu, thùng phuy
- shovel, spade | xẻng
- rake | cái cào, bồ cào
- watering can | bình tưới, bình tưới cây
- wheelbarrow | xe cút kít, xe rùa
- eraser | cục tẩy, cục gôm
- blackboard, chalkboard | bảng đen, bảng con
- traffic cone | cọc giao thông
- dumbbell | quả tạ
- marker, felt tip, highlighter | bút dạ, bút dạ quang
- glue | keo dán, hồ dán
- binoculars | ống nhòm
- drill | máy khoan
- chainsaw | cưa máy
- pliers | kìm
- nail | cái đinh
- tape measure | thước cuộn
- chalk | phấn
- tire, tyre | lốp xe, vỏ xe | roll 0.9
- fuel can, gas can, jerry can, petrol can | can xăng
- anvil | cái đe
- butterfly net, fishing net | vợt bắt bướm, lưới đánh cá
`,
  { ...GARDEN_TOOLS, ...SCHOOL_THINGS, ...AROUND_THE_HOUSE, ...MOTORING, ...ODDS_AND_ENDS },
);
