import { type Tale, tellerOf } from '../arcade/teller.ts';

const CATCH: Tale = {
  en: {
    title: `{hero} Catches {Pickups} | It's Raining {Pickups} |
      Catch, {hero}, Catch | A Sky Full of {Pickups}`,
    story: `It is raining {pickups} {where}! Help {hero} catch them, but not {dangers}. | It is raining {pickups}! Help {hero} catch them, but not {dangers}. |
      It is raining {pickups}! Help {hero} catch them.`,
    ending: `The sky is clear, and {hero} has {pickups} for everyone! | What a catch, {hero}!`,
  },
  vi: {
    title: `{hero} hứng {Pickups} | Cơn mưa {Pickups} |
      Hứng lấy, {hero} ơi`,
    story: `Trời mưa {pickups}! Hãy giúp {hero} hứng lấy, nhớ né {dangers}. | Trời mưa {pickups}! Hãy giúp {hero} hứng lấy.`,
    ending: `Trời đã tạnh, {hero} có đủ {pickups} chia cho mọi người! | {hero} hứng giỏi quá!`,
  },
};

const DODGE: Tale = {
  en: {
    title: `Look Up, {hero} | {hero's} Stormy Day |
      {Place} Downpour`,
    story: `{where}, down come {dangers}! Keep {hero} out from under them. | Look up! Keep {hero} moving until the sky clears.`,
    ending: `The sky is clear, and {hero} is still standing!`,
  },
  vi: {
    title: `Coi chừng, {hero} ơi | {hero} và ngày giông bão`,
    story: `{where}, {dangers} rơi xuống ào ào! Hãy giúp {hero} né hết. | Coi chừng trên đầu! Hãy giúp {hero} trụ tới khi trời tạnh.`,
    ending: `Trời đã tạnh, {hero} vẫn đứng vững!`,
  },
};

export const CATCH_TELLER = tellerOf(({ goal, pickups }) =>
  goal === 'survive' || pickups.length === 0 ? DODGE : CATCH,
);
