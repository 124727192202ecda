import { createRandom, seedFromText } from '../../assets-gen/random.ts';
import { type Brief, type KindName, takes } from '../schema/brief.ts';
import { MAX_WITHOUT } from '../schema/brief-base.ts';
import type { Taste } from '../schema/memory.ts';
import { Place, Season } from '../schema/vocabulary.ts';
import { fillLook } from '../theme/look.ts';
import { type Evidence, wishesIn } from '../understand/evidence.ts';
import { is, sensesOf, type Term } from '../understand/term.ts';
import type { Request } from '../understand/tweak/request.ts';
import type { Scene } from '../understand/tweak/scene.ts';
import { levelsIn } from './hear-taste.ts';
import { type Held, type Known, speciesOf } from './known.ts';
import { wordsLike } from './patterns.ts';

const JUMPING = wordsLike(String.raw`jump\w*|hops?|leaps?|platforms?|stomps?|nhảy`);
const GROUPS = { enemies: 'enemy', hazards: 'hazard', boss: 'boss' } as const;

/** The kind that the maker likes, for a sentence that does not lean towards any or refuse that one. */
export function likedKind(
  known: Known,
  { brief, terms, reading }: Evidence,
): Held<Taste & { value: KindName }> | undefined {
  const liked = known
    .all('taste')
    .find((fact): fact is Held<Taste & { field: 'kind' }> => fact.belief.field === 'kind');
  const isOpen =
    brief.kind === 'platformer' && !JUMPING.test(reading.text) && !('isShown' in reading && reading.isShown);
  const speaksOfKind = terms.some(
    (term) =>
      is(term, 'other-kind') ||
      sensesOf(term).some((sense) => sense.is === 'kind' && (!term.negated || sense.kind === liked?.belief.value)),
  );
  return isOpen && !speaksOfKind ? liked : undefined;
}

/** Fills what the sentence left open, and says which tastes did. */
export function withTastes(
  asked: Brief,
  terms: readonly Term[],
  known: Known,
  sentence: string,
): { brief: Brief; used: Held[] } {
  const brief: Brief & Record<string, unknown> = { ...asked };
  const used: Held[] = [];
  const shunned: Held<Taste>[] = [];
  const isRefused = ({ field, value }: Taste): boolean =>
    terms.some((term) => term.negated && sensesOf(term).some((sense) => Reflect.get(sense, field) === value));
  for (const fact of known.all('taste')) {
    const { field, value } = fact.belief;
    const isOtherLength = field === 'levels' && (levelsIn(sentence) ?? value) !== value;
    if (field === 'kind' || isOtherLength || isRefused(fact.belief)) continue;
    const change =
      field === 'without' ? leavingOut(value, brief, terms) : brief[field] === undefined && { [field]: value };
    if (field === 'without' && lookOf(value)) shunned.push(fact);
    if (!change || !Object.entries(change).every((entry) => takes(brief.kind, ...entry))) continue;
    Object.assign(brief, change);
    used.push(fact);
  }
  if (shunned.length === 0 || (brief.place && brief.season)) return { brief, used };
  const refused = shunned.map(({ belief }) => belief.value as Place | Season);
  const { place, season } = fillLook(brief, createRandom(seedFromText(sentence), 'tastes'), refused);
  return {
    brief: { ...brief, place: brief.place ?? place, season: brief.season ?? season },
    used: [...used, ...shunned],
  };
}

/** What is never wanted may be a place or a season, as well as a picture. */
function lookOf(unwanted: string): 'place' | 'season' | undefined {
  return Place.safeParse(unwanted).success ? 'place' : Season.safeParse(unwanted).success ? 'season' : undefined;
}

/** Undefined where the sentence asks for the very thing. */
function leavingOut(what: string, brief: Brief & Record<string, unknown>, terms: readonly Term[]): object | undefined {
  if (what in GROUPS) {
    const part = GROUPS[what as keyof typeof GROUPS];
    const isNamed = terms.some((term) => term.sense.is === 'part' && term.sense.part === part && !term.negated);
    const isNeeded =
      part !== 'hazard' && (brief.goal === 'boss' || (part === 'enemy' && (brief.goal === 'defeat' || brief.pests)));
    return brief[what] !== undefined || isNamed || isNeeded ? undefined : { [what]: what === 'boss' ? false : [] };
  }
  if (
    wishesIn(brief).some(({ wish }) => speciesOf(wish.art.id) === what) ||
    [brief.place, brief.season].some((look) => look === what)
  )
    return undefined;
  return { without: [...new Set([...(brief.without ?? []), what])].slice(0, MAX_WITHOUT) };
}

/** What a taste asks of the game that is open when it is told. */
export function requestsFor({ field, value }: Taste, words: string, { cast }: Scene): Request[] {
  switch (field) {
    case 'kind':
      return [{ ask: field, words, value }];
    case 'place':
    case 'season':
    case 'palette':
      return [{ ask: field, words, wanted: true, value } as Request];
    case 'without': {
      const role = GROUPS[value as keyof typeof GROUPS];
      const isThere = cast.some(
        (member) => member.role !== 'hero' && (member.role === role || member.art.id === value),
      );
      const requests: Request[] = isThere ? [{ ask: 'remove', words, who: role ? { role } : { picture: value } }] : [];
      const look = lookOf(value);
      return look ? [...requests, { ask: look, words, wanted: false, value } as Request] : requests;
    }
    default:
      return value === null
        ? [{ ask: 'endless-lives', words, wanted: true }]
        : [{ ask: 'number', words, of: field, amount: { how: 'exactly', value } }];
  }
}
