import type { Paint } from '../paints.ts';
import { all, back, face, front, frontAndBack, type Part, type Stamp, shape, side } from '../part.ts';

/** Limbs with no paint are bare, and take the wearer's skin or fur. */
export interface Clothes {
  torso: Part;
  sleeves?: Paint;
  legs?: Paint;
}

type Garment = (top: Paint, bottom?: Paint, trim?: Paint) => Clothes;

function garment(cover: 'all' | 'arms' | 'legs' | 'trunk', ...stamps: Stamp[]): Garment {
  return (top, bottom = top, trim = bottom) => ({
    torso: shape(...stamps)(top, bottom, trim),
    sleeves: cover === 'all' || cover === 'arms' ? top : undefined,
    legs: cover === 'all' || cover === 'legs' ? bottom : undefined,
  });
}

const TRUNK = all(13, '!!!! 1111*4 2222*2');
const BELT = [all(17, '3333'), face(17, 'y')];
const LONG = all(13, '!!!! 1111*5 11111*2');

export const shirt = garment('all', TRUNK, face(15, '33*2'));
export const belted = garment('all', TRUNK, all(18, '1111'), ...BELT, face(13, '3'));
export const striped = garment('all', TRUNK, all(14, '3333 . 3333'));
export const kit = garment('arms', TRUNK, all(14, '3.3.*4'), all(20, '222.'));
export const suit = garment('all', TRUNK, face(13, 'ww3*2 w3*2 !'));
export const uniform = garment('all', TRUNK, all(17, 'kkkk'), face(13, '!3 3*3 y'), face(14, 'yy yy', 13));
export const overalls = garment('all', TRUNK, all(13, '2..*2 y22 222 2222'), face(17, '@'));
export const vest = garment('all', TRUNK, all(13, '33..*4 NNNN'), face(17, 'y'), back(13, '3333*4'), face(13, 'rrr r'));
export const safetyJacket = garment('all', TRUNK, all(13, '3..*3 3333 1111'), face(14, '!*4'));
export const sailorSuit = garment('all', TRUNK, all(13, '3333 33.'), face(13, 'rr rr r*2'));
export const apron = garment('all', TRUNK, face(13, '3. 333*3 333*3 ###'), back(17, '3333 3'));
export const chefWhites = garment('all', TRUNK, all(18, '1111*2'), all(13, '3333'), face(14, '3 G. . G.'));
export const coat = garment('all', LONG, face(13, '!33 !3*4 !2*3'), face(17, '!..'));
export const doctorCoat = garment('all', LONG, face(13, 'G33*2 G3 !3*2 !2*3'), face(15, '.e eee .e', 8));
export const furTrimmed = garment('all', TRUNK, all(17, 'kkkk 1111 33333'), face(13, '3*4 y'));
export const armour = garment(
  'all',
  all(13, '!!!! 1111*3 NNNN 1111 !1!1'),
  face(14, '33*3 Ny 33*2'),
  face(14, 'y yy y'),
);
export const lamellar = garment('all', all(13, '!!!! 1111 !!!! 1111 3333 11111 !!!!! 1111.'), face(14, '3'));
export const spacesuit = garment('all', TRUNK, all(18, 'gggg'), face(14, 'GGG rGC GGG'));
export const heroSuit = garment('all', TRUNK, all(18, 'yyyy 3333'), face(14, 'yyy y3 y'));
export const robe = garment('arms', LONG, all(17, '2222 . . . 33333'), face(14, '3*3 . 3*3'));
export const dress = garment('trunk', all(13, '1133 1111*2 2222 1111 11111 111111 333333'));
export const gown = garment(
  'arms',
  all(13, '1333 1113 1111 2222 11111 111111 1111111*2 3333333'),
  face(17, '3 33 33 333'),
);
export const tutu = garment('trunk', all(13, '1111*4 222222 2222222 @2@2@2'));
export const aoDai = garment('all', all(13, '!!!! 1111*5 2111*2 111'), face(14, '3. . 3 . 3.'));
export const pelt = garment('trunk', all(13, '1111*6 11111 1.1.1'), all(14, '.2...2 ...2 2.....22 ..22 .....2', 8));
export const rags = garment('all', TRUNK, all(15, '.....33 .3...3 . 1.11.1.1', 8));
export const motley = garment('all', all(13, '11112222*3 22221111*4', 8), all(13, '33333 3.3.'), face(16, '3 . 3'));
export const ribs = garment('all', all(13, 'kkk1 1111 kkk1 1111 kkk1 1111 11.1'));
export const bandages = garment(
  'all',
  all(13, '!!!11111 111!!!!! 11111111 !!!!1111 1111!!!! 11111111 !!!11!!! 1 1', 8),
);
export const chassis = garment('all', all(13, 'GG 1111*4 !!!! 222'), face(15, 'r.y 333'));
export const romper = garment('trunk', all(13, '1111*4 2222*3'), face(13, '333 333 33'));

export const cape = shape(
  side(13, '.....11111 ....111111 ...1111111 ..11!11111 .11!111111 111!111111 11!!1!1111 1!..!!!!!!', 2),
  front(13, '!!!!! !!!!!!*3 !!!!!!!*5'),
  back(13, '11111*2 111111*2 1!11!1*2 11!11!1*2 !!!!!!!'),
);
export const wings = shape(
  frontAndBack(9, '11......... 111........ 11111...... 1211111... 12211111.. 1211111. 11111.. 1211... 11....'),
  side(8, '11 1111 11111 121111 .1221111 .11211111 ...111111 ..12111 ..111', -1),
);
export const batWings = shape(
  frontAndBack(10, '1........ 1111....... 122111..... 1222211111 1222222211 1.22.222.. 1..2...2..'),
  side(9, '..11 .1111 1221111 12222111 122222211 1.22.2222 1..2...22', -1),
);
export const backpack = shape(side(13, '.222 1111*2 1!!! 1111 !!!!', 4), back(13, '222 1111*2 !!!2 1111 !!!!'));
export const highCollar = shape(frontAndBack(9, '111111111 11111111*2 1111111'), side(9, '111111 .11111*2 ..1111', 2));
