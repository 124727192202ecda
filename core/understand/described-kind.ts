import { overlaps } from './cues.ts';
import type { Nearest } from './sense.ts';
import { holds, type Story } from './signs.ts';
import { is } from './term.ts';
import type { Span } from './tokens.ts';
import { DESCRIBED_KINDS } from './words/described-kinds.ts';

/** The words that describe a kind of game that cannot be made: "slide a paddle to knock out the bricks". */
export function describedKinds(story: Story): (Span & { nearest?: Nearest })[] {
  const features = story.terms.filter((term) => is(term, 'idea', 'lack'));
  return DESCRIBED_KINDS.filter(({ parts }) => holds(parts, story)).flatMap(({ parts, nearest }) => {
    const found = parts.flatMap((part) => story.found.get(part) ?? []);
    // "Falling platforms" are nothing to catch.
    if (found.some((cue) => features.some((term) => overlaps(term, cue)))) return [];
    return {
      start: Math.min(...found.map(({ start }) => start)),
      end: Math.max(...found.map(({ end }) => end)),
      nearest,
    };
  });
}
