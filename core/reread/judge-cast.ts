import { type Evidence, leadOf, type Noun } from '../understand/evidence.ts';
import { categoryOf, isHarmful, isLively } from '../understand/nouns.ts';
import type { Part } from '../understand/sense.ts';
import { ADJECTIVES, is, thingOf } from '../understand/term.ts';
import type { CastField, Claim, Worth } from './claims.ts';
import { KIND_WIRES } from './fields.ts';
import { openWords } from './open-words.ts';
import { type Picture, pictureOf } from './picture.ts';
import { covers, overlaps } from './spans.ts';

/** A claim about someone in the cast, tied to the sentence. */
export interface Casting {
  claim: Claim<CastField>;
  worth: Worth;
  /** The noun that names them. Without one, the quote describes them. */
  noun?: Noun;
  /** Set where the model knows better than the phrasebook what they look like. */
  picture?: Picture;
}

export function judgeCast(claims: readonly Claim<CastField>[], evidence: Evidence): Casting[] {
  const castings = claims.map((claim) => identify(claim, evidence));
  const unclaimed = evidence.nouns.filter((noun) => !castings.some((casting) => casting.noun === noun));
  return castings.map((casting) => {
    // Someone named twice is cast by one mention, and the model may quote the other.
    const id = casting.picture?.art.id ?? thingOf(casting.noun?.phrase.head);
    const twin = unclaimed.find(
      ({ cast, phrase }) => cast?.field === casting.claim.field.name && id && thingOf(phrase.head) === id,
    );
    return twin && !casting.noun?.cast
      ? { ...casting, noun: casting.noun && twin, worth: 'agrees' }
      : { ...casting, worth: worthOf(casting, evidence) };
  });
}

/** Who the claim is about: a noun as the phrasebook knows it, a word that it did not know, or someone described. */
function identify(claim: Claim<CastField>, evidence: Evidence): Omit<Casting, 'worth'> {
  const meant = pictureOf(String(claim.is));
  const lookalike = meant ? undefined : pictureOf(claim.like);
  const picture = meant ?? (lookalike && { ...lookalike, standIn: true });
  const inside = evidence.nouns.filter((noun) => overlaps(claim, noun.phrase.head));
  const same = inside.find(({ phrase: { head, outfit } }) =>
    [head, outfit].some(
      (word) => word && (word.phrase === String(claim.is).toLowerCase() || (meant && thingOf(word) === meant.art.id)),
    ),
  );
  // Vietnamese names a kind by a word after the noun, so an unlisted one there got the noun a stand-in note.
  const isOpenKind = (noun: Noun): boolean =>
    evidence.reading.tongue === 'vi' && noun.phrase.words.some((word) => is(word, 'unknown'));
  if (same)
    return { claim, noun: same, picture: is(same.phrase.head, 'unknown') || isOpenKind(same) ? picture : undefined };

  const main = inside.find(({ cast }) => cast?.field === claim.field.name) ?? inside[0];
  const isMain = (word: (typeof evidence.terms)[number]): boolean =>
    word === main?.phrase.head || ((main?.phrase.words.includes(word) ?? false) && is(word, ...ADJECTIVES));
  const describes = openWords(claim, evidence).some((word) => !isMain(word) && !isSetting(word, evidence));
  if (picture && describes) return { claim, picture };
  // An English word with a listed relative is already as well drawn as it can be.
  const isOpen = main && !main.isSure && (evidence.reading.tongue !== 'en' || !isRelative(main));
  return { claim, noun: main, picture: isOpen ? picture : undefined };
}

function isRelative({ phrase: { head } }: Noun): boolean {
  return is(head, 'thing') && !head.guessed;
}

/** "In the forest" tells where a fox is, not that it is a wolf. */
function isSetting(word: Evidence['terms'][number], { terms, facts }: Evidence): boolean {
  return is(leadOf(word, terms), 'in') && facts.some((fact) => covers(fact, word));
}

function worthOf({ claim, noun, picture }: Omit<Casting, 'worth'>, evidence: Evidence): Worth {
  const { field } = claim;
  const { brief, nouns } = evidence;
  const asked: Record<string, unknown> = brief;
  const id = picture?.art.id ?? thingOf(noun?.phrase.head);
  const isCast = (other: Noun): boolean => other.cast?.field === field.name;
  if (noun && isCast(noun))
    return picture && (picture.art.id !== noun.cast?.wish.art.id || !picture.standIn) ? 'adds' : 'agrees';

  const parts = KIND_WIRES[brief.kind].cast;
  const isNone = (name: string): boolean =>
    asked[name] === false || (asked[name] as unknown[] | undefined)?.length === 0;
  const isPeaceful = Object.keys(parts).some((name) => parts[name] === 'enemy' && isNone(name));
  if (!noun && !picture) {
    const isUnnamedBoss = field.part === 'boss' && !asked[field.name] && !isNone(field.name) && !isPeaceful;
    return isUnnamedBoss && /boss/i.test(String(claim.is)) && openWords(claim, evidence).length > 0 ? 'adds' : 'idle';
  }
  if (isNone(field.name) || (field.part === 'boss' && isPeaceful)) return 'contradicts';

  // What stands against the claim: a refusal, the part that the noun has, and whoever has this one.
  const refusals = nouns.filter(
    (other) => other.phrase.negated && (other === noun || (id && thingOf(other.phrase.head) === id)),
  );
  const holder = field.isList
    ? []
    : nouns.filter((other) => isCast(other) && (noun || !overlaps(claim, other.phrase.head)));
  const holds = [...refusals, ...holder].map(({ hold }) => hold);
  if (noun?.cast) {
    const from = parts[noun.cast.field];
    const isAkin = from !== undefined && SIDES[from] === SIDES[field.part];
    if (isAkin && !suits(noun, id, field.part)) return 'idle';
    holds.push(isAkin ? 'stated' : noun.hold);
  }
  return holds.includes('firm') ? 'contradicts' : holds.includes('stated') ? 'corrects' : 'adds';
}

/** A verb such as "avoids" or "finds" tells only the side, and the phrasebook guesses the part from what a thing is. */
const SIDES: Record<Part, string> = {
  hero: 'played',
  enemy: 'avoided',
  hazard: 'avoided',
  boss: 'avoided',
  pickup: 'sought',
  friend: 'sought',
};

function suits({ phrase }: Noun, id: string | undefined, part: Part): boolean {
  if (phrase.words.some((word) => is(word, 'part'))) return false;
  if (part === 'boss') return !phrase.plural;
  if (part === 'friend') return !phrase.plural || isLively(id);
  if (part === 'hazard')
    return !['animal', 'person', 'monster'].includes(categoryOf(id) ?? '') || !is(phrase.head, 'thing');
  return part === 'enemy' ? !isHarmful(id) : categoryOf(id) !== 'person';
}
