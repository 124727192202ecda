import type { Wearer } from '../body.ts';
import { all, back, face, front, frontAndBack, shape, side } from '../part.ts';
import { colouredEyes, eyesOf } from '../parts/eyes.ts';
import { animal, TAILS } from './animal.ts';

const RIDGE = [side(0, '.....3..3 ....33333 ..333 ...3 .333 ..3 .333 ..3 ..3', 3), back(0, '3 33 3 . 33 3 . 33 3 . 3')];

export const SCALY: Record<string, Wearer> = {
  frog: animal({
    paints: ['#62cf4e', '#e2f5a8'],
    skull: all(3, '1111 111111*8 11111'),
    features: [
      all(2, '111... 11111..*3 1111111 11111111*4 1111111'),
      face(8, 'pp....'),
      face(9, 'E..... 1EEEEE 222222 22222'),
    ],
    eyes: eyesOf(shape(front(3, 'www... wkk...*2'), side(3, 'www......www wkk......wkk*2', 6))(), 'ink', 5),
  }),
  turtle: animal({
    paints: ['#8fd672', '#e2f5a8', 'forest'],
    features: [face(10, 'pE... EEE')],
    tail: [
      side(12, '...333 .33TT33 .3TTTT3 333TT33 3T33333 3TT3TT3 33T3TT3 .333333 ...3333', 1),
      back(13, '3333 3T3TT 3TT3TT 333333 3TT3TT 3T3TT 33333 333'),
      front(13, '33333 3333333*5 333333'),
    ],
  }),
  crocodile: animal({
    paints: ['#4fae5a', '#d9eda0', 'forest'],
    coat: RIDGE,
    features: [
      front(9, '1k1 111111 kwkwkw 22222 2222'),
      side(8, '...........11 ......11111k1 1111111111111 kkwkkwkkwkkw 222222222222 .222222222', 11),
    ],
    eyes: eyesOf(shape(face(6, 'yk..*2'))(), 'ink', 6),
    tail: TAILS.thick,
  }),
  't-rex': animal({
    paints: ['#35c777', '#d9f5b0', 'orange'],
    coat: RIDGE,
    features: [
      front(8, '!. 111111 kwkwkw RRRRR 2w2w2 2222'),
      side(4, '......111 ......1111 ......11k1 ......1111*2 1111111111 kkwkwkwkw .kRRRRR 222w2w2w 2222222', 12),
    ],
    eyes: eyesOf(shape(face(6, 'wk..*2'))(), 'ink', 6),
    tail: TAILS.thick,
  }),
  dragon: animal({
    paints: ['#f0524f', '#ffd98a', 'gold'],
    coat: RIDGE,
    features: [
      all(-3, 't...... tt..... tt..... tt.... TTT... TT...'),
      front(10, '!k!! 2w22 2222'),
      side(8, '......11 .....11k1 111111111 .kkwkkwk 2222222', 12),
    ],
    eyes: colouredEyes('ink', 'gold'),
    tail: [
      ...TAILS.thick,
      side(9, '..!! .!33! !3333! !33333!! !.33.333 ...3...3', 0),
      frontAndBack(10, '!!........ !33!....... !3333!!!!!. !.33.33....'),
    ],
  }),
  shark: animal({
    paints: ['#6f9fd0', 'white'],
    coat: [side(6, '!.!*3', 6)],
    features: [
      frontAndBack(-3, '1*3 11*2'),
      side(-3, '11 .111 .1111 .11111 111111', 8),
      front(9, '222222 2RwRwR 22wRwR 22222'),
      side(5, '........1 ........111 ........1111*2 22222222222 2RwRwRwRw2 22RRwRwR2 2222222', 10),
    ],
    eyes: eyesOf(shape(face(6, 'k..*2'))(), 'ink', 6),
    tail: TAILS.fin,
  }),
  axolotl: animal({
    paints: ['#ffc9d9', 'white', 'rose'],
    features: [all(2, '33....... 333..... 3...... 3333...... 33...... . 333...... 33.......'), face(10, 'R.. RR')],
    tail: TAILS.thick,
  }),
};
