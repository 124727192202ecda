import { markBackstory } from './backstory.ts';
import { chooseMeanings } from './choose.ts';
import { guessUnknowns } from './guess.ts';
import { detectTongue } from './language.ts';
import type { Lexicon } from './lexicon.ts';
import { lookUp } from './lookup.ts';
import { markNames } from './naming.ts';
import { markNegation } from './negation.ts';
import { joinQuantities } from './quantities.ts';
import { findQuotes } from './quotes.ts';
import type { Tongue } from './sense.ts';
import type { Term } from './term.ts';
import { type Span, type Token, tokenise } from './tokens.ts';

/** A cleaned sentence, before any word has a meaning. */
export interface Split {
  text: string;
  tokens: Token[];
  quotes: Span[];
  tongue: Tongue;
}

export function split(text: string): Split {
  const quotes = innerQuotes(text);
  const tokens = tokenise(text);
  const unquoted = tokens.filter((token) => !quotes.some(({ start, end }) => start < token.start && token.start < end));
  return { text, tokens, quotes, tongue: detectTongue(unquoted) };
}

/** Words that each have one meaning. `own` holds the meanings that one kind of game gives them. */
export function readTerms({ text, tokens, quotes, tongue }: Split, own?: Lexicon): Term[] {
  const chosen = chooseMeanings(lookUp(text, tokens, tongue, own), tongue);
  const joined = joinQuantities(text, markNames(text, chosen, quotes, tongue));
  return markBackstory(markNegation(guessUnknowns(joined, tongue)));
}

/** A sentence pasted with quotes around it is no title. */
function innerQuotes(text: string): Span[] {
  const quotes = findQuotes(text);
  const isWrapped = quotes[0]?.start === 0 && quotes[0].end >= text.replace(/[.!]$/, '').length;
  const isProse = (text.match(/ \p{Ll}/gu)?.length ?? 0) > 1;
  return isWrapped && isProse ? findQuotes(` ${text.slice(1, (quotes[0]?.end ?? 1) - 1)}`) : quotes;
}
