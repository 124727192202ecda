import { type Look, look, SKULL } from '../look.ts';
import { all, back, face, front, frontAndBack, shape, side, together } from '../part.ts';
import {
  bandages,
  batWings,
  belted,
  cape,
  chassis,
  highCollar,
  lamellar,
  pelt,
  rags,
  ribs,
  robe,
  spacesuit,
  suit,
} from '../parts/clothes.ts';
import { ALIEN_EYES, colouredEyes, eyesOf, glowingEyes, ODD_EYES, SOCKETS } from '../parts/eyes.ts';
import { bob, fangs, pointedEars, shortHair, widowsPeak } from '../parts/hair.ts';
import { antennae, fedora, horns } from '../parts/hats.ts';
import { axe, dagger, rayGun, sceptre, sword, trident } from '../parts/tools.ts';

const plainHead = shape(SKULL);
const robotHead = shape(
  all(2, '11111 111111*9 !!!!!'),
  frontAndBack(6, '2......*4'),
  side(6, '22*4', 6),
  face(6, 'kkkk kkkkk*2 kkkk . G!G'),
  back(6, 'GGG . GGG . GGG'),
);
const aerial = shape(all(-2, 'r*2 G*2'));
const skullHead = shape(
  all(2, '1111 11111 111111*7 1111 1111 !!!'),
  face(9, 'k'),
  face(11, '1k1k1k1', 8),
  all(2, '! .! !', 9),
);
const wrappedHead = shape(
  SKULL,
  all(3, '.!!!! .....!!!!!!! !!!!! . . . . .......!!!!! !!!!!!!', 6),
  face(7, 'kkkkk*2'),
  side(6, '..11 .11 11 1', 2),
);
const alienHead = shape(all(1, '1111 111111 1111111*6 111111 11111 1111 111'), face(11, '!'));
const sackHead = shape(SKULL, face(9, 'o N...o N.N. N.N'));
const pharaohCloth = shape(
  all(0, '1111 222222 1111111 2222222 11111111'),
  front(5, '222..... 111...... 222...... 111...... 222...... 111...... 222...... 111..... 22..... 11....'),
  side(5, '.222222 1111111 222222 111111 222222 111111 .22222 ..1111 ...222', 3),
  back(5, '22222222 111111111 222222222 111111111 222222222 111111111 22222222 111111 222'),
  face(1, 'r 1*2'),
);
const stitches = shape(face(11, 'kwkk', 10), all(2, 'ppp pPpp', 13));
const tusks = shape(face(7, 'EEE.'), face(10, 'w... wkkk'));
const grin = shape(face(9, '! k..! kwk'));
const hugeEars = shape(
  frontAndBack(5, '11......... 1!11...... 1!1...... 11......'),
  side(5, '11 1!111 .1!!!11 ...1111', 1),
  side(5, '..1 111 11', 18),
);
const devilTail = shape(side(15, '.1 111 .1 .1 ..111111', 2), back(18, '1*4 11 1'));

export const MONSTER_LOOKS: Look[] = [
  look('🤖', 'robot, android, bot, droid', 'người máy, robot, rô bốt, rô-bốt', {
    category: 'machine',
    skin: 'slate',
    head: robotHead('silver', 'orange'),
    hat: aerial(),
    eyes: glowingEyes('#5ff2ff'),
    clothes: chassis('grey', 'slate', 'sky'),
    gloves: 'orange',
    shoes: 'orange',
  }),
  look('🧟', 'zombie, undead, ghoul', 'thây ma, xác sống, zombie, cương thi', {
    category: 'monster',
    skin: '#93c47d',
    head: plainHead('#93c47d'),
    hair: shortHair('slate'),
    face: stitches(),
    eyes: ODD_EYES,
    clothes: rags('brown', 'navy', '#93c47d'),
    shoes: 'cocoa',
    reaches: true,
  }),
  look('', 'skeleton', 'bộ xương, người xương, bộ xương khô', {
    category: 'monster',
    skin: '#f3efe0',
    head: skullHead('#f3efe0'),
    eyes: SOCKETS,
    clothes: ribs('#f3efe0'),
    tool: sword,
  }),
  look('', 'goblin, hobgoblin', 'yêu tinh, quỷ lùn', {
    category: 'monster',
    skin: '#7fcf4f',
    head: plainHead('#7fcf4f'),
    face: together(hugeEars('#7fcf4f'), grin('#7fcf4f')),
    eyes: colouredEyes('ink', 'gold'),
    clothes: pelt('brown', 'cocoa'),
    tool: dagger,
  }),
  look('', 'orc', 'quỷ orc, người orc, orc', {
    category: 'monster',
    skin: '#5fa86a',
    head: plainHead('#5fa86a'),
    hair: shape(all(-1, '1 11*3 1'))('black'),
    face: together(pointedEars('#5fa86a'), tusks()),
    eyes: colouredEyes('ink', 'red'),
    clothes: { ...lamellar('slate', 'cocoa', 'wine'), sleeves: undefined },
    shoes: 'black',
    tool: axe,
  }),
  look('🧛', 'vampire, dracula', 'ma cà rồng', {
    category: 'monster',
    skin: '#e2dcf5',
    head: plainHead('#e2dcf5'),
    hair: widowsPeak('black'),
    face: fangs(),
    eyes: colouredEyes('red', 'white'),
    clothes: suit('black', 'black', 'red'),
    shoes: 'black',
    onBack: together(cape('wine'), highCollar('red')),
  }),
  look('', 'mummy', 'xác ướp', {
    category: 'monster',
    skin: 'cream',
    head: wrappedHead('cream'),
    eyes: eyesOf(shape(face(7, '1..*2'))('gold'), 'gold', 7),
    clothes: bandages('cream'),
    reaches: true,
  }),
  look('', 'pharaoh', 'pharaoh, vua ai cập', {
    skin: 'bronze',
    hat: pharaohCloth('gold', 'blue'),
    keepsHat: true,
    clothes: { ...robe('white', 'blue', 'gold'), sleeves: undefined },
    shoes: 'gold',
    tool: sceptre,
  }),
  look('👽', 'alien, martian, extraterrestrial', 'người ngoài hành tinh, người sao hỏa', {
    category: 'monster',
    skin: 'lime',
    head: alienHead('lime'),
    hat: antennae('lime', 'rose'),
    eyes: ALIEN_EYES,
    clothes: spacesuit('purple'),
    shoes: 'silver',
    tool: rayGun,
  }),
  look('😈', 'devil, demon', 'ác quỷ, quỷ, con quỷ, quỷ sứ', {
    category: 'monster',
    skin: 'red',
    head: plainHead('red'),
    hair: widowsPeak('black'),
    face: grin('red'),
    hat: horns('gold'),
    eyes: colouredEyes('ink', 'gold'),
    clothes: { ...belted('black', 'wine', 'gold'), sleeves: undefined },
    shoes: 'black',
    onBack: batWings('black', 'wine'),
    tail: devilTail('red'),
    tool: trident,
  }),
  look('', 'scarecrow', 'bù nhìn, bù nhìn rơm', {
    category: 'monster',
    skin: 'straw',
    head: sackHead('cream'),
    hair: bob('amber'),
    hat: fedora('cocoa', 'orange'),
    eyes: eyesOf(shape(face(7, 'kk.. kk..'))()),
    clothes: rags('forest', 'blue', 'orange'),
  }),
];
