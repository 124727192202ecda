import { type Tale, tellerOf } from '../arcade/teller.ts';

const DEFENCE: Tale = {
  en: {
    title: `{Towers} vs. {Enemies} | {Towers} on Guard |
      The Great {Place} Defence | No {Enemies} Allowed`,
    story: `{where}, the {towers} must keep {enemies} away from {friend}. | Keep {enemies} away from {friend}! |
      Build along the road, and let nobody through!`,
    ending: `The {towers} stood firm, and {friend} is safe. | The last wave is beaten. All is safe!`,
  },
  vi: {
    title: `{Towers} đại chiến {Enemies} | {Towers} thủ thành |
      Bảo vệ {Place} | Chặn đứng {Enemies}`,
    story: `{where}, đội {towers} phải bảo vệ {friend} khỏi {enemies}. | Đừng để {enemies} tới được chỗ {friend}! |
      Hãy xây tháp ven đường, đừng cho ai lọt qua!`,
    ending: `Đội {towers} đã trụ vững, {friend} bình an vô sự. | Đợt cuối đã bị đẩy lùi. Bình yên rồi!`,
  },
};

export const TOWER_DEFENSE_TELLER = tellerOf(() => DEFENCE);
