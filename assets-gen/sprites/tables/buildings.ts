import { DEFENCES } from '../drawings/defences.ts';
import { LANDMARKS } from '../drawings/landmarks.ts';
import { MOTORING } from '../drawings/motoring.ts';
import { ODDS_AND_ENDS } from '../drawings/odds-and-ends.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const BUILDINGS: Thing[] = readTable(
  'building',
  'still',
  `
🏠 house | ngôi nhà, căn nhà
🏡 cottage | nhà vườn
🛖 hut | túp lều, chòi, nhà tranh
🏚 haunted house | nhà hoang, nhà ma
🏢 skyscraper, office, building | tòa nhà, nhà cao tầng, văn phòng
🏤 post office | bưu điện
🏥 hospital | bệnh viện
🏦 bank | ngân hàng
🏨 hotel | khách sạn
🏪 shop, store, supermarket | cửa hàng, siêu thị, tiệm
🏫 school | trường học
🏭 factory | nhà máy
🏯 pagoda | chùa, ngôi chùa
🏰 castle, palace, fortress | lâu đài, cung điện
🏛 temple | đền
🏟 stadium | sân vận động
- tower | tháp, tòa tháp | #stone-tower
🗼 eiffel tower, radio tower | tháp eiffel | #tower
🗽 statue of liberty | tượng nữ thần tự do
⛪ church | nhà thờ
🕌 mosque | thánh đường
⛩ torii, shrine | cổng đền
⛲ fountain | đài phun nước
⛺ tent | lều, lều trại
🎪 circus tent, circus | rạp xiếc
🎡 ferris wheel | vòng đu quay, đu quay
🎢 roller coaster, rollercoaster | tàu lượn, tàu lượn siêu tốc
🏗 tower crane | cần cẩu, cần trục, xe cẩu
🧱 brick | gạch, viên gạch
🚦 traffic light | đèn giao thông
🚧 barrier, roadblock | rào chắn
🚨 siren | còi báo động
⛽ fuel pump, fuel, petrol, gas pump | xăng, cây xăng, nhiên liệu
📫 mailbox, letterbox, postbox | hộp thư, hòm thư
🪦 gravestone, tombstone, grave | bia mộ, ngôi mộ
⚰ coffin | quan tài
- lighthouse | hải đăng, ngọn hải đăng | 1.2
- windmill | cối xay gió | 1.2
- igloo | lều tuyết, nhà tuyết
- pyramid | kim tự tháp
- barn | chuồng, nhà kho
- bridge | cây cầu
- fence | hàng rào
- wishing well | giếng, giếng nước
- fire hydrant | trụ cứu hỏa
- treehouse, tree house | nhà trên cây
- watchtower, watch tower, guard tower, lookout tower | tháp canh, chòi canh | rooted 1.1
- wizard tower, magic tower, mage tower | tháp phép thuật, tháp pháp sư | rooted 1.1
- village, hamlet | ngôi làng
- pillar | cột trụ, cây cột
- pipe, drainpipe | ống nước, ống cống
- stop sign, road sign | biển báo
- pothole | ổ gà
`,
  { ...LANDMARKS, ...DEFENCES, ...MOTORING, ...ODDS_AND_ENDS },
);
