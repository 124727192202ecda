import { holds, type Story } from './signs.ts';
import { is } from './term.ts';
import { overlaps, type Span } from './tokens.ts';
import { DESCRIBED_KINDS, type Described } from './words/described-kinds.ts';

/** The words that describe a kind of game that cannot be made: "score goals against a robot keeper". */
export function describedKinds(story: Story): (Span & Described)[] {
  // "A dog plays football and collects bones" is nearest to what the dog does besides.
  const hasErrand = story.mentions.some(({ slot }) => slot === 'pickup' || slot === 'threat' || slot === 'friend');
  return DESCRIBED_KINDS.filter(({ parts }) => holds(parts, story)).flatMap(({ parts, nearest, isBroad, isMade }) => {
    const found = parts.flatMap((part) => story.found.get(part) ?? []);
    // What has a note of its own needs no second.
    if (story.terms.some((term) => is(term, 'lack') && found.some((cue) => overlaps(term, cue)))) return [];
    return {
      start: Math.min(...found.map(({ start }) => start)),
      end: Math.max(...found.map(({ end }) => end)),
      nearest: hasErrand && !isBroad ? undefined : nearest,
      isBroad,
      isMade,
    };
  });
}
