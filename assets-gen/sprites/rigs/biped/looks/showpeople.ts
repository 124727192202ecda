import { type Look, look } from '../look.ts';
import { all, face, shape } from '../part.ts';
import { coat, motley, shirt, striped, suit, vest } from '../parts/clothes.ts';
import { DOT_EYES } from '../parts/eyes.ts';
import { bob, curls, moustache, shortHair, wildHair } from '../parts/hair.ts';
import { beret, headband, headphones, topHat } from '../parts/hats.ts';
import { sceptre } from '../parts/tools.ts';
import { drumsticks, hoop, jugglingBalls, record, trophy } from '../parts/work-gear.ts';

const foolsCap = shape(
  all(
    -2,
    '..111........222 .11111......22222 11.1111....2222.22 yy..1111..2222..yy yy..1111122222..yy ...111111222222 ..11111112222222 ..yyyyyyyyyyyyyy',
    3,
  ),
);
const mimeFace = shape(face(10, 'k..'), face(11, 'r'));

export const SHOWPEOPLE: Look[] = [
  look('🤹', 'juggler', 'người tung hứng', {
    skin: 'bronze',
    hair: curls('cocoa'),
    clothes: vest('white', 'purple', 'teal'),
    shoes: 'red',
    tool: jugglingBalls,
  }),
  look('', 'jester', 'hề cung đình', {
    skin: 'fair',
    hair: bob('ginger'),
    hat: foolsCap('red', 'green'),
    clothes: motley('green', 'red', 'gold'),
    shoes: 'gold',
    tool: sceptre,
  }),
  look('', 'ringmaster, lion tamer', 'người dẫn xiếc', {
    skin: 'tan',
    hair: shortHair('black'),
    face: moustache('black'),
    hat: topHat('red', 'gold'),
    clothes: coat('red', 'white', 'gold'),
    gloves: 'white',
    shoes: 'black',
    tool: hoop,
  }),
  look('', 'mime', 'diễn viên kịch câm', {
    skin: 'white',
    hair: shortHair('black'),
    face: mimeFace(),
    eyes: DOT_EYES,
    hat: beret('black'),
    clothes: striped('white', 'black', 'ink'),
    gloves: 'white',
    shoes: 'black',
  }),
  look('', 'actor, actress, movie star, film star', 'diễn viên, minh tinh', {
    skin: 'umber',
    hair: shortHair('black'),
    clothes: suit('white', 'black', 'wine'),
    shoes: 'black',
    tool: trophy,
  }),
  look('', 'drummer', 'tay trống', {
    skin: 'peach',
    hair: wildHair('ginger'),
    hat: headband('black'),
    clothes: { ...shirt('black', 'blue', 'red'), sleeves: undefined },
    shoes: 'red',
    tool: drumsticks,
  }),
  look('', 'dj, disc jockey', 'người chỉnh nhạc', {
    skin: 'bronze',
    hair: curls('black'),
    hat: headphones('white', 'rose'),
    clothes: coat('gold', 'black', 'rose'),
    shoes: 'white',
    tool: record,
  }),
];
