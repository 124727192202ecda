import { ADJECTIVES, BREAKS, DETERMINERS, is, isDeed, type Term } from './term.ts';

/** What marks the object of a Japanese verb. */
const PARTICLE = /^(を|から|と|に)$/;

/** Moves a verb that follows its object, as in Japanese or a German side clause, to where English has it. */
export function putVerbsFirst(terms: readonly Term[]): Term[] {
  const ordered: Term[] = [];
  for (const [index, term] of terms.entries()) {
    const isMarked = PARTICLE.test(ordered.at(-1)?.text ?? '');
    const next = terms.slice(index + 1, index + 4).find((word) => !is(word, 'filler'));
    const isLast = isMarked || next === undefined || is(next, ...BREAKS, 'and');
    if (!isLast || !isDeed(term)) {
      ordered.push(term);
      continue;
    }
    if (isMarked) ordered.pop();
    const start = objectStart(ordered);
    const hasSubject = isMarked || ordered.slice(0, start).some((word) => is(word, 'thing'));
    ordered.splice(hasSubject ? start : ordered.length, 0, term);
  }
  return ordered;
}

/** Where the list of nouns at the end begins. */
function objectStart(terms: readonly Term[]): number {
  let start = terms.length;
  let last = start;
  while (is(terms[start - 1], 'thing', 'part')) {
    start--;
    while (is(terms[start - 1], ...DETERMINERS, ...ADJECTIVES)) start--;
    if (last === terms.length) last = start;
    if (!is(terms[start - 1], 'and') || !is(terms[start - 2], 'thing')) break;
    start--;
  }
  // An earlier verb keeps its own object.
  return is(terms[start - 1], 'verb') && last !== start ? last : start;
}
