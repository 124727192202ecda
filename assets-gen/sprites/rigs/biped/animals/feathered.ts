import type { Wearer } from '../body.ts';
import { all, face, front, frontAndBack, shape, side } from '../part.ts';
import { eyesOf } from '../parts/eyes.ts';
import { animal, TAILS } from './animal.ts';

export const FEATHERED: Record<string, Wearer> = {
  duck: animal({
    paints: ['#ffe04f', 'orange'],
    coat: [all(0, '1.1 .11', 10)],
    features: [front(10, '222 2222 @@@'), side(9, '....2 222222222 @@@@@@@@', 13)],
    tail: TAILS.feathers,
  }),
  chicken: animal({
    paints: ['white', 'amber', 'red'],
    features: [
      side(-2, '3.33.33 3333333*2 .33333', 9),
      frontAndBack(-2, '3 33*2 3'),
      front(9, '2 22 2 3*2'),
      side(9, '222 22222 @@@ 33*2', 16),
    ],
    tail: TAILS.feathers,
  }),
  penguin: animal({
    paints: ['#414670', 'white', 'orange'],
    coat: [face(6, '222. 22222*5 2222')],
    features: [front(10, '33 3'), side(10, '333333 ####', 13)],
    tail: TAILS.feathers,
  }),
  owl: animal({
    paints: ['#a8744a', 'cream', 'amber'],
    features: [all(-1, '!...... !!..... !!!.... !!!... !!..'), face(5, '222.. 22222.*4 222..'), face(9, '3*2 #')],
    eyes: eyesOf(shape(face(6, 'yyy.. ykk..*2'))(), 'ink', 7),
    tail: TAILS.feathers,
  }),
  parrot: animal({
    paints: ['red', 'white', 'gold'],
    coat: [face(7, '222.*3')],
    features: [all(-2, 'b .y.1 .yy11 ..111', 9), front(9, '33*2 K3 K'), side(8, '.333 33333 33333 KK.33 ....3', 16)],
    tail: TAILS.flowing,
  }),
  bird: animal({
    paints: ['sky', 'white', 'amber'],
    coat: [all(0, '1.1 .11', 10), face(10, '2222*3')],
    features: [front(9, '3 33 3'), side(9, '333 33333 ###', 16)],
    tail: TAILS.feathers,
  }),
};
