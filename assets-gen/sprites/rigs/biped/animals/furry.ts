import type { Wearer } from '../body.ts';
import { all, back, face, front, frontAndBack, type Stamp, shape, side } from '../part.ts';
import { colouredEyes, eyesOf } from '../parts/eyes.ts';
import { animal, TAILS, tailOf } from './animal.ts';

const CAT_EARS = [all(-2, '3...... 33..... 3p3.... 3pp3... 3pp13.. 1111...'), back(0, '1..... 11....*2')];
const TALL_EARS = [all(-2, '3...... 33..... 131.... 1221... 1221... 1111...'), back(1, '11....*2')];
const roundEars = (ink: string, inner: string): Stamp[] => [
  all(0, 'EE..... EEEE.... EiiE.... EiiE.... EEE....'.replaceAll('E', ink).replaceAll('i', inner)),
  back(2, `${ink}${ink}.....*2`),
];
const WHISKERS = [
  front(9, 'www..... . www.....'),
  side(9, '..............ww . ..............ww', 4),
  side(9, 'www . www', 6),
];
const MUZZLE = face(9, 'k 22k 222 22');
const SNOUT = [front(9, '2k 222 22k 22'), side(9, '..22222kk .2222222k 22222kk2 .222222', 12)];
const CHEEKS = face(9, '22..... 2222222 222222 22222');

export const FURRY: Record<string, Wearer> = {
  cat: animal({
    paints: ['#ffa03f', 'cream', 'ginger'],
    coat: [face(2, '3.3*3'), back(4, '333 . 3333 . 333'), side(6, '33 . 33', 6)],
    features: [...CAT_EARS, ...WHISKERS, face(10, '22P 222 22')],
    tail: TAILS.slim,
  }),
  dog: animal({
    paints: ['#e0a866', 'cream', 'cocoa'],
    coat: [face(3, '2*6')],
    features: [
      frontAndBack(3, '33..... 333..... 333......*4 33.......'),
      side(3, '.333 33333 3333*4 .33', 4),
      side(3, '33 .33*3', 17),
      ...SNOUT,
      face(12, 'P*2'),
    ],
    tail: TAILS.wagging,
  }),
  fox: animal({
    paints: ['#ff7f2e', 'white', 'cocoa'],
    coat: [CHEEKS],
    features: [...TALL_EARS, ...SNOUT],
    tail: TAILS.bushy,
    paws: 'cocoa',
  }),
  wolf: animal({
    paints: ['#8790ad', '#e6eaf5', 'slate'],
    coat: [CHEEKS, face(2, '33*2 3*3')],
    features: [...TALL_EARS, ...SNOUT],
    eyes: colouredEyes('ink', 'gold'),
    tail: TAILS.bushy,
  }),
  rabbit: animal({
    paints: ['#f6f0f4', 'white'],
    features: [all(-6, '11.. 1p11.*6 111. 11..'), back(-5, '!...*6'), face(10, 'pp..P !! w')],
    tail: TAILS.puff,
  }),
  bear: animal({ paints: ['#ab7040', '#efcb98'], features: [...roundEars('1', '2'), MUZZLE], tail: TAILS.stub }),
  panda: animal({
    paints: ['white', 'white', 'black'],
    features: [...roundEars('3', '3'), face(7, '33.. 333..*2 33...'), face(10, 'k g')],
    eyes: eyesOf(shape(face(8, 'w..'))(), 'white'),
    tail: TAILS.puff,
    paws: 'black',
  }),
  koala: animal({
    paints: ['#a6adc4', 'white'],
    features: [all(1, '111...... 11111..... 12221.....*2 1221..... 11......'), face(9, 'K KK*2')],
    tail: TAILS.stub,
  }),
  mouse: animal({
    paints: ['#bdb8cf', 'white'],
    features: [all(-1, '111..... 1ppp1....*3 111.....'), back(0, '!!!.....*3'), ...WHISKERS, face(10, '2P 22 w')],
    tail: TAILS.thin,
  }),
  hamster: animal({
    paints: ['#f2b060', 'white'],
    coat: [face(4, '2*5')],
    features: [all(0, '11.... 1pp1... 1p1...'), face(9, '22....2 2pp222P 222222k 222222')],
    tail: TAILS.stub,
    paws: 'pink',
  }),
  squirrel: animal({
    paints: ['#c9703a', 'cream'],
    features: [all(-2, '!.....*2 11.... 121...*2 111...'), face(10, '2222k 22222 222w')],
    tail: TAILS.plume,
  }),
  raccoon: animal({
    paints: ['#a3a3b5', 'white', 'black'],
    coat: [face(6, '2222. 33333. 3333333*2 33.....')],
    features: [...CAT_EARS, face(10, '22k 222 22')],
    eyes: eyesOf(shape(face(7, 'w..*2'))(), 'white', 7),
    tail: TAILS.ringed,
    paws: 'black',
  }),
  monkey: animal({
    paints: ['brown', 'peach'],
    coat: [face(6, '222. 22222*3 2222')],
    features: [
      frontAndBack(6, '11...... 122......*2 11......'),
      side(6, '.111 12221*2 .111', 3),
      face(10, '222@ 2N22 2NN'),
    ],
    tail: tailOf(12, '.111 1...1 1..1 1 1 .1 ..111111'),
  }),
  lion: animal({
    paints: ['#f7bf4f', 'cream', '#b9562a'],
    coat: [all(-1, '3.33 333333 3333333 33333333 33333... 3333.....'), back(4, '333333333*7 33333333 3333333')],
    features: [
      front(5, '333...... 33...... 333...... 33...... 333...... 333...... 33...... 333..... 333333 3.33'),
      side(
        5,
        '333333.........33 .33333.........3 333333.........33 .33333.........3 333333.........33 .33333.........3 .33333.........3 ..33333.......33 ...333333333333 ....33.33.33.3',
        3,
      ),
      all(1, '11.... 1!....'),
      face(9, 'N 22N 222 22'),
    ],
    tail: TAILS.tufted,
  }),
  tiger: animal({
    paints: ['orange', 'white', 'black'],
    coat: [
      face(2, '3 333 3 33'),
      front(7, '33.... . 33....'),
      side(5, '333 . 333 . 33', 6),
      back(3, '333 . 3333.3 . 33.333 . 3333'),
    ],
    features: [...roundEars('1', '2'), face(10, '2222k 22222 222')],
    tail: TAILS.ringed,
  }),
  hedgehog: animal({
    paints: ['#f3d3a4', 'cream', 'cocoa'],
    coat: [all(-1, '3..3 3.33333 3333333 33333333 3333333 3333333 33...33'), back(5, '33333333*6 333333*2')],
    features: [
      frontAndBack(5, '333...... 33...... 333...... 33...... 333......'),
      side(4, '3333333 ..3333 333333 ..3333 333333 ..3333 .33333 ...333', 2),
      ...SNOUT,
    ],
  }),
  sloth: animal({
    paints: ['#a8896a', 'cream', 'cocoa'],
    coat: [face(5, '2222 22222*5 2222')],
    features: [face(7, '33.. 333.. 3333.. 33....'), face(9, 'k . 33')],
    eyes: eyesOf(shape(face(8, 'w..'))(), 'cream'),
  }),
};
