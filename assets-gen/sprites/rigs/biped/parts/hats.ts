import { all, back, face, front, frontAndBack, shape, side } from '../part.ts';

export const cap = shape(
  all(0, '111 11111 111111 1111111 1111111'),
  side(5, '!!!!!!!!!!!!!!!!!', 5),
  frontAndBack(5, '!!!!!!!'),
  face(2, '22*2'),
);
export const peakedCap = shape(
  all(-1, '1111 1111111 11111111 1111111 !!!!!! 222222'),
  side(5, 'kkkkkkkkkkk', 10),
  front(5, 'kkkkkk'),
  face(0, 'yy yy y'),
);
export const sailorCap = shape(all(0, '1111 111111 1111111 !!!!!!! 2222222'), side(5, '.22 22 2', 3));
export const beanie = shape(all(-2, '2 22 1111 11111 111111 111111 2@2@2@2*2'));
export const beret = shape(
  all(-1, '.......! ...11111111 .1111111111111 1111111111111111 11111111111111! .!!!!!!!!!!!!', 4),
);
export const topHat = shape(all(-4, '11111 1^111*5 22222*2 11111111 !!!!!!!'));
export const fedora = shape(all(-1, '111. 11111*3 222222 111111111 !!!!!!!!'));
export const cowboyHat = shape(all(-2, '111. 1111! 11111*2 1....11111 11...22222 111111111 !!!!!!!'));
export const strawHat = shape(all(-1, '111 11111 11^11 11111 222222 1111111111 !1!1!1!1!1'));
export const leafHat = shape(all(-2, '1 11 ^111 11111 !!!!!!! 11111111 1111111111 !!!!!!!!!!!'));
export const pithHelmet = shape(all(-1, '1 1111 1^111 111111 111111 2222222 111111111'));
export const pointedHat = shape(
  all(
    -6,
    `.....1111 ....1!1111 .......1111 .......11111 ......1113111 ......1133311 .....11113111 .....111111111
    ....11111111111 ....222222222222 11111111111111111111 .!!!!!!!!!!!!!!!!!!`,
    2,
  ),
);
export const floppyHat = shape(
  all(-3, '.....111111 ...1111111111 ..111!11111111 33!..!111111111 33..11111111111 ....111111111111', 2),
  all(3, '2222222*2 @@@@@@@'),
);
export const partyHat = shape(all(-6, '3 3 1 22 11 222 111 2222 1111 33333'));
export const featheredCap = shape(
  all(0, '111 11111 111111 1111111 !!!!!!!!'),
  side(4, '!!', 20),
  all(-3, '22 222 .222 ..22 ...22 ....2', 4),
);
export const pirateHat = shape(
  all(-2, '222 21111 2111111 221111111 2111111111 111111111 11111111 2222222'),
  face(0, 'www wkw www w.'),
);
export const chefHat = shape(all(-5, '11.11 1111111*3 1!111! 1!1!1*3 !!!!!! 111111'));
export const nurseCap = shape(all(-1, '1111 11111*3 !!!!!!'), face(0, 'P PP P'));
export const mortarboard = shape(all(-1, '111 111111 111111111 !!!!!! 11111 111111'), all(1, 'y*4 Y*2', 3));
export const crown = shape(all(-2, '1...1 1..11 11.11 11111 1r11b !!!!!'), all(-3, '^'));
export const tiara = shape(all(-3, '1 1..1 1.12 1111 !!!!!'));
export const bow = shape(all(-1, '11...11 111.111 111!111 11...11', 6));
export const flower = shape(all(1, '.11 1221 1221 .11', 5));
export const headband = shape(all(5, '1111111 !!!!!!!'), side(5, '..11 111 1.1 ..1', 1), back(7, '1 1.'));
export const headphones = shape(all(0, '1111 11.... 1...... 1.......*3 22......*2 @2......*2'));
export const headMirror = shape(all(4, 'GGGGGGG'), face(2, '.WW WwcW WcwW .WW', 12));
export const goggles = shape(all(4, '1111111'), face(2, '1111. 1cC11 1CC11 1111.'));
export const halo = shape(all(-3, 'yyww yYYYY'));
export const horns = shape(all(-1, '1..... 11.... 11!... 1!...'));
export const antennae = shape(all(-3, '22....*2 1.... 1...*2'));

export const hardHat = shape(all(-1, '1 111^ 1111^ 11111^*3 !!!!!!!!'), side(5, '!!', 20));
export const minerHat = shape(all(0, '1111 11111 111111*3 !!!!!!!!'), face(1, 'GG Gww Gwc GG'));
export const fireHelmet = shape(
  all(-2, '1 111 11111 111111*4 !!!!!!!!!'),
  side(6, '!!!!!! !!!', 2),
  back(6, '!!!!!!!!*2'),
  face(0, 'y yy yk yy'),
);
export const armyHelmet = shape(
  all(0, '1111 111111 1111111*3 !!!!!!!!'),
  all(1, '..22....2 22....2222 2...2.....22', 6),
);
export const hornedHelmet = shape(
  all(0, '112 11112 111112*2 2222222 @2@2@2@'),
  all(-3, 't........ tt........*2 ttt....... tttt...... TTT......'),
);
export const kabuto = shape(
  all(0, '1111 111111*2 1111111 1111111 !!!!!!!!'),
  front(6, '111..... !!!...... 111...... !!!!......'),
  side(6, '..111111 .!!!!!! .11111 !!!!!!', 2),
  back(6, '11111111 !!!!!!!!! 111111111 !!!!!!!!!!'),
  face(-3, 'y.... y.... yy... yy.. yyy yy'),
);
/** Open-faced, so that an animal inside still shows. */
export const knightHelmet = shape(
  all(0, '1111 1^1111 1^11111 1111111*2'),
  front(4, '!G!G!G! !!!!!!! 11.....*5 111.... !!!...'),
  side(4, '111y!G!G!G!G!G! 1111!!!!!!!!!!! 1111*4 11111 !11111 .!!!!!', 5),
  back(5, '!!!!!!! 1111111*6 !!!!!!'),
  side(-4, '...22222 .22222222 222@@@222 22@....22 2@ @', 4),
  frontAndBack(-4, '2 22*2 @2'),
);
export const hood = shape(
  all(1, '1111 111111 1111111*4'),
  front(7, '11.....*3 1111111*2 !!!!!!'),
  side(7, '1111.........1*3 11111111111111*2 .!!!!!!!!!!!!', 5),
  back(7, '1111111*5 !!!!!!'),
);
export const spaceHelmet = shape(
  all(0, '1111 111111 1111111 11111111'),
  front(4, '11122222 112..... g12.....*4 112..... 112.... 111222 !!!!!'),
  side(
    4,
    `1111122222222221 11112........cc2 11112.........c2 1gg12..........2*3 11112..........2
    .1112.........21 ..1112222222221 ...!!!!!!!!!!`,
    4,
  ),
  back(4, '11111111*7 1111111 111111 !!!!!'),
  all(-2, 'r g*3', 6),
);
export const divingMask = shape(
  side(8, '1111', 5),
  back(8, '1111111'),
  face(6, '11111 1ccccc 1cc.cc*2 11111.'),
  all(1, 'rr 22*9 .2222', 3),
);
export const surgicalCap = shape(all(0, '111 11111 111111 1111111 1111111 !!!!!!!'));
export const bearskin = shape(all(-5, '1111 11111 1^1111 111111*5 1111111*2 yyyyyyy'));
export const bigBow = shape(all(0, '111... 11111. 1!!112*2 11111. 111...'));
