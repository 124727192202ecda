import { z } from 'zod';
import { createRandom, seedFromText } from '../../assets-gen/random.ts';
import { fillFarmLook } from '../kinds/farm/theme.ts';
import type { Brief } from '../schema/brief.ts';
import { MAX_WITHOUT } from '../schema/brief-base.ts';
import { Place, Season } from '../schema/vocabulary.ts';
import { fillLook } from '../theme/look.ts';
import { type Evidence, gatherEvidence, type Noun, wishesIn } from '../understand/evidence.ts';
import { is } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import type { Claim, Worth } from './claims.ts';
import { type Draft, dismiss } from './draft.ts';
import { type Field, fieldsOf } from './fields.ts';
import type { Casting } from './judge-cast.ts';
import { openWords } from './open-words.ts';
import { pictureOf } from './picture.ts';

/** A whole part of the cast, one choice of a field, or a picture. */
type Target = { field: Field; value?: string } | { picture: string };

export interface Refusal {
  claim: Claim<undefined>;
  worth: Worth;
  targets: Target[];
}

export function judgeRefusal(claim: Claim<undefined>, evidence: Evidence, castings: readonly Casting[]): Refusal {
  const { brief, nouns, facts, terms } = evidence;
  const all = targetsOf(String(claim.is), brief);
  const isRead = (target: Target): boolean => {
    if ('picture' in target) return (brief.without?.includes(target.picture) ?? false) && !isCast(target, brief);
    const asked = Reflect.get(brief, target.field.name);
    if (target.field.holds === 'cast') return asked === false || asked?.length === 0;
    if (target.field.holds === 'flags') return asked?.[target.value ?? ''] === false;
    return asked !== target.value && facts.some(({ refused, value }) => refused && value === target.value);
  };
  const targets = all.filter((target) => !isRead(target));
  const verdict = (worth: Worth): Refusal => ({ claim, worth, targets });
  if (targets.length === 0) return verdict(all.length > 0 ? 'agrees' : 'idle');

  const isHit = (field: string | undefined, id: string | undefined): boolean =>
    targets.some((target) => ('picture' in target ? target.picture === id : target.field.name === field));
  const hit = nouns.filter(({ cast }) => cast && isHit(cast.field, cast.wish.art.id));
  const asked = facts.filter(
    (fact) => !fact.refused && targets.some((target) => 'value' in target && target.value === fact.value),
  );
  const isWanted = castings.some(({ claim, noun, picture }) =>
    isHit(claim.field.name, (picture ?? noun?.cast?.wish)?.art.id),
  );
  const isOwnWord = (word: (typeof terms)[number]): boolean =>
    hit.some(({ phrase }: Noun) => phrase.head === word) || asked.some((fact) => overlaps(fact, word));
  const isGrounded =
    terms.some((term) => overlaps(claim, term) && is(term, 'not', 'nothing', 'instead')) ||
    openWords(claim, evidence).some((word) => !isOwnWord(word));
  if (hit.some(({ hold }) => hold === 'firm')) return verdict('contradicts');
  if (isWanted || !isGrounded) return verdict('idle');
  const stated = [...hit, ...asked].filter(({ hold }) => hold === 'stated');
  // Words that ask for it elsewhere in the sentence still do.
  if (stated.length > 0 && !stated.some((words) => isNear(words, claim, evidence))) return verdict('idle');
  return verdict(stated.length > 0 ? 'corrects' : 'adds');
}

/** In the same sentence of the text, or the one before: "He has a sword. Actually, leave that out". */
function isNear(words: { end: number }, claim: Claim<undefined>, { terms }: Evidence): boolean {
  return (
    words.end <= claim.end &&
    terms.filter((term) => is(term, 'stop') && term.start >= words.end && term.end <= claim.start).length < 2
  );
}

function isCast({ picture }: { picture: string }, brief: Brief): boolean {
  return wishesIn(brief).some(({ wish }) => wish.art.id === picture);
}

function targetsOf(refused: string, brief: Brief): Target[] {
  const fields = fieldsOf(brief.kind);
  const word = refused.toLowerCase().trim();
  const choices = fields.flatMap((field): Target[] =>
    'values' in field &&
    field.values instanceof z.ZodEnum &&
    field.values.options.includes(word) &&
    field.name !== 'goal'
      ? [{ field, value: word }]
      : [],
  );
  if (choices.length > 0 || !/\p{L}/u.test(word)) return choices;
  // Any other word means what it would to the phrasebook: "weapons", "monsters", "snow".
  const read = gatherEvidence(`a ${brief.kind} with no ${word}`);
  const targets = fields.flatMap((field): Target[] => {
    const asked = Reflect.get(read.brief, field.name);
    if (field.holds === 'cast') return field.name === word || asked === false || asked?.length === 0 ? [{ field }] : [];
    const values =
      field.holds === 'flags'
        ? Object.keys(asked ?? {})
        : read.facts.filter((fact) => fact.field === field.name).map(({ value }) => String(value));
    return values.map((value) => ({ field, value }));
  });
  const picture = targets.some((target) => 'field' in target && target.field.holds === 'cast')
    ? undefined
    : pictureOf(word);
  return [
    ...targets.filter(
      (target) =>
        !('field' in target) || target.field.holds !== 'cast' || target.field.isList || target.field.part === 'boss',
    ),
    ...(picture && !picture.standIn ? [{ picture: picture.art.id }] : []),
  ];
}

export function applyRefusal({ targets }: Refusal, draft: Draft, { sentence }: Evidence): void {
  const { asked } = draft;
  for (const target of targets) {
    if ('picture' in target) {
      dismiss(draft, ({ wish }) => wish.art.id === target.picture);
      asked.without = [...new Set([target.picture, ...(asked.without ?? [])])].slice(0, MAX_WITHOUT);
      continue;
    }
    const { field, value = '' } = target;
    if (field.holds === 'cast') {
      dismiss(draft, (member) => member.field === field.name);
      asked[field.name] = field.isList ? [] : false;
      if (field.part === 'enemy') delete asked.pests;
    } else if (field.holds === 'flags') asked[field.name] = { ...(asked[field.name] as object), [value]: false };
    else if (asked[field.name] === value) delete asked[field.name];
    // A brief cannot say "anywhere but a cave", so such a choice is made here.
    const look = Place.or(Season).safeParse(value).data;
    if (look && asked[field.name] === undefined) {
      const random = createRandom(seedFromText(sentence.toLowerCase()), 'reading');
      const other = asked.kind === 'farm' ? fillFarmLook(asked, random, [look]) : fillLook(asked, random, [look]);
      asked[field.name] = Reflect.get(other, field.name);
    }
  }
}
