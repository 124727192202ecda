import { given } from '../../understand/action/words.ts';
import { telling, verb } from '../../understand/arcade/words.ts';
import type { Entry } from '../../understand/sense.ts';

/** What makers call a catching game. */
export const CATCH_NAMES: readonly Entry[] = [
  {
    sense: { is: 'kind', kind: 'catch' },
    en: '{catching|catch|catcher|falling objects|falling object|falling things} game, catcher',
    vi: 'hứng {đồ|đồ vật|vật phẩm} {rơi|}',
    abroad: 'fangspiel, juego de atrapar, 接东西',
  },
];

export const CATCH_WORDS: readonly Entry[] = [
  given('magnet, pattern', 'nam châm'),
  telling(
    `{that|which|as they|} {fall|drop|tumble|rain|come|pour} {down|} {from|out of} {above|the top|the top of the screen}, {that|which|as they} {fall|drop} {down|}, falling {down|},
      before {they|it} {hit|touch|reach|land on} the {ground|floor}, before {they|it} {land|fall|splat|smash|break}, {dont|do not|without} {miss|missing|drop|dropping} {any|one|them|},
      {dont|do not|without} {let|letting} {them|any|it|one} {fall|drop|hit the ground|touch the ground}, too soon, object, {it|them} all, {from|out of} the sky, underneath, below`,
    `{rơi|rụng|rớt} {xuống|} {từ trên|từ trên cao|từ trên trời|từ trời|} {xuống|}, từ trên {cao|trời|} {xuống|}, chạy qua chạy lại, đừng để {rơi|rớt|vỡ} {xuống đất|vỡ|},
      trước khi {chạm|rơi xuống} đất, {ở|bên|phía} dưới`,
    `{que|} {caen|caem|caindo|cayendo|cae|cai} {del cielo|do céu|}, {qui|} {tombent|tombe} {du ciel|}, {vom himmel|} fallen, fallende, fallenden,
      {そらから|空から|} {おちてくる|落ちてくる|降ってくる}, {天上|} {掉|落} {下来|下} {的|}`,
  ),
  verb(
    'collect',
    '{its|it is|} {raining|rains}, {rain|shower} of, save',
    '{đỡ|hứng|đón|bắt|chụp} lấy, chụp, đón, {trời|cơn|} mưa',
    '接, 接住, llueve, llueven, lluvia de, chuva de, pluie de, il pleut, es regnet',
  ),
  { sense: { is: 'temper', part: 'hazard' }, en: 'yuck, yucky, gross, mouldy, moldy', vi: 'thối, hỏng' },
  verb('hold', 'move, slide', 'di chuyển'),
  verb('steal', '{throw|toss|drop|lay|hurl} {down|}', '{ném|thả|quăng|đẻ} {xuống|}'),
  { sense: { is: 'thing', id: 'basket' }, en: 'net, sack', vi: 'thúng, rá, sọt, lưới' },
];
