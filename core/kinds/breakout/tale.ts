import { type Tale, tellerOf } from '../arcade/teller.ts';

const BRICKS: Tale = {
  en: {
    title: `{hero's} Brick Bash | {Place} Brick Breaker |
      Bounce, {hero}, Bounce`,
    story: `Help {hero} break the bricks and free {friend}! | {where}, {hero} must keep the ball up and break every brick. |
      Keep the ball up, and break every brick!`,
    ending: `The wall is down, and {friend} is free! | Not one brick is left. Smashing, {hero}!`,
  },
  vi: {
    title: `{hero} phá gạch | Phá gạch {where} |
      {hero} đập tan tường`,
    story: `Hãy giúp {hero} phá tường gạch để cứu {friend}! | {where}, {hero} phải đỡ bóng và phá hết gạch. |
      Hãy đỡ bóng và phá hết gạch!`,
    ending: `Bức tường đã đổ, {friend} được tự do rồi! | Không còn viên gạch nào. {hero} giỏi quá!`,
  },
};

const RALLY: Tale = {
  en: {
    title: `{hero's} Big Match | {Place} Paddle Cup |
      Your Serve, {hero}`,
    story: `{where}, {hero} must get the ball past {boss}. | {where}, {hero} must get the ball past {enemies}. |
      Help {hero} get the ball past the rival!`,
    ending: `Game, set and match to {hero}!`,
  },
  vi: {
    title: `{hero} tranh cúp | Tranh cúp {where} |
      {hero} giao bóng`,
    story: `{where}, {hero} phải đưa bóng vượt qua {boss}. | {where}, {hero} phải đưa bóng vượt qua {enemies}. |
      Hãy giúp {hero} đưa bóng vượt qua đối thủ!`,
    ending: `{hero} đã thắng trận chung kết!`,
  },
};

export const BREAKOUT_TELLER = tellerOf(({ form }) => (form === 'pong' ? RALLY : BRICKS));
