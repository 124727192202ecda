import { MAX_LINE_LENGTH, MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from './vocabulary.ts';

/** How long each text that a maker can type may be. */
export const MOST_LETTERS = {
  title: MAX_TITLE_LENGTH,
  story: MAX_LINE_LENGTH,
  ending: MAX_LINE_LENGTH,
  author: MAX_NAME_LENGTH,
  rename: MAX_NAME_LENGTH,
  'name-level': MAX_TITLE_LENGTH,
};

export type TextSort = keyof typeof MOST_LETTERS;

export function hasLines(sort: TextSort): boolean {
  return sort === 'story' || sort === 'ending';
}

/** The same letters, without blank lines or space at their ends. A text of nothing that can be seen is empty. */
export function asTyped(text: string, sort: TextSort): string {
  const typed = text
    .toWellFormed()
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/\p{Cc}+/gu, ' ').trim())
    .filter(Boolean)
    .join(hasLines(sort) ? '\n' : ' ')
    .normalize('NFC');
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(typed) ? '' : typed;
}

/** In code points, as the schemas count. */
export function lengthOf(text: string): number {
  return [...text].length;
}
