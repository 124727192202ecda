import type { Span } from './tokens.ts';

const FAMILIES = ['"“”„‟', "'‘’", '«»', '「」', '『』', '《》'];
const MARK = new RegExp(`[${FAMILIES.join('')}]`);
const ALWAYS_OPENS = '“„«「『《';
const ALWAYS_CLOSES = '”»」』》';
const WORDY = /[\p{L}\p{N}]/u;

/** The outermost quotations, with their marks. Quotes may nest, and an apostrophe is no quote. */
export function findQuotes(text: string): Span[] {
  const spans: Span[] = [];
  const unclosed = new Set<string>();
  for (let start = text.search(MARK); start >= 0 && start < text.length; start++) {
    const family = FAMILIES.find((marks) => marks.includes(text.charAt(start)));
    if (!family || unclosed.has(family) || !opens(text, start)) continue;
    const close = findClose(text, start, family);
    if (close === undefined) unclosed.add(family);
    else spans.push({ start, end: close + 1 });
    start = close ?? start;
  }
  return spans;
}

function opens(text: string, index: number): boolean {
  const [before, mark, after] = [text.charAt(index - 1), text.charAt(index), text.charAt(index + 1)];
  if (ALWAYS_CLOSES.includes(mark)) return false;
  if (ALWAYS_OPENS.includes(mark) && after !== '' && (mark !== '“' || after !== ' ')) return true;
  if (WORDY.test(before)) return false;
  return WORDY.test(after) || (/^[ :(]?$/.test(before) && /[^ ]/.test(after));
}

function findClose(text: string, start: number, family: string): number | undefined {
  let depth = 1;
  let lastMark: number | undefined;
  for (let index = start + 1; index < text.length; index++) {
    if (!family.includes(text.charAt(index))) continue;
    if (WORDY.test(text.charAt(index - 1)) && WORDY.test(text.charAt(index + 1)) && family.includes("'")) continue;
    if (opens(text, index)) depth++;
    else {
      lastMark = index;
      if (--depth === 0) return index;
    }
  }
  return lastMark;
}
