import type { Belief, Taste } from '../schema/memory.ts';
import type { Language } from '../schema/vocabulary.ts';
import { cleanText, straightenQuotes } from '../understand/clean.ts';
import { findQuotes } from '../understand/quotes.ts';
import { split } from '../understand/read-terms.ts';
import type { Span } from '../understand/tokens.ts';
import { hearCharacter } from './hear-character.ts';
import { hearRetraction, hearTastes, type Readiness } from './hear-taste.ts';
import { type Held, Known } from './known.ts';
import { wordsLike } from './patterns.ts';

const MOST_PIECES_JOINED = 4;
const LONGEST_TELLING = 160;
const JOINT =
  /(?<!\b(?:Mrs?|Ms|Dr))[.!?;]+(?: |$)|[,:] (?:(?:and|but|so|và|nhưng|còn) )?| (?:and|but|so|và|nhưng|nên) /giu;
const REMEMBER = wordsLike('^(?:please |hãy )?(?:remember|nhớ)(?: that| là| rằng| nhé)?[,:]?');
const OPENER = wordsLike(
  '^(?:actually|by the way|btw|oh|no|also|please|à|thật ra|thực ra),?(?= (?!.* (?:ever|again)$))',
);

/** A clause that tells the studio something, as opposed to describing a game. */
export interface Telling extends Span {
  words: string;
  beliefs: Belief[];
  retracted: Taste[];
}

export interface Told {
  /** The maker's words, cleaned. */
  text: string;
  language: Language;
  tellings: Telling[];
  /** What is left of them for a game. */
  rest: string;
}

/** Finds what words tell of the maker, and has `known` learn it. Liking counts only where nothing else is said. */
export function hearTellings(typed: string, known: Known, readiness: Readiness): Told {
  const text = cleanText(typed);
  const language = languageOf(text, known);
  const plain = straightenQuotes(text);
  const pieces = piecesOf(plain);
  const tellings: Telling[] = [];
  const left: Span[] = [];
  for (let first = 0; first < pieces.length; ) {
    const runs = pieces.slice(first, first + MOST_PIECES_JOINED).map(({ end }, more) => ({ more, end }));
    const start = pieces[first]?.start ?? 0;
    let taken = 0;
    for (const { more, end } of runs.toReversed()) {
      const words = plain.slice(start, end);
      if (
        words.length > LONGEST_TELLING ||
        (more > 0 && /(?<!\b(?:Mrs?|Ms|Dr))[.!?;] (?!(?:s?he|it|nó) )/iu.test(words))
      )
        continue;
      const isAll = more + 1 === pieces.length;
      const heard = hear(words, language, known, readiness === 'liking' && !isAll ? 'lasting' : readiness);
      if (!heard || (heard.hasMore && more > 0)) continue;
      for (const belief of heard.retracted) known.drop(belief);
      for (const belief of heard.beliefs) known.learn(belief);
      tellings.push({ start, end, words: text.slice(start, end), beliefs: heard.beliefs, retracted: heard.retracted });
      if (!heard.hasMore) taken = more + 1;
      break;
    }
    if (taken === 0) left.push({ start, end: pieces[first + 1]?.start ?? text.length });
    first += taken || 1;
  }
  const rest = left.map(({ start, end }) => text.slice(start, end)).join('');
  const isIdle = straightenQuotes(rest).replace(REMEMBER, '').replace(OPENER, '').trim() === '';
  return {
    text,
    language,
    tellings,
    rest: tellings.length === 0 ? text : isIdle ? '' : rest.replace(/,?( and| và)? ?$/, ''),
  };
}

/** The words without the clauses that tell of the maker, which may leave nothing. */
export function withoutTellings(text: string): string {
  return text.trim() === '' ? '' : hearTellings(text, new Known(), 'liking').rest;
}

/** A name says nothing of the language around it. */
export function languageOf(text: string, known: Known): Language {
  const others = text.replace(/[\p{L}\p{N}]+/gu, (word) => (known.named(word) && /^\p{Lu}/u.test(word) ? '' : word));
  return split(/\p{L}/u.test(others) ? others : text).tongue === 'vi' ? 'vi' : 'en';
}

function hear(
  words: string,
  language: Language,
  known: Known,
  readiness: Readiness,
): (Pick<Telling, 'beliefs' | 'retracted'> & { hasMore?: boolean }) | undefined {
  const asked = words.replace(REMEMBER, '').trim();
  const clause = asked
    .replace(OPENER, '')
    .trim()
    .replace(/[.!;] /g, ', ');
  if (clause === '') return undefined;
  const isAsked = asked !== words && !wordsLike('^(?:to|the|phải)').test(asked);
  const retracted = hearRetraction(clause, language, known);
  if (retracted.length > 0) return { beliefs: [], retracted };
  const beliefs = hearCharacter(clause, language, known, isAsked || readiness === 'any');
  if (beliefs.length > 0) return { beliefs, retracted: [] };
  const heard = hearTastes(asked, language, isAsked && readiness === 'lasting' ? 'liking' : readiness);
  return heard && { beliefs: heard.tastes, retracted: [], hasMore: heard.hasMore };
}

function piecesOf(text: string): Span[] {
  const quotes = findQuotes(text);
  const pieces: Span[] = [];
  let start = 0;
  for (const { 0: joint, index } of text.matchAll(JOINT)) {
    if (quotes.some((quote) => quote.start < index && index < quote.end)) continue;
    if (index > start) pieces.push({ start, end: index });
    start = index + joint.length;
  }
  return start < text.length ? [...pieces, { start, end: text.length }] : pieces;
}

/** For words whose whole purpose is to be remembered, where "no spiders" is a taste. */
export function hearTold(text: string, facts: readonly Held[]): Told {
  return hearTellings(text, new Known(facts), 'any');
}
