import type { Evidence } from '../understand/evidence.ts';
import { BREAKS, DETERMINERS, hasFrame, is, type Term } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';
import { covers } from './spans.ts';

const GLUE = [
  ...(['and', 'which', 'in', 'to', 'from', 'by', 'with', 'of', 'for', 'as', 'like', 'player', 'them'] as const),
  ...(['named', 'titled', 'game', 'kind', 'name', 'part', 'given', 'colours'] as const),
  ...DETERMINERS.filter((sense) => sense !== 'number' && sense !== 'many'),
  ...BREAKS,
];

/** The words of a quote that the phrasebook has not accounted for, and that could therefore mean something more. */
export function openWords(quote: Span, { terms, nouns, facts }: Evidence): Term[] {
  const isAccounted = (term: Term): boolean =>
    is(term, ...GLUE) ||
    hasFrame(term, 'wish', 'be', 'become') ||
    facts.some((fact) => fact.hold === 'firm' && covers(fact, term)) ||
    nouns.some(({ hold, phrase, start }) => {
      const isItsVerb = hasFrame(term, 'collect', 'avoid', 'rescue') && term.end < start && start - term.end < 8;
      return hold === 'firm' && (isItsVerb || (phrase.words.includes(term) && !is(term, 'unknown')));
    });
  return terms.filter((term) => overlaps(quote, term) && !isAccounted(term));
}
