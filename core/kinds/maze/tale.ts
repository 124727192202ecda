import { type Tale, tellerOf } from '../arcade/teller.ts';

const FEAST: Tale = {
  en: {
    title: `{Pickups} in the Maze | {hero} and the {Place} Maze |
      Munch, {hero}, Munch`,
    story: `Help {hero} clear the maze of {pickups} before {enemies} catch up! | Help {hero} clear the maze of {pickups}! |
      Help {hero} clear the maze, every last crumb!`,
    ending: `Not a crumb is left, and nobody could catch {hero}!`,
  },
  vi: {
    title: `Tìm {Pickups} trong mê cung | Mê cung {where} |
      {hero} dọn sạch mê cung`,
    story: `Hãy giúp {hero} ăn hết {pickups} trước khi {enemies} đuổi kịp! | Hãy giúp {hero} ăn hết {pickups} trong mê cung! |
      Hãy giúp {hero} dọn sạch mê cung!`,
    ending: `Mê cung sạch bong, chẳng ai bắt được {hero}!`,
  },
};

const ESCAPE: Tale = {
  en: {
    title: `{hero} and the {Place} Maze | {hero's} Great Escape |
      Which Way, {hero}?`,
    story: `Help {hero} find the keys, and the way to {friend}! | {hero} is lost! Find the keys and the way out, and mind {enemies}. |
      {hero} is lost! Find the keys and the way out.`,
    ending: `{hero} reached {friend}. Time to go home! | {hero} is out of the maze at last!`,
  },
  vi: {
    title: `{hero} thoát mê cung | Mê cung {where} |
      Lối nào đây, {hero}?`,
    story: `Hãy giúp {hero} tìm chìa khóa và đường tới chỗ {friend}! | {hero} bị lạc! Hãy tìm chìa khóa và lối ra, coi chừng {enemies}. |
      {hero} bị lạc! Hãy tìm chìa khóa và lối ra.`,
    ending: `{hero} đã tìm được {friend}. Cùng về nhà thôi! | Cuối cùng {hero} cũng ra khỏi mê cung!`,
  },
};

export const MAZE_TELLER = tellerOf(({ goal }) => (goal === 'exit' || goal === 'rescue' ? ESCAPE : FEAST));
