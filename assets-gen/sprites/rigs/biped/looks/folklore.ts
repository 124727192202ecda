import { type Look, look, SKULL } from '../look.ts';
import { all, face, frontAndBack, shape, side, together } from '../part.ts';
import { armour, belted, cape, chassis, coat, gown, motley, pelt, rags, robe, vest, wings } from '../parts/clothes.ts';
import { colouredEyes, glowingEyes } from '../parts/eyes.ts';
import {
  beard,
  clownFace,
  clownHair,
  curls,
  fangs,
  longHair,
  pointedEars,
  shortHair,
  spikyHair,
  wildHair,
} from '../parts/hair.ts';
import { flower, hood, horns, knightHelmet, topHat } from '../parts/hats.ts';
import { balloon, dagger, rayGun, staff, sword, wand, wrench } from '../parts/tools.ts';
import { potOfGold } from '../parts/work-gear.ts';

const plainHead = shape(SKULL);
const batEars = shape(
  frontAndBack(2, '1.......... 121........ 1221....... 1221....... 121...... 11......'),
  side(2, '1 121 12211 122221 .12221 ..1111', 1),
  side(2, '...1 ..11 .121 1221 111', 18),
);
const toothyGrin = shape(face(10, 'kwkwk kkkk'));
const snakes = shape(
  all(
    -3,
    '.k1r..r1k...k1r ..1.....1...1 k1.1...1...1..1k r1..1..1..1..1.r ..1.1111111.1 ...1!11!11!111 1111111111111111 k.1!1!1!1!1!1!.k ..11 .1!1 1.1 k.1 ..k',
    4,
  ),
);
const flatTop = shape(all(0, '111111*3 1.11.1'));
const boltsAndScar = shape(all(11, 'GW......*2'), face(5, 'k.k.k kkkkk', 10), face(11, 'kkk'));
const wail = shape(face(10, 'k*3'));
const facePlate = shape(face(5, 'WWWWW WgWWW WWWWW*3 gWWW ggg', 12));

export const FOLKLORE: Look[] = [
  look('', 'gremlin', 'quỷ phá phách', {
    category: 'monster',
    skin: 'teal',
    head: plainHead('teal'),
    face: together(batEars('teal', 'pink'), toothyGrin()),
    eyes: colouredEyes('red', 'gold'),
    clothes: pelt('teal', 'forest'),
    tool: wrench,
  }),
  look('', 'medusa, gorgon', 'nữ quỷ tóc rắn', {
    category: 'monster',
    skin: '#bfe3a0',
    hair: together(longHair('forest'), snakes('green')),
    face: fangs(),
    eyes: colouredEyes('ink', 'gold'),
    clothes: gown('purple', 'gold', 'gold'),
  }),
  look('', 'frankenstein', 'quái vật frankenstein', {
    category: 'monster',
    skin: '#8fcf7a',
    head: plainHead('#8fcf7a'),
    hair: flatTop('black'),
    face: boltsAndScar(),
    clothes: coat('cocoa', 'black', 'purple'),
    shoes: 'black',
    reaches: true,
  }),
  look('', 'banshee', 'ma nữ', {
    category: 'monster',
    skin: 'ice',
    head: plainHead('ice'),
    hair: longHair('white'),
    face: wail(),
    eyes: glowingEyes('navy'),
    clothes: robe('silver', 'lilac', 'ice'),
    reaches: true,
  }),
  look('', 'harpy', 'nữ quái mình chim', {
    category: 'monster',
    skin: 'tan',
    hair: wildHair('wine'),
    face: fangs(),
    clothes: { ...rags('purple', 'purple', 'lilac'), legs: 'gold' },
    shoes: 'amber',
    onBack: wings('purple', 'lilac'),
  }),
  look('', 'cyborg', 'người nửa máy', {
    category: 'machine',
    skin: 'bronze',
    hair: shortHair('black'),
    face: facePlate(),
    eyes: colouredEyes('red', 'white'),
    clothes: chassis('slate', 'grey', 'red'),
    gloves: 'silver',
    shoes: 'silver',
    tool: rayGun,
  }),
  look('', 'leprechaun', 'yêu tinh may mắn', {
    skin: 'fair',
    hair: shortHair('orange'),
    face: beard('orange'),
    hat: topHat('green', 'black'),
    clothes: belted('green', 'forest', 'black'),
    shoes: 'black',
    tool: potOfGold,
  }),
  look('', 'faun, satyr', 'thần rừng chân dê', {
    skin: 'tan',
    hair: curls('brown'),
    face: pointedEars('tan'),
    hat: horns('cream'),
    keepsHat: true,
    clothes: belted('tan', 'brown', 'forest'),
    shoes: 'black',
    tool: staff,
  }),
  look('', 'halfling, hobbit', 'người tí hon', {
    skin: 'peach',
    hair: curls('cocoa'),
    face: pointedEars('peach'),
    clothes: vest('cream', 'brown', 'forest'),
    tool: dagger,
  }),
  look('', 'dark knight, black knight', 'hắc kỵ sĩ', {
    category: 'monster',
    skin: 'ink',
    head: plainHead('ink'),
    hat: knightHelmet('black', 'wine'),
    keepsHat: true,
    eyes: glowingEyes('red'),
    clothes: armour('black', 'black', 'wine'),
    shoes: 'black',
    onBack: cape('wine'),
    tool: sword,
  }),
  look('', 'necromancer, dark wizard', 'pháp sư bóng tối', {
    category: 'monster',
    skin: 'silver',
    head: plainHead('silver'),
    hat: hood('black'),
    keepsHat: true,
    eyes: colouredEyes('ink', 'lime'),
    clothes: robe('black', 'lime', 'purple'),
    tool: staff,
  }),
  look('', 'evil clown, scary clown', 'hề ma', {
    category: 'monster',
    skin: 'white',
    hair: clownHair('red'),
    face: together(clownFace(), fangs()),
    eyes: colouredEyes('red', 'gold'),
    clothes: motley('black', 'wine', 'white'),
    shoes: 'wine',
    tool: balloon,
  }),
  look('', 'dryad, nymph', 'thần cây', {
    skin: 'khaki',
    hair: longHair('green'),
    face: pointedEars('khaki'),
    hat: flower('pink', 'gold'),
    clothes: gown('forest', 'brown', 'lime'),
  }),
  look('', 'jack frost', 'chàng băng giá', {
    skin: 'ice',
    hair: spikyHair('white'),
    face: pointedEars('ice'),
    clothes: coat('blue', 'navy', 'white'),
    shoes: 'white',
    tool: wand,
  }),
];
