import type { Match } from '../lookup.ts';
import { couldBe } from '../term.ts';
import { BREAKS, type Cue, has, is, type Word } from './cue.ts';

/** Picks among cues that are spelt alike without diacritics: "de" is dễ (easy) or để (let), "toi" tối or tôi. */
export function settleBare(cues: Cue[], before: readonly Word[], nextCues: Cue[], next: Match | undefined): Cue {
  const previous = before.at(-1);
  const opensClause = !previous || is(previous, ...BREAKS);
  const nounNext = couldBe(next, 'thing', 'part') && nextCues.length === 0;
  const fitness = (cue: Cue): number => {
    switch (cue.is) {
      case 'quality':
        // "It mau" is little health, and not few and fast.
        if (previous?.scale === 'count' && is(previous, 'quality')) return 0.5;
        return has(nextCues, 'er', 'too') || is(previous, 'bit', 'very', 'too', 'enough', 'direction') || !next
          ? 3
          : 0.5;
      case 'too':
        return is(previous, 'quality', 'trouble', 'dislike') ||
          (is(previous, 'measure') && is(before.at(-2), 'quality')) ||
          has(nextCues, 'quality')
          ? 3
          : 0.4;
      case 'er':
        return is(previous, 'quality', 'direction', 'noun', 'measure') ? 3 : 0.4;
      case 'measure':
        // Máu is health, and màu colour.
        if (couldBe(next, 'modifier', 'palette') || is(previous, 'swap')) return 0;
        return is(previous, 'number', 'direction', 'add', 'factor', 'quality', 'er')
          ? 3
          : cue.scale === 'health'
            ? 0.7
            : 1;
      case 'the':
        return nounNext ? 2.5 : 0.6;
      case 'factor':
        return is(previous, 'direction', 'to', 'remove') || cue.value !== 0.5 ? 3 : 0;
      case 'to':
        return has(before, 'swap', 'direction') && !opensClause ? 2 : 0.6;
      case 'add':
      case 'remove':
      case 'swap':
        return next ? 1.5 : 0.9;
      case 'beyond':
      case 'dislike':
      case 'praise':
      case 'story':
      case 'trouble':
        return 0.8;
      default:
        return 1;
    }
  };
  return cues.reduce((best, cue) => (fitness(cue) > fitness(best) ? cue : best));
}
