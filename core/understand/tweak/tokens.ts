import { findQuotes } from '../quotes.ts';
import { type Span, type Token, tokenise } from '../tokens.ts';

/** The phrasebook skips these, as no sentence for a new game needs them. */
const SIGN = /[%×*→]|[-=]>/g;
/** "1,5" and "1/2", which would be split at their mark. */
const FRACTION = /(?<![\d,.])(\d+)(?:,(\d{1,2})|\/([1-9]))(?![\d,])/g;

export interface Split {
  tokens: Token[];
  quotes: Span[];
}

/** The phrasebook's tokens, with the signs of arithmetic. */
export function splitTweak(text: string): Split {
  const token = (kind: Token['kind'], key: string, { index, 0: typed }: RegExpExecArray): Token => ({
    kind,
    key,
    possessive: false,
    start: index,
    end: index + typed.length,
  });
  const extra = [
    ...Array.from(text.matchAll(SIGN), (match) => token('word', match[0], match)),
    ...Array.from(text.matchAll(FRACTION), (match) => {
      const [, whole, decimals, divisor] = match;
      return token('number', decimals ? `${whole}.${decimals}` : (Number(whole) / Number(divisor)).toFixed(2), match);
    }),
  ];
  const plain = tokenise(text).filter(({ start }) => !extra.some((each) => each.start <= start && start < each.end));
  const quotes = findQuotes(text);
  // Words pasted with quotes around them all are no title.
  const isWrapped = quotes[0]?.start === 0 && quotes[0].end >= text.length - 1;
  return {
    tokens: [...plain, ...extra].sort((a, b) => a.start - b.start),
    quotes: isWrapped ? findQuotes(` ${text.slice(1, (quotes[0]?.end ?? 1) - 1)}`) : quotes,
  };
}
