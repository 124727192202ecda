import { cueFinder, overlaps } from './cues.ts';
import type { Reading } from './reading.ts';
import { is, type Term } from './term.ts';
import { type Span, tokenise } from './tokens.ts';
import { DESCRIBED_KINDS } from './words/described-kinds.ts';

const DESCRIPTIONS = Object.values(DESCRIBED_KINDS);
const findParts = cueFinder(DESCRIPTIONS.flat().map((part) => ({ ...part, label: part })));

/** The words that describe another kind of game without naming it: "slide a paddle to knock out the bricks". */
export function describedKind(terms: readonly Term[], { text, tongue }: Reading): Span | undefined {
  const idle = terms.filter((term) => term.negated || is(term, 'title', 'name', 'idea', 'lack'));
  const cues = findParts(tokenise(text), tongue).filter((cue) => !idle.some((term) => overlaps(term, cue)));
  for (const parts of DESCRIPTIONS) {
    const found = parts.flatMap((part) => cues.find(({ label }) => label === part) ?? []);
    if (found.length === parts.length)
      return { start: Math.min(...found.map(({ start }) => start)), end: Math.max(...found.map(({ end }) => end)) };
  }
  return undefined;
}
