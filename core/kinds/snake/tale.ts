import { type Tale, tellerOf } from '../arcade/teller.ts';

const GROWING: Tale = {
  en: {
    title: `The Very Long {hero} | {hero} and the {Pickups} |
      {hero} Keeps Growing`,
    story: `{where}, {pickups} make {hero} longer and longer. Mind the tail! | Help {hero} grow longer and longer. Mind the tail!`,
    ending: `Nobody {where} has ever been as long as {hero}! | What a tail, {hero}!`,
  },
  vi: {
    title: `{hero} dài thật dài | {hero} đi tìm {Pickups} |
      {hero} lớn mãi`,
    story: `{where}, {hero} càng nhặt {pickups} càng dài ra. Coi chừng cái đuôi! | Hãy giúp {hero} dài ra mãi. Coi chừng cái đuôi!`,
    ending: `Chưa từng có ai dài như {hero}!`,
  },
};

export const SNAKE_TELLER = tellerOf(() => GROWING);
