import { type Look, look } from '../look.ts';
import { face, shape, together } from '../part.ts';
import {
  backpack,
  belted,
  cape,
  coat,
  dress,
  gown,
  robe,
  romper,
  sailorSuit,
  striped,
  suit,
} from '../parts/clothes.ts';
import { DOT_EYES } from '../parts/eyes.ts';
import {
  babyCurl,
  balding,
  bun,
  curls,
  glasses,
  longHair,
  moustache,
  pigtails,
  shortHair,
  spikyHair,
} from '../parts/hair.ts';
import { bow, flower, mortarboard, tiara } from '../parts/hats.ts';
import { basket, book, briefcase, cane, rattle } from '../parts/tools.ts';

export const FAMILY: Look[] = [
  look(
    '👦',
    'boy, kid, child, son, brother, little boy, lad, grandson',
    'cậu bé, bé trai, con trai, em trai, anh trai, đứa trẻ, trẻ em, chú bé',
    { skin: 'peach', hair: spikyHair('brown'), clothes: striped('red', 'blue', 'white'), shoes: 'white' },
  ),
  look('👧', 'girl, daughter, sister, little girl, granddaughter', 'cô bé, bé gái, con gái, em gái, chị gái', {
    skin: 'tan',
    hair: pigtails('cocoa', 'rose'),
    hat: bow('rose'),
    clothes: dress('gold', 'rose', 'white'),
    shoes: 'rose',
  }),
  look('👶', 'baby, toddler, infant', 'em bé, trẻ sơ sinh, bé con', {
    skin: 'fair',
    hair: babyCurl('amber'),
    face: shape(face(10, 'C CC'))(),
    clothes: romper('sky', 'white', 'cream'),
    tool: rattle,
  }),
  look(
    '👨',
    'man, guy, person, human, uncle, villager, people',
    'người đàn ông, đàn ông, con người, chàng trai, dân làng',
    { skin: 'bronze', hair: shortHair('black'), clothes: belted('teal', 'navy', 'cocoa'), shoes: 'cocoa' },
  ),
  look('👩', 'woman, lady, aunt, auntie', 'phụ nữ, người phụ nữ, cô gái, dì', {
    skin: 'umber',
    hair: curls('black'),
    hat: flower('pink', 'gold'),
    clothes: dress('orange', 'gold', 'cream'),
    shoes: 'red',
  }),
  look('', 'mother, mom, mum, mommy, mama, mamma, wife', 'mẹ, má, người mẹ, vợ', {
    skin: 'peach',
    hair: longHair('cocoa'),
    hat: flower('white', 'gold'),
    clothes: dress('teal', 'white', 'white'),
    shoes: 'wine',
    tool: basket,
  }),
  look('', 'father, dad, daddy, papa, husband', 'bố, cha, người cha, ông bố', {
    skin: 'peach',
    hair: shortHair('cocoa'),
    face: moustache('cocoa'),
    clothes: suit('sky', 'navy', 'red'),
    shoes: 'cocoa',
    tool: briefcase,
  }),
  look('👵', 'grandmother, grandma, granny, nana, gran, old woman, old lady', 'bà, bà ngoại, bà nội, bà cụ, bà già', {
    skin: 'fair',
    hair: bun('silver'),
    face: glasses('wine'),
    eyes: DOT_EYES,
    clothes: robe('lilac', 'purple', 'white'),
    shoes: 'cocoa',
    tool: cane,
  }),
  look('👴', 'grandfather, grandpa, grandad, granddad, old man', 'ông, ông ngoại, ông nội, ông cụ, ông già, ông lão', {
    skin: 'tan',
    hair: balding('silver'),
    face: together(glasses('slate'), moustache('silver')),
    eyes: DOT_EYES,
    clothes: coat('olive', 'cocoa', 'cream'),
    shoes: 'cocoa',
    tool: cane,
  }),
  look('🧑‍🎓', 'student, pupil, schoolboy, schoolgirl, graduate', 'học sinh, sinh viên, học trò', {
    skin: 'peach',
    hair: shortHair('black'),
    hat: mortarboard('navy'),
    clothes: sailorSuit('white', 'navy', 'white'),
    shoes: 'black',
    onBack: backpack('red', 'gold'),
    tool: book,
  }),
  look('👰', 'bride', 'cô dâu', {
    skin: 'tan',
    hair: bun('cocoa'),
    hat: tiara('white', 'pink'),
    clothes: gown('white', 'pink', 'silver'),
    shoes: 'white',
    onBack: cape('ice'),
  }),
  look('🤵', 'groom, bridegroom, gentleman', 'chú rể, quý ông', {
    skin: 'fair',
    hair: shortHair('black'),
    clothes: suit('black', 'black', 'red'),
    shoes: 'black',
  }),
];
