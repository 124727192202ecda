import { MAX_PER_ROLE, type Wish } from '../../../schema/brief-base.ts';
import { MAX_NAME_LENGTH } from '../../../schema/vocabulary.ts';
import type { Reading } from '../../../understand/reading.ts';
import { readPeace } from '../../../understand/refusals.ts';
import type { Bilingual } from '../../../understand/sense.ts';
import { is, quote, type Term, thingOf } from '../../../understand/term.ts';
import { bare } from '../../../understand/tokens.ts';
import { wishFor } from '../../../understand/wish.ts';
import type { FarmBrief } from '../brief.ts';
import type { FarmRole } from '../theme.ts';
import type { Placed } from './company.ts';
import { findFarmer } from './farmer.ts';
import { castingOf } from './roles.ts';
import { isProduce } from './species.ts';

export type FarmCast = Pick<FarmBrief, 'hero' | 'crops' | 'animals' | 'enemies' | 'pests'>;

const LISTS = { crop: 'crops', animal: 'animals', enemy: 'enemies' } as const;
/** What a trade keeps, though the sentence may not say so. */
const HERDS: Record<string, Bilingual & { id: string }> = {
  beekeeper: { id: 'bee', en: 'Bee', vi: 'Ong' },
  shepherd: { id: 'sheep', en: 'Sheep', vi: 'Cừu' },
};
const ROLE_NAMES: Record<FarmRole, Bilingual> = {
  crop: { en: 'crop', vi: 'cây trồng' },
  animal: { en: 'animal', vi: 'vật nuôi' },
  enemy: { en: 'pest', vi: 'loài phá hoại' },
};

/** Picks the farmer, and sorts everything else into crops, animals and pests. Also returns what found no role. */
export function castFarm(
  all: readonly Placed[],
  terms: readonly Term[],
  reading: Reading,
): { cast: FarmCast; uncast: Placed[] } {
  const { text, tongue, notebook } = reading;
  const cast = refusedRoles(all, terms);
  const circumstances = {
    text,
    tongue,
    isPeaceful: cast.enemies !== undefined,
    hasCrops: all.some(({ id, phrase }) => !phrase.negated && (isProduce(id) || phrase.part === 'crop')),
    isAmbiguous: tongue === 'vi' && bare(text) === text,
  };
  const refused = new Set(all.filter(({ phrase }) => phrase.negated).map(({ id }) => id));
  const named = all.filter(({ phrase }) => !phrase.negated && !is(phrase.head, 'part'));
  const farmer = findFarmer(named);
  const hero = farmerWish(farmer, named, terms, reading);
  if (hero) cast.hero = hero;

  const castings = named
    .filter((placed) => placed !== farmer && !(placed.id === farmer?.id && !placed.phrase.plural))
    .map((placed) => ({ placed, casting: castingOf(placed, circumstances) }));
  const taken = new Set(named.map(({ id }) => id));
  const seen = new Set<string>();
  // What the sentence says of a thing comes before what its nature suggests.
  const saidOf = new Map(
    castings.flatMap(({ placed, casting }) => (casting?.isSaid ? [[placed.id, casting.role] as const] : [])).reverse(),
  );
  for (const { placed, casting } of castings) {
    const { id, phrase, mention } = placed;
    if (!casting || (!casting.isSaid && refused.has(id))) continue;
    const role = casting.isSaid ? casting.role : (saidOf.get(id) ?? casting.role);
    const key = [
      role,
      id || phrase.head.phrase,
      ...phrase.words.filter((word) => is(word, 'modifier')).map((word) => word.phrase),
    ].join();
    if (seen.has(key)) continue;
    seen.add(key).add([role, id].join());
    Object.assign(mention, { slot: casting.isSaid ? role : 'with', claim: 0 });
    const members: Wish[] = cast[LISTS[role]] ?? [];
    cast[LISTS[role]] = members;
    if (members.length >= MAX_PER_ROLE) notebook.tooMany(quote(text, phrase), MAX_PER_ROLE, ROLE_NAMES[role]);
    else members.push(wishFor(phrase, role, taken, reading));
    for (const { art } of members) taken.add(art.id);
  }
  const herd = HERDS[thingOf(farmer?.phrase.outfit) ?? farmer?.id ?? ''];
  if (herd && !refused.has(herd.id)) cast.animals ??= [{ art: { id: herd.id }, name: herd[reading.language] }];
  if (!cast.enemies && all.some(({ phrase }) => phrase.part === 'enemy' && !phrase.negated && is(phrase.head, 'part')))
    cast.pests = true;
  return { cast, uncast: castings.flatMap(({ placed, casting }) => (casting ? [] : [placed])) };
}

/** "No pests" and "no animals" are empty lists. */
function refusedRoles(all: readonly Placed[], terms: readonly Term[]): FarmCast {
  const parts = all.flatMap(({ phrase }) => (phrase.negated && is(phrase.head, 'part') ? [phrase.part] : []));
  const hasNoHerds =
    parts.includes('animal') ||
    terms.some((term, index) => term.negated && term.phrase === 'nuôi' && /^gì/.test(terms[index + 1]?.phrase ?? '')) ||
    terms.some(({ negated, phrase }) => negated && /^(chăn nuôi|ranching)$/.test(phrase));
  const isPeaceful = parts.includes('enemy') || readPeace(terms).enemies !== undefined;
  return { ...(isPeaceful && { enemies: [] }), ...(hasNoHerds && { animals: [] }) };
}

/** A name that stands by no noun is the farmer's. */
function farmerWish(
  farmer: Placed | undefined,
  named: readonly Placed[],
  terms: readonly Term[],
  reading: Reading,
): Wish | undefined {
  const borne = new Set(named.map(({ phrase }) => phrase.givenName));
  const [name] = terms.flatMap(({ sense }) => (sense.is === 'name' && !borne.has(sense.text) ? [sense.text] : []));
  if (!farmer)
    return name ? { art: { id: 'farmer' }, name: reading.notebook.shorten(name, MAX_NAME_LENGTH) } : undefined;
  farmer.phrase.givenName ??= name;
  return wishFor(farmer.phrase, 'hero', new Set(), reading);
}
