import pluralize from 'pluralize';
import type { Brief } from '../schema/brief.ts';
import type { Correction } from '../schema/memory.ts';
import type { Language } from '../schema/vocabulary.ts';
import type { Noun } from '../understand/evidence.ts';
import { is, quote, type Term } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';
import { ROLE_FIELDS, withWish } from './briefs.ts';
import type { Held, Known } from './known.ts';
import { runsOf } from './references.ts';
import { isNearDuplicate } from './slots.ts';

const MOST_WORDS = 4;

export type Met<Field extends Correction['field']> = Span & { fact: Held<Correction & { field: Field }> };

/** Where the text has words that have joined the phrasebook. Part of a longer phrase, a name or a title is not one. */
export function learntWords<Field extends Correction['field']>(
  field: Field,
  text: string,
  terms: readonly Term[],
  known: Known,
): Met<Field>[] {
  const facts = known.all('correction').filter((fact): fact is Met<Field>['fact'] => fact.belief.field === field);
  if (facts.length === 0) return [];
  const met = runsOf(text, MOST_WORDS).flatMap((span) => {
    const typed = text.slice(span.start, span.end);
    const fact = facts.findLast(({ belief }) => isNearDuplicate(belief.word, typed));
    const isPart = (term: Term): boolean =>
      overlaps(term, span) && (is(term, 'name', 'title') || term.start < span.start || term.end > span.end + 2);
    return fact && !terms.some(isPart) ? [{ ...span, fact }] : [];
  });
  return met.filter((one, at) => !met.slice(0, at).some((other) => overlaps(one, other)));
}

/** The word that a noun is remembered by: singular, in lower case, and without what describes it. */
export function wordOf({ phrase: { head, words } }: Noun, text: string, language: Language): string {
  const own = language === 'vi' ? words.filter((word) => word === head || is(word, 'unknown')) : [];
  const typed = quote(text, own[0] ?? head, own.at(-1) ?? head).toLowerCase();
  return language === 'en' ? pluralize.singular(typed.replace(/['’]s$/, '')) : typed;
}

/** Gives each noun whose part was only guessed the part that the maker has always meant by it. */
export function withLearntRoles(
  read: Brief,
  nouns: readonly Noun[],
  text: string,
  known: Known,
): { brief: Brief; used: Held[] } {
  let brief = read;
  const used: Held[] = [];
  for (const fact of known.all('correction')) {
    const { field, word, value } = fact.belief;
    if (field !== 'role') continue;
    const guessed = nouns.filter(({ hold, cast }) => hold === 'guessed' && cast && cast.field !== ROLE_FIELDS[value]);
    const cast = guessed.find((noun) => isNearDuplicate(word, wordOf(noun, text, read.language)))?.cast;
    const isTaken = nouns.some((noun) => noun.cast?.field === value && noun.hold !== 'guessed');
    const moved = cast && !isTaken && withWish(brief, ROLE_FIELDS[value], cast.wish);
    if (!moved) continue;
    brief = moved;
    used.push(fact);
  }
  return { brief, used };
}
