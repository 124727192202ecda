import { type Look, look } from '../look.ts';
import { all, shape } from '../part.ts';
import { backpack, coat, doctorCoat, motley, robe, safetyJacket, shirt, suit, uniform } from '../parts/clothes.ts';
import { DOT_EYES } from '../parts/eyes.ts';
import { bob, curls, glasses, longHair, ponytail, shortHair, spikyHair } from '../parts/hair.ts';
import { cap, hardHat, peakedCap } from '../parts/hats.ts';
import { book, firstAid, flask, letter } from '../parts/tools.ts';
import { blueprint, flatBox, laptop, quill, spyglass, stopSign, umbrella } from '../parts/work-gear.ts';

const coif = shape(all(0, '1111 111111 1111111*2 1222222*2'));

export const CALLINGS: Look[] = [
  look('', 'lawyer', 'luật sư', {
    skin: 'peach',
    hair: bob('cocoa'),
    clothes: suit('black', 'black', 'white'),
    shoes: 'black',
    tool: book,
  }),
  look('', 'paramedic', 'nhân viên cấp cứu', {
    skin: 'tan',
    hair: ponytail('black', 'green'),
    clothes: safetyJacket('forest', 'forest', 'lime'),
    gloves: 'sky',
    shoes: 'black',
    tool: firstAid,
  }),
  look('', 'engineer, architect', 'kỹ sư, kiến trúc sư', {
    skin: 'bronze',
    hair: bob('black'),
    hat: hardHat('white'),
    clothes: suit('sky', 'slate', 'navy'),
    shoes: 'cocoa',
    tool: blueprint,
  }),
  look('', 'pharmacist', 'dược sĩ', {
    skin: 'fair',
    hair: curls('cocoa'),
    face: glasses('teal'),
    eyes: DOT_EYES,
    clothes: doctorCoat('white', 'navy', 'lilac'),
    shoes: 'white',
    tool: flask,
  }),
  look('', 'astronomer', 'nhà thiên văn', {
    skin: 'umber',
    hair: curls('grey'),
    clothes: coat('navy', 'black', 'gold'),
    shoes: 'black',
    tool: spyglass,
  }),
  look('', 'weather forecaster, weatherman', 'người dự báo thời tiết', {
    skin: 'peach',
    hair: shortHair('amber'),
    clothes: suit('blue', 'navy', 'gold'),
    shoes: 'black',
    tool: umbrella,
  }),
  look('', 'writer, author, poet', 'nhà văn, nhà thơ', {
    skin: 'tan',
    hair: longHair('cocoa'),
    face: glasses('black'),
    eyes: DOT_EYES,
    clothes: coat('wine', 'slate', 'cream'),
    shoes: 'cocoa',
    tool: quill,
  }),
  look('🧑‍💻', 'programmer, hacker, coder', 'lập trình viên', {
    skin: 'bronze',
    hair: spikyHair('teal'),
    clothes: shirt('slate', 'navy', 'lime'),
    shoes: 'white',
    tool: laptop,
  }),
  look('', 'crossing guard, lollipop lady', 'người dẫn qua đường', {
    skin: 'fair',
    hair: bob('grey'),
    hat: peakedCap('white', 'black'),
    clothes: safetyJacket('lime', 'navy', 'silver'),
    shoes: 'black',
    tool: stopSign,
  }),
  look('', 'train conductor, conductor', 'người soát vé', {
    skin: 'umber',
    hair: shortHair('black'),
    hat: peakedCap('wine', 'gold'),
    clothes: uniform('wine', 'black', 'gold'),
    shoes: 'black',
    tool: letter,
  }),
  look('', 'delivery driver, delivery man, pizza delivery guy', 'người giao hàng, shipper', {
    skin: 'peach',
    hair: shortHair('black'),
    hat: cap('green', 'white'),
    clothes: shirt('green', 'black', 'white'),
    shoes: 'black',
    onBack: backpack('forest', 'white'),
    tool: flatBox,
  }),
  look('', 'jockey', 'nài ngựa', {
    skin: 'fair',
    hair: shortHair('brown'),
    hat: cap('rose', 'gold'),
    clothes: { ...motley('rose', 'gold', 'white'), legs: 'white' },
    shoes: 'black',
  }),
  look('', 'nun', 'nữ tu', {
    skin: 'peach',
    hair: longHair('black'),
    hat: coif('black', 'white'),
    clothes: robe('black', 'white', 'white'),
    shoes: 'black',
    tool: book,
  }),
];
