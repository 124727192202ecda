import { all, back, face, front, frontAndBack, shape, side } from '../part.ts';

const CROWN = [all(1, '111 11111 111111 1111111 1111111'), all(3, '^^.^', 8)];
const SHORT = [
  ...CROWN,
  front(6, '111.11.....111 11..........11 .1..........1.', 5),
  side(6, '111111.11..11 11111 111.1 .11 .!!', 5),
  back(6, '1111111*3 111111 !1!1!1 !!!!'),
];
const PARTED = [
  ...CROWN,
  front(6, '1111... 11.....*2 1.....'),
  side(6, '1111111....111 11111 1111 1111 .!!', 5),
  back(6, '1111111*4 111111 !!!!!'),
];

export const shortHair = shape(...SHORT);
export const spikyHair = shape(...SHORT, all(-1, '....1...1 .1..11.111..1 .111111111111 111111111111', 5));
export const bob = shape(
  ...PARTED,
  front(8, '11.....*3 !1..... !!....'),
  side(8, '1111*3 !111 .!!!', 5),
  back(8, '1111111*4 !!!!!!'),
);
export const longHair = shape(
  ...PARTED,
  front(7, '111.....*2 11......*2 11!.....*2 11!..... !!.....'),
  side(7, '11111*4 111!1 1111! 111! 11! 1!! !!', 4),
  side(7, '1*5 !', 18),
  back(7, '11111111*4 111!1111 1111!11 1!11!1 1!111 !!!!'),
);
export const ponytail = shape(
  ...PARTED,
  side(2, '..11 .1112 11112 111 111 11! 11! .1! .!', 1),
  back(5, '2 ^1 !1*5 !1 !'),
  front(7, '.1 11*3 1! !', 18),
);
export const pigtails = shape(...PARTED, all(4, '11....... 1112...... 1112...... 111.......*2 !1!....... !........'));
export const bun = shape(...PARTED, frontAndBack(-3, '11 ^11*2 !!'), side(-2, '.111 1^111 11111 111!! .1!!', 3));
export const curls = shape(
  all(-1, '11.11 1111111 11^11111 111111^11 111111111*2 1^1111111'),
  front(6, '1111.1.1. 111..... 111..... 11......'),
  side(6, '11111111.1.1.1.111 .111111.........1 .11111 ..1111 ...!!', 3),
  back(6, '111111111 11111111*2 1111111 !1!1!1 !!!!'),
);
export const balding = shape(
  front(5, '11..... 11..... 11..... 1......'),
  side(5, '1111 11111 111.1 111 .11', 5),
  back(5, '11..... 1111111*3 111111 !!!!!'),
);
export const wildHair = shape(
  ...SHORT,
  all(-1, '1...1 1..11.11 1111111 1.1111111 111...... 11...... 111...... 11...... 11.......'),
);
export const clownHair = shape(
  all(3, '11...... 1111..... 11111..... 1^11...... 1111...... 11.......'),
  back(6, '111111*4'),
);
export const widowsPeak = shape(
  ...CROWN,
  front(6, '11...11 1.....1'),
  side(6, '11111..111..1 1111....1 111 .11', 5),
  back(6, '1111111*3 111111 1111'),
);
export const babyCurl = shape(all(-1, '.11 1 .11 .111', 11));

export const moustache = shape(face(10, '111 1...'));
export const beard = shape(face(9, '1..... 11.111 11111R 11111 1111'));
export const longBeard = shape(face(9, '1..... 111111 11111R 11111 1!111 1111 1!1 11 1'));
export const glasses = shape(face(7, 'www. 1w.w1 w.w.'), side(8, '11', 8));
export const eyePatch = shape(front(6, '....kk kkkkk kkk kkk', 13), side(6, 'kk ..kkkkk ....kkk ....kkk', 10));
export const banditMask = shape(
  front(7, '111111 11..11*2 1111.'),
  side(7, '111111111111 1111..11..11*2 ...111..111', 6),
  back(7, '111111*2'),
);
export const clownFace = shape(face(6, 'C..*2'), face(9, 'r rr'), face(11, 'R... RRR'));
export const fangs = shape(face(10, 'RRR RwR'));
export const pointedEars = shape(
  frontAndBack(6, '1........ 11....... 1!1...... 11......'),
  side(6, '1 111 .1!11 ..111', 3),
);
