import type { Evidence, Noun } from '../understand/evidence.ts';
import { categoryOf, isHarmful, isLively } from '../understand/nouns.ts';
import type { Part } from '../understand/sense.ts';
import { is, thingOf } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import type { CastField, Claim, Worth } from './claims.ts';
import { KIND_WIRES } from './fields.ts';
import { type Identity, identify } from './identify.ts';
import { openWords } from './open-words.ts';

export interface Casting extends Identity {
  worth: Worth;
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
      ? { ...casting, noun: twin, worth: 'agrees' }
      : { ...casting, worth: worthOf(casting, evidence) };
  });
}

function worthOf({ claim, noun, picture }: Identity, evidence: Evidence): Worth {
  const { field } = claim;
  const { brief, nouns } = evidence;
  const asked: Record<string, unknown> = brief;
  const id = picture?.art.id ?? thingOf(noun?.phrase.head);
  const isCast = (other: Noun): boolean => other.cast?.field === field.name;
  const isRedrawn = picture !== undefined && (picture.art.id !== noun?.cast?.wish.art.id || !picture.standIn);
  const refusals = nouns.filter(
    (other) => other.phrase.negated && (other === noun || (id && thingOf(other.phrase.head) === id)),
  );
  if ([id, claim.picture?.art.id].some((one) => one && KIND_WIRES[brief.kind].forbids?.(field.part, one)))
    return 'idle';
  if (noun && isCast(noun)) {
    if (!isRedrawn) return 'agrees';
    return refusals.some(({ hold }) => hold === 'firm') ? 'contradicts' : 'adds';
  }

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
  const holder = field.isList
    ? []
    : nouns.filter((other) => isCast(other) && (noun || !overlaps(claim, other.phrase.head)));
  const holds = [...refusals, ...holder].map(({ hold }) => hold);
  if (!noun && nouns.some((other) => other.isSure && other.cast && overlaps(claim, other.phrase.head)))
    holds.push('stated');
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
  crop: 'grown',
  tower: 'tower',
  animal: 'kept',
};

function suits({ phrase }: Noun, id: string | undefined, part: Part): boolean {
  if (phrase.words.some((word) => is(word, 'part'))) return false;
  if (part === 'boss') return !phrase.plural;
  if (part === 'friend') return !phrase.plural || isLively(id);
  if (part === 'hazard')
    return !['animal', 'person', 'monster'].includes(categoryOf(id) ?? '') || !is(phrase.head, 'thing');
  return part === 'enemy' ? !isHarmful(id) : categoryOf(id) !== 'person';
}
