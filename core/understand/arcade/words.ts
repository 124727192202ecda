import { given } from '../action/words.ts';
import type { Entry, Frame, Phrases } from '../sense.ts';

/** Words that only tell how a kind is played. */
export const telling = (en: string, vi: string, abroad?: string): Entry => idle({ en, vi, abroad });

/** The phrases that show a kind ask for nothing more once it is chosen. */
export const idle = (phrases: Phrases): Entry => ({ sense: { is: 'filler' }, ...phrases });

/** Parts of the field of play, which are not cast. */
export const fittings = (en: string, vi: string, abroad?: string): Entry => ({
  sense: { is: 'scenery' },
  en,
  vi,
  abroad,
});

export const verb = (frame: Frame, en: string, vi: string, abroad?: string): Entry => ({
  sense: { is: 'verb', frame },
  en,
  vi,
  abroad,
});

/** Meanings that hold in all the arcade kinds. */
export const ARCADE_WORDS: readonly Entry[] = [
  given(
    `bonus, streak, multiplier, score multiplier, {touch|swipe|mouse|keyboard} control, touchscreen, touch screen, slow motion`,
    'thưởng, điểm thưởng, cảm ứng, màn hình cảm ứng',
  ),
  telling(
    `{get|go|getting|keep getting|} faster {and faster|}, speed up, speeding up, {increasing|rising} speed, over time, as you go, gradually,
      arcade, casual, mobile game, phone game, old {phone|mobile|computer}, on {my|the|a} {old|} phone, remake, original, ripoff, knockoff, inspired, variant, twist,
      {left|right} {and|or|to} {right|left}, up {and|or} down, side to side, back and forth, {one|1|single} {button|tap|touch|finger|key}, space bar, spacebar,
      swipe, {with|using} the {arrows|spacebar}, {at|along|on|across} the {bottom|top} {of the screen|}, the one where, that game, you know the one,
      {youre|you are} {out|dead|done}, {its|it is} over, each time, every time, as long as {you can|i can|possible}, high speed, full speed,
      {against|vs|versus} {the|a|an|} {computer|cpu|ai}`,
    `{càng lúc|ngày|càng ngày|càng về sau} càng nhanh, nhanh dần, tốc độ {tăng dần|cao|}, qua lại, qua trái qua phải, {sang|} trái {sang|} phải, lên xuống,
      {một|1} {nút|chạm|ngón}, {vuốt|chạm|bấm|nhấn} {màn hình|phím|nút}, {nhấp|click|di} chuột, phím {cách|mũi tên}, {ở|phía|bên} {dưới|trên} {cùng|màn hình}, chỉ việc, quên tên,
      {là|thì} {thua|chết|hết|game over}, huyền thoại, kinh điển, tuổi thơ, {ngày|hồi|thời} xưa, trên điện thoại, mỗi {lần|khi},
      {đấu|chơi|đánh} với máy`,
  ),
  verb('attack', '{is|are|} after {me|you|him|her}', ''),
  { sense: { is: 'thing', id: 'bomb' }, en: 'bomb', vi: 'bom' },
];
