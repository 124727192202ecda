import { type Evidence, type Fact, leadOf, type Noun } from '../understand/evidence.ts';
import { findQuotes } from '../understand/quotes.ts';
import { is, quote } from '../understand/term.ts';
import type { Wire } from './wire.ts';

/** The evidence, with each hold as it stands against this reply. */
export function weighHolds(evidence: Evidence, wire: Wire): Evidence {
  const { nouns, facts, terms, reading } = evidence;
  const names = Object.values(wire)
    .flat()
    .flatMap((entry) => (typeof entry === 'object' && entry.name ? entry.name.split(' ') : []));
  // At the start of a sentence, only a reader can tell Pip from a pip.
  const isName = ({ phrase }: Noun): boolean =>
    phrase.determiners.length === 0 && /^\p{Lu}/u.test(phrase.head.text) && names.includes(phrase.head.text);
  // "Like eating candy" only compares.
  const isSimile = (noun: Noun): boolean => is(leadOf(leadOf(noun, terms) ?? noun, terms), 'like');
  const isQuotedTitle = (fact: Fact): boolean =>
    fact.field === 'title' && findQuotes(quote(reading.text, fact)).length > 0;
  return {
    ...evidence,
    nouns: nouns.map((noun) =>
      noun.cast && noun.hold === 'firm' && (isName(noun) || isSimile(noun)) ? { ...noun, hold: 'stated' } : noun,
    ),
    facts: facts.map((fact) => (isQuotedTitle(fact) ? { ...fact, hold: 'firm' } : fact)),
  };
}
