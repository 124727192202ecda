import type { Evidence } from '../understand/evidence.ts';
import { BREAKS, is } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';

export function clausesWith(spans: readonly Span[], evidence: Evidence): Span[] {
  return clausesOf(evidence).filter((clause) => spans.some((span) => overlaps(span, clause)));
}

export function clausesWithout(spans: readonly Span[], evidence: Evidence): Span[] {
  return clausesOf(evidence).filter((clause) => !spans.some((span) => overlaps(span, clause)));
}

function clausesOf({ terms, reading }: Evidence): Span[] {
  const breaks = terms.filter((term) => is(term, ...BREAKS));
  return [0, ...breaks.map(({ end }) => end)].map((start, index) => ({
    start,
    end: breaks[index]?.start ?? reading.text.length,
  }));
}
