import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const VEHICLES: Thing[] = readTable(
  'vehicle',
  'roll',
  `
🚂 train, steam train, locomotive, choo choo | tàu hỏa, xe lửa, tàu lửa | left 1.1
🚃 train carriage, railway car | toa tàu | left
🚅 bullet train | tàu cao tốc | left
🚇 subway, metro | tàu điện ngầm
🚋 tram, streetcar | xe điện, tàu điện | left
🚝 monorail | tàu một ray | left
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
🏎 race car, racing car, racecar, sports car | xe đua | left 1.1
🏍 motorcycle, motorbike, dirt bike | mô tô, xe mô tô | left
🛵 moped, motor scooter | xe máy, xe tay ga, xe gắn máy | left
🦽 wheelchair | xe lăn | left
🛺 tuk-tuk, tuk tuk, rickshaw | xe lam, xe tuk tuk | left
🚲 bicycle, bike | xe đạp | left
🛴 scooter, kick scooter | xe scooter, xe trượt | left
🛹 skateboard | ván trượt | still
🛒 shopping cart, trolley, shopping trolley | xe đẩy | left
⛵ boat, sailboat, sailing boat | thuyền, thuyền buồm | left float 1.1
🛶 canoe, kayak, rowboat | xuồng, ghe, đò | float
🚤 speedboat, motorboat | ca nô, xuồng máy | left float
🛳 cruise ship | tàu du lịch | left float 1.15
⛴ ferry | phà | left float 1.1
🛥 yacht | du thuyền | left float 1.1
🚢 ship, cargo ship | tàu thủy, tàu, tàu biển | left float 1.15
✈ airplane, plane, aeroplane, jet, airliner | máy bay, phi cơ | float 1.1
🛩 small plane, propeller plane | máy bay cánh quạt | float
🪂 parachute | dù lượn | float 1.1
🚁 helicopter, chopper | trực thăng, máy bay trực thăng | left float 1.1
🚡 cable car, gondola | cáp treo | float
🛰 satellite | vệ tinh | float
🚀 rocket, rocket ship | tên lửa, hỏa tiễn | float 1.1
🛸 ufo, flying saucer | đĩa bay | float
🛷 sled, sledge, sleigh, toboggan | xe trượt tuyết | left
`,
);
