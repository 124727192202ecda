import type { Wearer } from '../body.ts';
import { all, back, face, front, frontAndBack, side } from '../part.ts';
import { BRIGHT_EYES } from '../parts/eyes.ts';
import { animal, TAILS } from './animal.ts';

const LONG_NOSE = [
  front(10, '2222 2k22 2222 222'),
  side(8, '.....11 ....11222 ...1222k2 ..1122222 ...122222 ....2222', 12),
  side(8, '1', 16),
];
const SIDE_EARS = all(4, '111...... 1pp1..... 11......');
const UPRIGHT_EARS = all(-1, '1.... 11... 1p1...*2');
const MANE = [
  face(1, '33*2 333 33 3'),
  side(1, '...3333 ..3333 .3333 3333 3333*4 .333*2 .33*2', 4),
  back(1, '33*12 3'),
];

export const HOOFED: Record<string, Wearer> = {
  pig: animal({
    paints: ['#ffc2cf', '#f5789c'],
    features: [
      all(0, '111..... 12211... 12211... 21.....'),
      front(10, '222 2R2 222'),
      side(10, '.22222 22R2R2 .22222', 12),
    ],
    tail: TAILS.curly,
  }),
  cow: animal({
    paints: ['white', 'pink', 'black'],
    coat: [all(2, '..333 .3333 33333 3333 333 33', 6), all(3, '33 333 .33', 15), back(7, '.33 3333 333', 12)],
    features: [
      all(-1, 'T..... tt.... tt.... t....'),
      all(4, '333...... 3pp3..... 33......'),
      face(10, '22222 22R22 22222 2222'),
    ],
    tail: TAILS.tufted,
  }),
  buffalo: animal({
    paints: ['#7a7f9c', '#b9b4c9', 'black'],
    features: [
      all(-2, 't........ tt......... tt......... ttt........ ttttt..... TTTT.....'),
      SIDE_EARS,
      face(10, '2222 2k22 2222 222'),
    ],
    eyes: BRIGHT_EYES,
    tail: TAILS.tufted,
  }),
  sheep: animal({
    paints: ['#d9b49a', 'white'],
    coat: [all(-1, '22.2 222222 2222222 22222222*3 222.22.2'), back(5, '22222222*5 2222222*2 22222')],
    features: [
      front(7, '22...... 22..... 22...... 22..... 22....'),
      side(7, '22222 .2222 22222 .2222 ..222', 4),
      all(6, '1111...... 1p1.......'),
      face(10, 'P !'),
    ],
    tail: TAILS.puff,
  }),
  goat: animal({
    paints: ['#efe6d8', '#d9c7b0', 'brown'],
    features: [all(-3, '33.... 33... 33.. 33.. ##.. ##..'), SIDE_EARS, face(10, '2P 222 22 ww*2 w')],
    tail: TAILS.stub,
  }),
  horse: animal({
    paints: ['#bd7a44', '#eccb9f', 'cocoa'],
    coat: MANE,
    features: [UPRIGHT_EARS, ...LONG_NOSE],
    tail: TAILS.flowing,
  }),
  zebra: animal({
    paints: ['white', 'slate', 'black'],
    coat: [all(4, '3333.. . 333...'), all(10, '33....'), ...MANE],
    features: [UPRIGHT_EARS, ...LONG_NOSE],
    tail: TAILS.flowing,
  }),
  unicorn: animal({
    paints: ['white', '#ffd3e4', 'rose'],
    coat: [...MANE, side(4, '.vv vv . CC CC . .yy', 4), back(4, 'vv*2 . CC*2 . yy*2')],
    features: [
      UPRIGHT_EARS,
      ...LONG_NOSE,
      frontAndBack(-4, 'y Y y Y y Y'),
      side(-4, '...y ..yy ..YY .yyy .YY yyy YYY', 13),
    ],
    tail: TAILS.flowing,
  }),
  deer: animal({
    paints: ['#c98a50', 'cream', '#e8d0a8'],
    coat: [face(3, '2.. 2...')],
    features: [all(-5, '3..3.... 3..3.3.. 333.3.. 333.. 33...*3'), SIDE_EARS, face(9, 'k 22k 222 22')],
    tail: TAILS.puff,
  }),
  giraffe: animal({
    paints: ['#ffcb47', '#ffe9b8', '#b9622e'],
    coat: [all(3, '.33...33 .33...3...3 ..........33 33 33 . .33 .33', 6), back(7, '33..33 33..3 ..3', 11)],
    features: [all(-4, '333.*2 1..*4'), SIDE_EARS, ...LONG_NOSE],
    tail: TAILS.tufted,
  }),
  elephant: animal({
    paints: ['#a3aecb', 'pink'],
    features: [
      frontAndBack(2, '!!!!...... !!!!!!..... !222!......*4 !22!...... !!!...... !!......'),
      back(4, '!!!.......*5'),
      side(2, '..!!!! .!!!!!! !!2222!! !22222!!*3 !!222!! .!!22!! ..!!!!', 1),
      front(9, '!1 w.!1 w.!1 !1*2 ^^*2'),
      side(6, '......11 ......11 .......11 111....11 111111111 ww111111 .ww', 15),
    ],
    tail: TAILS.stub,
  }),
  hippo: animal({
    paints: ['#a493c9', '#c9b6e3'],
    features: [all(0, '11.... 1p1...*2'), face(10, '22k222 2222222 2!!!!!! 22w222')],
    tail: TAILS.stub,
  }),
};
