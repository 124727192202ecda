import { type Tale, tellerOf } from '../arcade/teller.ts';

const RACE: Tale = {
  en: {
    title: `{Place} Grand Prix | {hero's} {Place} Rally |
      Go, {hero}, Go | {hero} at Full Speed`,
    story: `{where}, {hero} races to reach {friend}. |
      {where}, {hero} must beat {boss} to the finish line. | {where}, {hero} must beat {enemies} to the finish line. |
      Race {hero} to the finish line!`,
    ending: `{hero} reached {friend}. Time to go home! | {hero} takes the flag, and the crowd goes wild!`,
  },
  vi: {
    title: `Đường đua {where} | {hero} tăng tốc |
      Cố lên, {hero}`,
    story: `{where}, {hero} đua thật nhanh tới chỗ {friend}. |
      {where}, {hero} phải về đích trước {boss}. | {where}, {hero} phải về đích trước {enemies}. |
      Hãy đưa {hero} về đích thật nhanh!`,
    ending: `{hero} đã tìm được {friend}. Cùng về nhà thôi! | {hero} đã cán đích trong tiếng reo hò!`,
  },
};

export const RACER_TELLER = tellerOf(() => RACE);
