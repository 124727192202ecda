import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { categoryOf } from './nouns.ts';
import type { Reading } from './reading.ts';
import type { Bilingual, Stance } from './sense.ts';
import { BREAKS, hasFrame, is, sensesOf, type Term, thingOf } from './term.ts';

type Play = Pick<PlatformerBrief, 'abilities' | 'ideas' | 'feel' | 'assist' | 'difficulty'>;
type Known = Pick<PlatformerBrief, 'hero' | 'place' | 'difficulty'>;

const FOES_MOVES: Bilingual = { en: 'choice of what enemies do', vi: 'tùy chỉnh hành động của kẻ địch' };
const FEEL: Bilingual = { en: 'feel', vi: 'cảm giác điều khiển' };
/** A player of this age or under gets assist. */
const SMALL_CHILD = 4;

/** Reads how the game plays: what the hero can do, what its levels hold, how it feels and whether it can be lost. */
export function readPlay(
  terms: readonly Term[],
  foesTerms: ReadonlySet<Term>,
  known: Known,
  { notebook }: Reading,
): Play {
  const play: Play = terms.some((_, index) => isSmallAge(terms, index))
    ? { assist: true, difficulty: known.difficulty ?? 1 }
    : {};
  const refused = new Set<string>();
  for (const term of terms) {
    for (const sense of sensesOf(term)) {
      if (sense.is === 'ability') {
        const wanted = stanceOf(sense, term);
        // "He can't shoot, he lost his wand" does not ask for it back.
        if (wanted === undefined || refused.has(sense.ability)) continue;
        if (foesTerms.has(term)) {
          notebook.lacking(term.text, FOES_MOVES);
          continue;
        }
        if (wanted && sense.standIn) notebook.noFlight(term.text);
        const abilities = [sense.ability, ...(wanted ? [] : (sense.kin ?? []))];
        const said = Object.fromEntries(abilities.map((ability) => [ability, wanted]));
        // "No weapons but a sword": the general word gives way to the particular one.
        play.abilities = sense.kin ? { ...said, ...play.abilities } : { ...play.abilities, ...said };
        if (!wanted && !sense.kin) refused.add(sense.ability);
      } else if (sense.is === 'idea') {
        const wanted = stanceOf(sense, term);
        const isOnlyMoving = wanted && is(term, 'verb') && (foesTerms.has(term) || isAllWater(known));
        if (wanted !== undefined && !isOnlyMoving) play.ideas = { ...play.ideas, [sense.idea]: wanted };
      } else if (sense.is === 'feel' && !term.negated) {
        play.feel ??= sense.feel;
        if (play.feel !== sense.feel) notebook.onlyOne(term.text, FEEL);
      } else if (sense.is === 'assist') play.assist = !term.negated;
      else if (sense.is === 'given' && term.negated) notebook.alwaysThere(term.text);
    }
  }
  return play;
}

/** Whether the feature is wanted, refused, or neither. */
function stanceOf({ faint, refuses }: Stance, { negated }: Term): boolean | undefined {
  if (refuses) return negated ? undefined : false;
  return negated ? false : faint ? undefined : true;
}

/** A fish that swims is not asking for pools. */
function isAllWater({ hero, place }: Known): boolean {
  return place ? place === 'underwater' : findThing(hero?.art.id ?? '')?.motion === 'swim';
}

/** "My three-year-old", "bé 3 tuổi" and "she's only 3", but not "3 years ago" or "our 2 year old dog". */
function isSmallAge(terms: readonly Term[], index: number): boolean {
  const [term, next] = [terms[index], terms[index + 1]];
  if (term?.sense.is !== 'quantity' && term?.sense.is !== 'number') return false;
  if (term.sense.value > SMALL_CHILD) return false;
  const before = terms.slice(Math.max(0, index - 4), index).filter((word) => !is(word, 'filler', 'which'));
  const owner = before.findLast((word) => !hasFrame(word, 'be'));
  const isPet = (word: Term | undefined): boolean => categoryOf(thingOf(word)) === 'animal';
  if (term.sense.is === 'quantity')
    return term.sense.unit === 'years' && !/years?$/i.test(term.text) && !isPet(next) && !isPet(owner);
  const isSomeone =
    /^s?hes?$/.test(before.at(-1)?.phrase ?? '') ||
    /^s?he$/.test(owner?.phrase ?? '') ||
    is(owner, 'name') ||
    categoryOf(thingOf(owner)) === 'person';
  return isSomeone && hasFrame(before.at(-1), 'be') && (next === undefined || is(next, ...BREAKS, 'and'));
}
