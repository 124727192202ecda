import { MOTORING } from '../drawings/motoring.ts';
import { NURSERY } from '../drawings/nursery.ts';
import { ODDS_AND_ENDS } from '../drawings/odds-and-ends.ts';
import { PASTIMES } from '../drawings/pastimes.ts';
import { PLAYTHINGS } from '../drawings/playthings.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const TOYS: Thing[] = readTable(
  'toy',
  'still',
  `
🧸 teddy bear, teddy, stuffed animal, plushie, toy | gấu bông, thú bông, đồ chơi | walk
🎈 balloon | bóng bay, bong bóng bay | float
🪁 kite | diều, cánh diều | float
🪀 yo-yo, yoyo, yo yo | yoyo
🎲 dice | xúc xắc, xí ngầu
🧩 puzzle piece, puzzle, jigsaw | mảnh ghép, xếp hình
🪅 pinata, piñata | piñata | left trot
🪆 nesting doll, russian doll, matryoshka | búp bê nga | hop
🪩 disco ball | quả cầu disco
♟ chess piece, pawn, chess | quân cờ, cờ vua
🃏 playing card, card | lá bài, thẻ bài
🎮 game controller, controller, gamepad | tay cầm
🕹 joystick | cần điều khiển
🔫 water gun, water pistol, squirt gun | súng nước | left
🎠 carousel horse, carousel, merry-go-round | ngựa đu quay | left hop
🛝 slide | cầu trượt, cầu tuột
🎉 party popper, confetti | pháo giấy
🧨 firecracker, dynamite, tnt | pháo, thuốc nổ
🎏 carp streamer | cờ cá chép
🎐 wind chime | chuông gió
🏮 lantern | đèn lồng, lồng đèn
🎭 mask | mặt nạ
⚽ soccer ball, football | quả bóng đá, bóng đá | roll 0.85
⚾ baseball | bóng chày | roll 0.8
🥎 tennis ball, softball | bóng tennis | roll 0.8
🏀 basketball | bóng rổ | roll 0.85
🏐 volleyball | bóng chuyền | roll 0.85
🏈 american football | bóng bầu dục mỹ
🏉 rugby ball | bóng bầu dục
🎱 pool ball, billiard ball, eight ball | bi da, bi a | roll 0.8
🎾 tennis racket, racket, racquet | vợt, vợt tennis
🥏 frisbee, flying disc | đĩa ném | float
🎳 bowling ball, bowling pin, skittle | bóng bowling
🏏 cricket bat | gậy cricket
🏒 hockey stick | gậy khúc côn cầu
🏓 ping pong paddle, ping pong, table tennis | vợt bóng bàn, bóng bàn
🏸 badminton racket, badminton | vợt cầu lông, cầu lông
🥊 boxing glove | găng đấm bốc
🥅 goal net | khung thành
⛸ ice skate | giày trượt băng
🛼 roller skate, rollerblade, skate | giày patin, giày trượt
🎿 ski | ván trượt tuyết đôi
🥌 curling stone | bi đá
🎯 dartboard, target, bullseye | bia ngắm, bảng phi tiêu
🛟 life ring, lifebuoy, rubber ring | phao, phao cứu sinh
🎷 saxophone, sax | kèn saxophone
🎺 trumpet | kèn, kèn trumpet
📯 bugle, horn | tù và
🪗 accordion | đàn xếp, phong cầm
🎸 guitar | đàn ghi ta, ghi ta, đàn guitar
🎹 piano | đàn piano, dương cầm
🎻 violin, fiddle | vĩ cầm, đàn violin
🪕 banjo | đàn banjo
🥁 drum | trống, trống đồng, trống trường
🪘 bongo, conga | trống cơm
🪇 maraca, rattle | lục lạc
🪈 flute, recorder | sáo, sáo trúc
🎤 microphone, mic | micro
- ball, beach ball, bouncy ball | quả bóng, trái banh, bóng, banh | roll 0.85
- doll, dolly, rag doll | búp bê | walk
- toy brick, lego, lego brick, building block | lego, khối xếp hình
- marble | viên bi, hòn bi, bi ve | roll 0.7
- jump rope, skipping rope | dây nhảy
- rocking horse | ngựa gỗ, ngựa bập bênh | hop
- spinning top | con quay, con cù
- rubber duck, rubber ducky | vịt cao su, vịt đồ chơi | swim 0.85
- swing | xích đu
- trampoline | bạt nhún
- seesaw, see-saw | bập bênh
- sandcastle, sand castle | lâu đài cát
- paper plane, paper airplane | máy bay giấy | float
- paper boat | thuyền giấy | float
- pinwheel | chong chóng
- star lantern | đèn ông sao, đèn trung thu
- shuttlecock | quả cầu lông, cầu đá
- puzzle cube, rubiks cube, rubik | rubik, khối rubik
- xylophone | mộc cầm, đàn gõ
- whistle | còi
- surfboard | ván lướt sóng
- baseball bat | gậy bóng chày
- snowball | cầu tuyết, bóng tuyết | roll 0.8
- hula hoop | vòng lắc | roll
- slinky | lò xo đồ chơi
- dollhouse, doll house | nhà búp bê
- puppet, marionette | con rối, múa rối | walk
- jack-in-the-box, jack in the box | hộp hình nộm | hop
- pogo stick | gậy nhún | hop faceless
- fidget spinner | con quay spinner | roll 0.9
- domino | quân domino
- play dough, playdough, play-doh, clay | đất nặn, đất sét
- alphabet block, wooden block, block | khối gỗ, khối chữ
- action figure, toy soldier | lính đồ chơi, mô hình | walk
- tambourine | trống lắc
- harp | đàn hạc
- snow globe, snowglobe | quả cầu pha lê tuyết
- foam blaster, dart blaster, toy gun, nerf gun | súng đồ chơi
- bubble wand | que thổi bong bóng
- water balloon | bóng nước
- kaleidoscope | kính vạn hoa
- walkie-talkie, walkie talkie | bộ đàm
- game console, games console | máy chơi game
- board game | cờ cá ngựa
- bouncy castle, bounce house | nhà hơi
- sandbox, sandpit | hố cát
- basketball hoop | rổ bóng rổ
- golf ball | bóng gôn
- snowboard | ván trượt tuyết
- harmonica | kèn harmonica
- ukulele | đàn ukulele
- trombone | kèn trombone
- tuba | kèn tuba, kèn đồng
- cymbal | chũm chọe
- firework | pháo hoa | float
- kazoo | kèn kazoo
- monkey bars, climbing frame | thang leo
- paddling pool, kiddie pool | bể bơi phao
- sticker | hình dán
- checkered flag, chequered flag | cờ ca rô
- hurdle | rào vượt
- power pellet, pellet | viên năng lượng
`,
  { ...PLAYTHINGS, ...NURSERY, ...PASTIMES, ...MOTORING, ...ODDS_AND_ENDS },
);
