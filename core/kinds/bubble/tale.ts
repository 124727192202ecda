import { type Tale, tellerOf } from '../arcade/teller.ts';

const BUBBLES: Tale = {
  en: {
    title: `{hero's} Bubble Pop | Take Aim, {hero} |
      {Place} Bubble Party | {hero} and the Bubbles`,
    story: `Help {hero} pop the bubbles and free {friend}! | {where}, {hero} must pop three alike to free the {pickups}. |
      Help {hero} pop every bubble, three alike at a time!`,
    ending: `Pop! {friend} is free, thanks to {hero}. | Pop! Nobody {where} aims like {hero}. |
      Pop! Hooray for {hero}!`,
  },
  vi: {
    title: `{hero} bắn bong bóng | Ngắm cho chuẩn, {hero} ơi |
      Tiệc bong bóng {where}`,
    story: `Hãy giúp {hero} bắn vỡ bong bóng để cứu {friend}! | {where}, {hero} phải ghép ba bóng giống nhau để lấy {pickups}. |
      Hãy giúp {hero} ghép ba bóng giống nhau cho nổ!`,
    ending: `Bụp! Nhờ có {hero}, {friend} đã được tự do. | Bụp! Không ai ngắm giỏi bằng {hero}.`,
  },
};

export const BUBBLE_TELLER = tellerOf(() => BUBBLES);
