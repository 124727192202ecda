import { type Tale, tellerOf } from '../arcade/teller.ts';

const RUN: Tale = {
  en: {
    title: `Run, {hero}, Run | {hero's} {Place} Dash |
      Run for the {Pickups} | {hero} Never Stops`,
    story: `{hero} cannot stop until {friend} is found. Jump and slide! | {where}, {hero} must outrun {boss}. Jump and slide! |
      {where}, {hero} cannot stop! Grab the {pickups}, and mind {dangers}. | {hero} cannot stop! Jump and slide past {dangers}. |
      {hero} cannot stop! Jump and slide to the finish.`,
    ending: `{hero} reached {friend}. Time to go home! | {hero} crossed the line, and is not even out of breath!`,
  },
  vi: {
    title: `Chạy đi, {hero} | {hero} băng qua {Place} |
      {hero} chạy không ngừng`,
    story: `{hero} phải chạy mãi cho tới khi gặp {friend}! | {where}, {hero} phải chạy thoát khỏi {boss}! |
      {where}, {hero} không thể dừng lại! Nhặt {pickups} và né {dangers}. | {hero} không thể dừng lại! Hãy nhảy và trượt về đích.`,
    ending: `{hero} đã tìm được {friend}. Cùng về nhà thôi! | {hero} đã về đích mà vẫn chưa thấy mệt!`,
  },
};

const FLAP: Tale = {
  en: {
    title: `Fly, {hero}, Fly | {hero} Takes Off |
      {hero's} {Place} Flight`,
    story: `Keep {hero} in the air all the way to {friend}! | {where}, {hero} must flap through the gaps and catch the {pickups}. |
      Keep {hero} in the air, and mind the gaps!`,
    ending: `{hero} reached {friend}. Time to go home! | A perfect landing for {hero}!`,
  },
  vi: {
    title: `Bay đi, {hero} | {hero} cất cánh |
      {hero} bay qua {Place}`,
    story: `Hãy giữ {hero} trên không cho tới khi gặp {friend}! | {where}, {hero} phải vỗ cánh qua khe và nhặt {pickups}. |
      Hãy giữ {hero} trên không và lách qua các khe!`,
    ending: `{hero} đã tìm được {friend}. Cùng về nhà thôi! | {hero} đã hạ cánh an toàn!`,
  },
};

export const RUNNER_TELLER = tellerOf(({ form }) => (form === 'flap' ? FLAP : RUN));
