import { bare, type Span, type Token, tokenise } from '../understand/tokens.ts';

export function covers(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** What a model may leave off a word: a plural, or a Korean particle. */
const ENDING = /^(e?s|\p{sc=Hangul}+)$/u;

/** Ways for a quoted word to be a typed one, the strictest first. */
const MATCHES: readonly ((quoted: string, typed: string) => boolean)[] = [
  (quoted, typed) => quoted === typed,
  (quoted, typed) => bare(quoted) === bare(typed),
  (quoted, typed) => typed.startsWith(quoted) && (quoted === typed || ENDING.test(typed.slice(quoted.length))),
];

/** Finds each place where a quote stands in the text, as whole words. Case, accents and punctuation may differ. */
export function finderIn(text: string): (quote: string) => Span[] {
  const words = wordsOf(text);
  return (quote) => {
    const wanted = wordsOf(quote.normalize('NFC'));
    for (const matches of wanted.length > 0 ? MATCHES : []) {
      const found = words.flatMap((first, index) => {
        const last = words[index + wanted.length - 1];
        const isSame = last && wanted.every(({ key }, offset) => matches(key, words[index + offset]?.key ?? ''));
        return isSame ? [{ start: first.start, end: last.end }] : [];
      });
      if (found.length > 0) return found;
    }
    return [];
  };
}

function wordsOf(text: string): Token[] {
  return tokenise(text).filter(({ kind }) => kind !== 'comma' && kind !== 'stop');
}

/** Whether some longer quote shows the words to be part of something else, as "jungle" is of "king of the jungle". */
export function isExplained(words: Span, by: readonly Span[]): boolean {
  return by.some((quote) => covers(quote, words) && !covers(words, quote));
}
