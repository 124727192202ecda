import type { Random } from '../../assets-gen/random.ts';
import type { Brief } from '../schema/brief.ts';
import { fillCast, rolesOpenTo } from '../theme/cast.ts';
import { fillLook } from '../theme/look.ts';
import { hasFrame, is, type Term } from './term.ts';

/** "Peaceful", or "nothing can hurt him": no enemies, and for the second no hazards either. */
export function readPeace(terms: readonly Term[]): Pick<Brief, 'enemies' | 'hazards'> {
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

/**
 * A brief says what is wanted, and the theme fills the rest. So where the maker refused something ("no spiders",
 * "no snow"), the choice is made here, without it.
 */
export function honourRefusals(brief: Brief, things: readonly string[], terms: readonly Term[], random: Random): Brief {
  const refused = terms.filter((term) => term.negated).map((term) => term.sense);
  const places = refused.flatMap((sense) => (sense.is === 'place' ? [sense.place] : []));
  const seasons = refused.flatMap((sense) => (sense.is === 'season' ? [sense.season] : []));
  const roles = rolesOpenTo(things).filter((role) => brief[role] === undefined);
  const isLookOpen = (places.length > 0 && !brief.place) || (seasons.length > 0 && !brief.season);
  if (roles.length === 0 && !isLookOpen) return brief;
  const { place, season } = fillLook(brief, random.fork('look'), [...places, ...seasons]);
  const cast = fillCast(brief, { place, season }, random.fork('cast'), things);
  return { ...brief, place, season, ...Object.fromEntries(roles.map((role) => [role, cast[role]])) };
}
