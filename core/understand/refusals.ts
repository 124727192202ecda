import type { Random } from '../../assets-gen/random.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { MAX_WITHOUT } from '../schema/brief-base.ts';
import { fillLook } from '../theme/look.ts';
import type { Mention } from './clause.ts';
import type { CastGame } from './read-cast-game.ts';
import { hasFrame, is, type Term, thingOf } from './term.ts';

/** "Peaceful", or "nothing can hurt him": no enemies, and for the second no hazards either. */
export function readPeace(terms: readonly Term[]): Pick<PlatformerBrief, 'enemies' | 'hazards'> {
  for (const [index, term] of terms.entries()) {
    if (is(term, 'peaceful') && !term.negated) return { enemies: [] };
    if (!is(term, 'nothing')) continue;
    const next = terms.slice(index + 1, index + 5).find((word) => !is(word, 'which', 'filler', 'to'));
    const isHarm = hasFrame(next, 'attack', 'fight', 'avoid') || is(next, 'temper');
    if (isHarm)
      return /hurt|harm|kill|dangerous|đau/.test(next?.phrase ?? '') ? { enemies: [], hazards: [] } : { enemies: [] };
  }
  return {};
}

/** The pictures of whatever was refused, which the theme must then not choose. */
export function readWithout(terms: readonly Term[], mentions: readonly Mention[]): Pick<PlatformerBrief, 'without'> {
  const things = mentions.filter(({ phrase }) => phrase.negated).map(({ phrase }) => thingOf(phrase.head));
  const features = terms.filter(({ negated }) => negated).map(({ picture }) => picture);
  const without = [...new Set([...things, ...features])].filter((id) => id !== undefined).slice(0, MAX_WITHOUT);
  return without.length > 0 ? { without } : {};
}

/** A brief cannot say "anywhere but a cave" or "no snow", so such a choice is made here. */
export function avoidRefusedLook(brief: CastGame, terms: readonly Term[], random: Random): CastGame {
  const refused = terms.filter((term) => term.negated).map((term) => term.sense);
  const places = brief.place ? [] : refused.flatMap((sense) => (sense.is === 'place' ? [sense.place] : []));
  const seasons = brief.season ? [] : refused.flatMap((sense) => (sense.is === 'season' ? [sense.season] : []));
  if (places.length + seasons.length === 0) return brief;
  const { place, season } = fillLook({ kind: 'any', ...brief }, random.fork('look'), [...places, ...seasons]);
  return { ...brief, place, season };
}
