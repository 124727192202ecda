import { type Look, look } from '../look.ts';
import { all, face, shape, side, together } from '../part.ts';
import { belted, coat, dress, heroSuit, kit, safetyJacket, shirt, striped, tutu } from '../parts/clothes.ts';
import { banditMask, bun, longHair, moustache, ponytail, shortHair, spikyHair } from '../parts/hair.ts';
import { beanie, bigBow, cap, goggles, hardHat, spaceHelmet, surgicalCap, tiara } from '../parts/hats.ts';
import {
  bat,
  chequeredFlag,
  clipboard,
  golfClub,
  hockeyStick,
  lifeRing,
  pompom,
  redCard,
  ribbon,
  skateboard,
  skis,
  snowboard,
  surfboard,
} from '../parts/sports-gear.ts';

const topknot = shape(all(-1, '1 11 2'));
const belly = shape(all(13, '11111 111111 1!!111 1111111*2 2222222 1122 2'));
const visor = shape(face(7, '111111 12^21'), side(7, '11111', 5));
const bareLimbs = { sleeves: undefined, legs: undefined };

export const SPORTS: Look[] = [
  look('🤸', 'gymnast, acrobat', 'vận động viên thể dục, diễn viên nhào lộn', {
    skin: 'peach',
    hair: bun('black'),
    clothes: { ...shirt('purple', 'purple', 'gold'), legs: undefined },
    shoes: 'white',
    tool: ribbon,
  }),
  look('🏊', 'swimmer', 'vận động viên bơi, kình ngư', {
    skin: 'tan',
    hair: shortHair('cocoa'),
    hat: together(surgicalCap('gold'), goggles('blue')),
    clothes: { ...shirt('blue', 'blue', 'white'), ...bareLimbs },
  }),
  look('', 'lifeguard', 'nhân viên cứu hộ', {
    skin: 'bronze',
    hair: shortHair('gold'),
    hat: cap('red', 'white'),
    clothes: { ...shirt('gold', 'red', 'red'), ...bareLimbs },
    tool: lifeRing,
  }),
  look('🏄', 'surfer', 'người lướt sóng', {
    skin: 'tan',
    hair: longHair('gold'),
    clothes: { ...shirt('teal', 'orange', 'white'), ...bareLimbs },
    tool: surfboard,
  }),
  look('', 'skateboarder, skater', 'người trượt ván', {
    skin: 'umber',
    hair: shortHair('black'),
    hat: cap('lime', 'black'),
    clothes: shirt('orange', 'navy', 'white'),
    shoes: 'white',
    tool: skateboard,
  }),
  look('⛷️', 'skier', 'người trượt tuyết', {
    skin: 'fair',
    hair: ponytail('brown', 'red'),
    hat: beanie('red', 'white'),
    clothes: safetyJacket('sky', 'navy', 'white'),
    gloves: 'red',
    shoes: 'black',
    tool: skis,
  }),
  look('🏂', 'snowboarder', 'người trượt ván tuyết', {
    skin: 'peach',
    hair: shortHair('ginger'),
    hat: together(beanie('purple', 'lime'), goggles('orange')),
    clothes: safetyJacket('lime', 'slate', 'purple'),
    gloves: 'black',
    shoes: 'black',
    tool: snowboard,
  }),
  look('', 'ice skater, figure skater', 'người trượt băng', {
    skin: 'fair',
    hair: bun('amber'),
    hat: tiara('silver', 'sky'),
    clothes: tutu('sky', 'ice'),
    gloves: 'white',
    shoes: 'white',
  }),
  look('', 'cheerleader', 'hoạt náo viên', {
    skin: 'bronze',
    hair: ponytail('black', 'gold'),
    hat: bigBow('red', 'white'),
    clothes: dress('red', 'white', 'white'),
    shoes: 'white',
    tool: pompom,
  }),
  look('', 'referee, umpire', 'trọng tài', {
    skin: 'tan',
    hair: shortHair('slate'),
    clothes: { ...kit('white', 'black', 'ink'), sleeves: 'black' },
    shoes: 'black',
    tool: redCard,
  }),
  look('', 'coach, gym teacher', 'huấn luyện viên', {
    skin: 'umber',
    hair: shortHair('grey'),
    face: moustache('grey'),
    hat: cap('navy', 'white'),
    clothes: coat('red', 'navy', 'white'),
    shoes: 'white',
    tool: clipboard,
  }),
  look('', 'baseball player', 'cầu thủ bóng chày', {
    skin: 'bronze',
    hair: shortHair('black'),
    hat: cap('blue', 'white'),
    clothes: belted('white', 'silver', 'blue'),
    shoes: 'black',
    tool: bat,
  }),
  look('', 'hockey player', 'cầu thủ khúc côn cầu', {
    skin: 'fair',
    hair: shortHair('brown'),
    hat: hardHat('white'),
    clothes: striped('red', 'black', 'white'),
    gloves: 'black',
    shoes: 'silver',
    tool: hockeyStick,
  }),
  look('🏌️', 'golfer', 'người chơi gôn', {
    skin: 'peach',
    hair: ponytail('cocoa', 'white'),
    hat: cap('white', 'green'),
    clothes: shirt('pink', 'khaki', 'white'),
    gloves: 'white',
    shoes: 'white',
    tool: golfClub,
  }),
  look('', 'racing driver, race car driver, racecar driver, racer', 'tay đua', {
    skin: 'tan',
    hat: spaceHelmet('red', 'white'),
    keepsHat: true,
    clothes: safetyJacket('red', 'red', 'white'),
    gloves: 'white',
    shoes: 'black',
    tool: chequeredFlag,
  }),
  look('🚴', 'cyclist', 'người đi xe đạp, cua rơ', {
    skin: 'peach',
    hair: shortHair('cocoa'),
    face: visor('black', 'orange'),
    hat: hardHat('teal'),
    clothes: { ...shirt('gold', 'black', 'black'), legs: undefined },
    gloves: 'black',
    shoes: 'white',
  }),
  look('', 'wrestler, luchador', 'đô vật', {
    skin: 'bronze',
    hair: spikyHair('black'),
    face: banditMask('teal'),
    clothes: { ...heroSuit('bronze', 'teal', 'teal'), sleeves: undefined },
    shoes: 'gold',
  }),
  look('', 'sumo wrestler, sumo', 'võ sĩ sumo, sumo', {
    skin: 'peach',
    hair: together(shortHair('black'), topknot('black', 'white')),
    clothes: { torso: belly('peach', 'navy') },
  }),
];
