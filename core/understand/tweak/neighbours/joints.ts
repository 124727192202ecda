import { has, is } from '../cue.ts';
import { isKnown } from '../nouns.ts';
import type { Rule } from './rule.ts';

/** "Its to hard" and "2 fast", but not "set it to hard". */
const misspeltToo: Rule = ({ typed, before, after: [next], language }) =>
  language === 'en' &&
  /^(to|2)$/.test(typed) &&
  is(next, 'quality') &&
  !next?.compares &&
  !has(before, 'swap', 'wish', 'from', 'add', 'direction') && { is: 'too' };

/** "Rather hard" is a bit hard. */
const rather: Rule = ({ typed, after: [next] }) => typed === 'rather' && is(next, 'quality', 'too') && { is: 'bit' };

/** "Knock 20% off." */
const discount: Rule = ({ typed, before }) =>
  typed === 'off' && is(before.at(-1), 'percent', 'factor') && { is: 'direction', sign: -1 };

/** "Make the bats something cuter, like bunnies" gives an example, and not a likeness. */
const example: Rule = ({ word, before, after }) =>
  is(word, 'like') &&
  has(after, 'noun') &&
  before.some(({ text }) => /^(some(thing|one|body)|(gì|nào) đó)/i.test(text)) && { is: 'swap' };

/** "Mice would make more sense than dogs." */
const rival: Rule = ({ word, before, after }) =>
  is(word, 'than') &&
  !has(before, 'quality', 'measure') &&
  has(before, 'wish') &&
  before.some((other) => !isKnown(other)) &&
  after.some(({ member }) => member) && { is: 'instead-of' };

/** "I prefer donuts to fish", "thích táo hơn cà rốt". */
const preference: Rule = ({ word, typed, before, after }) =>
  is(before.at(-1), 'noun', 'feature') &&
  is(
    after.find((next) => !is(next, 'a', 'the')),
    'noun',
    'feature',
  ) &&
  (/(^| )h[ơo]n$/.test(typed)
    ? has(before, 'praise') || is(word, 'idle')
    : /^(to|over)$/.test(typed) && before.some(({ text }) => /prefer/i.test(text))) && { is: 'instead-of' };

/** "Còn" is "down to" before a number, and "whereas" before another subject. */
const whereas: Rule = ({ typed, before, after: [next] }) =>
  typed === 'còn' &&
  is(next, 'noun', 'the', 'measure', 'feature', 'field', 'label') &&
  !is(before.at(-1), 'not', 'only') && { is: 'link' };

/** "Nên" is "should" after a subject, and "so" after a whole clause. */
const ought: Rule = ({ typed, before }) =>
  typed === 'nên' &&
  before.length > 0 &&
  before.every((word) => is(word, 'noun', 'the', 'game', 'he', 'them', 'measure')) && { is: 'wish' };

/** "Với" joins two of the cast, unless one is traded for the other. */
const joining: Rule = ({ typed, before, after: [next] }) =>
  /^(với|voi|vs)$/.test(typed) &&
  before.at(-1)?.member !== undefined &&
  next?.member !== undefined &&
  !has(before, 'swap') && { is: 'and' };

/** "Đổi nhảy đôi lấy lượn" trades one for the other. */
const trading: Rule = ({ typed, before }) => /^(lấy|lay)$/.test(typed) && has(before, 'swap') && { is: 'with' };

/** "Xe máy thay ô tô" is one in place of the other. */
const replacing: Rule = ({ typed, before, after: [next] }) => {
  const previous = before.at(-1);
  const isBetween = previous !== undefined && !isKnown(previous) && next?.member !== undefined;
  return typed === 'thay' && isBetween && !has(before, 'swap') && { is: 'instead-of' };
};

/** One goes down to the sea and up to the sky, and neither is less or more of it. */
const towards: Rule = ({ typed, after: [next] }) =>
  /^(xuống|xuong|lên|len|down|up)$/.test(typed) && next?.feature?.ask === 'place' && { is: 'to' };

/** Small words that join, part or point, each in more than one way. */
export const JOINTS: readonly Rule[] = [
  misspeltToo,
  rather,
  discount,
  example,
  rival,
  preference,
  whereas,
  ought,
  joining,
  trading,
  replacing,
  towards,
];
