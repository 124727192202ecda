import { MOTORING } from '../drawings/motoring.ts';
import { OUTINGS } from '../drawings/outings.ts';
import { RIDES } from '../drawings/rides.ts';
import { WORK_VEHICLES } from '../drawings/work-vehicles.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const VEHICLES: Thing[] = readTable(
  'vehicle',
  'roll',
  `
🚂 train, steam train, locomotive, choo choo | tàu hỏa, xe lửa, tàu lửa | 1.1
🚃 train carriage, railway car | toa tàu | left
🚅 bullet train | tàu cao tốc
🚇 subway, metro | tàu điện ngầm
🚋 tram, streetcar | xe điện, tàu điện
🚌 bus | xe buýt, xe bus, xe khách, xe đò | left 1.1
🚎 trolleybus | xe buýt điện | left 1.1
🚐 van, minibus, minivan, camper van | xe van | left
🚑 ambulance | xe cứu thương, xe cấp cứu | left
🚒 fire truck, fire engine, firetruck | xe cứu hỏa, xe chữa cháy | left 1.1
🚓 police car, cop car | xe cảnh sát, xe công an | left
🚕 taxi, cab | taxi, xe taxi | left
🚗 car, automobile | ô tô, xe hơi, xe, xe ô tô | left
🚙 jeep, suv | xe jeep, xe địa hình | left
🛻 pickup truck | xe bán tải | left
🚚 truck, lorry, delivery truck | xe tải | left 1.1
🚛 semi truck, big rig | xe container, xe đầu kéo | left 1.1
🚜 tractor | máy kéo, máy cày, xe máy cày | left
🏎 race car, racing car, racecar, sports car, supercar, formula one car | xe đua, siêu xe | 1.1
🏍 motorcycle, motorbike, dirt bike | mô tô, xe mô tô | left
🛵 moped, motor scooter | xe máy, xe tay ga, xe gắn máy, xe ôm, xe cub | left
🦽 wheelchair | xe lăn | left
🛺 tuk-tuk, tuk tuk, rickshaw | xe lam, xe tuk tuk | left
🚲 bicycle, bike, bmx, mountain bike | xe đạp | left
🛴 scooter, kick scooter | xe scooter, xe trượt | left
🛹 skateboard | ván trượt | 0.9
🛒 shopping cart, trolley, shopping trolley | xe đẩy | left
⛵ boat, sailboat, sailing boat, fishing boat | thuyền, thuyền buồm, thuyền thúng, ghe thuyền | float 1.1
🛶 canoe, kayak, rowboat | xuồng, ghe, đò | float
🚤 speedboat, motorboat, speed boat | ca nô, xuồng máy | float
🚢 ship, cargo ship, steamboat, steamship | tàu thủy, tàu, tàu biển | float 1.15
✈ airplane, plane, aeroplane, jet, airliner | máy bay, phi cơ | float 1.1
🛩 small plane, propeller plane | máy bay cánh quạt | float 45°
🪂 parachute | dù lượn | float 1.1
🚁 helicopter, chopper | trực thăng, máy bay trực thăng | left float 1.1
🚡 cable car, gondola | cáp treo | float
🛰 satellite | vệ tinh | float
🚀 rocket, rocket ship | tên lửa, hỏa tiễn | float 45° 1.1
🛸 ufo, flying saucer | đĩa bay | float
🛷 sled, sledge, sleigh, toboggan | xe trượt tuyết
- school bus | xe buýt trường học, xe đưa đón | 1.1
- garbage truck, bin lorry, rubbish truck | xe rác, xe chở rác | 1.1
- ice cream truck, ice cream van | xe kem, xe bán kem | 1.1
- pirate ship, galleon | tàu cướp biển, tàu hải tặc, thuyền hải tặc | float 1.2
- hot air balloon | khinh khí cầu | float 1.2
- airship, blimp, zeppelin | khí cầu, tàu bay | float 1.1
- fighter jet, warplane | máy bay chiến đấu, máy bay phản lực | float 1.1
- carriage, wagon, stagecoach | xe ngựa, cỗ xe
- mine cart, minecart | xe goòng
- dump truck, tipper truck | xe ben | 1.1
- tow truck | xe cứu hộ | 1.1
- cement mixer | xe trộn bê tông | 1.1
- go-kart, go kart, kart | xe kart
- tricycle, trike | xe ba bánh
- unicycle | xe đạp một bánh
- limousine, limo | xe limousine | 1.2
- jet ski | mô tô nước | float
- hovercraft | tàu đệm khí | float
- raft | cái bè, bè gỗ | float
- lawnmower, lawn mower | máy cắt cỏ
- snowmobile | mô tô tuyết
- stroller, pram, pushchair | xe nôi
- golf cart, golf buggy | xe điện sân gôn
- snowplow, snow plow, snowplough, snow plough | xe ủi tuyết
- hoverboard | ván bay | float 0.9
- quad bike, atv, four wheeler | xe bốn bánh
- convertible | xe mui trần
- caravan, trailer | xe moóc
- toy wagon, red wagon | xe kéo đồ chơi
- combine harvester | máy gặt | 1.2
- double decker, double decker bus | xe buýt hai tầng | 1.2
- food truck | xe bán đồ ăn | 1.1
- biplane | máy bay hai tầng cánh | float
- hang glider, glider | tàu lượn cánh diều | float
- space shuttle | tàu con thoi | float 1.2
- space station | trạm vũ trụ | float 1.2
- battleship, warship | tàu chiến | float 1.3
- yacht | du thuyền | float 1.2
- tugboat, tug boat | tàu kéo | float
- cruise ship, ocean liner | tàu du lịch | float 1.3
- ferry | phà | float 1.2
- chariot | chiến xa
- bobsled, bobsleigh | xe trượt lòng máng
- jetpack, jet pack | ba lô phản lực | float faceless
- time machine | cỗ máy thời gian | float
- rally car, stock car | xe đua đường trường
- hot rod, dragster, muscle car | xe độ
- dune buggy, beach buggy | xe vượt cát
- bumper car, dodgem | xe điện đụng
- cyclo, pedicab, cycle rickshaw | xích lô, xe xích lô | 1.15
- ox cart, cart | xe bò, xe ba gác
- dragon boat | thuyền rồng | float 1.1
`,
  { ...RIDES, ...WORK_VEHICLES, ...OUTINGS, ...MOTORING },
);
