import type { Brief, KindName } from '../schema/brief.ts';
import { Wish } from '../schema/brief-base.ts';
import { CLAIM, type Mention } from './clause.ts';
import { Notebook } from './notes.ts';
import { categoryOf, isLively } from './nouns.ts';
import { isEmoji, type NounPhrase } from './phrases.ts';
import { findQuotes } from './quotes.ts';
import { readWithWorkings, type Understood, type Workings } from './read.ts';
import type { Sense } from './sense.ts';
import { isOwned } from './slots.ts';
import { ADJECTIVES, DETERMINERS, hasFrame, is, isDeed, sensesOf, type Term, thingOf } from './term.ts';
import { bare, type Span } from './tokens.ts';
import { wishFor } from './wish.ts';

/**
 * How surely the phrasebook read something. `firm`: the sentence says so outright. `stated`: the words are there, but
 * could be part of something else. `guessed`: it follows only from what a thing is like, or from where a word stands.
 */
export type Hold = 'firm' | 'stated' | 'guessed';

/** Someone or something that the sentence mentions. */
export interface Noun extends Span {
  phrase: NounPhrase;
  /** The word is listed as typed, and has a picture of its own. */
  isSure: boolean;
  /** The phrasebook worked it out from a description. */
  isDescribed: boolean;
  /** Of its part, or of its refusal. */
  hold: Hold;
  /** Where it is in the brief, if it was cast. */
  cast?: { field: string; wish: Wish };
}

/** Words that ask for or refuse a value of one of the brief's fields. */
export interface Fact extends Span {
  field: string;
  value: unknown;
  refused: boolean;
  hold: Hold;
}

/** A reading, and what each part of it rests on. */
export interface Evidence extends Understood, Omit<Workings, 'mentions'> {
  nouns: Noun[];
  facts: Fact[];
}

/** Verbs that may only tell how the player feels about something. */
const FEELING = /scared|afraid|frightened|terrified|fear|hate|like|stand|allergic|lost|sợ/;

export function gatherEvidence(typed: string, asKind?: KindName): Evidence {
  const workings = readWithWorkings(typed, asKind);
  const { mentions, ...read } = workings;
  const nouns = nounsOf(read.brief, workings);
  return { ...read, nouns, facts: read.terms.flatMap((term) => factsOf(term, read.brief, workings)) };
}

/** Everyone in a brief's cast, with the field that holds them. */
export function wishesIn(brief: Brief): { field: string; wish: Wish }[] {
  return Object.entries(brief).flatMap(([field, value]) =>
    [value].flat().flatMap((wish) => (Wish.safeParse(wish).success ? [{ field, wish: wish as Wish }] : [])),
  );
}

function nounsOf(brief: Brief, workings: Workings): Noun[] {
  const { mentions, reading, terms } = workings;
  const scratch = { ...reading, notebook: new Notebook(reading.language) };
  const named = mentions.filter(({ phrase }) => !is(phrase.head, 'part'));
  const casts = new Map<Mention, Noun['cast']>();
  for (const cast of wishesIn(brief)) {
    const isHero = cast.field === 'hero';
    const source = named
      .filter(({ phrase }) => !phrase.negated && (thingOf(phrase.head) ?? cast.wish.art.id) === cast.wish.art.id)
      .filter((mention) => !casts.has(mention))
      .filter(({ phrase }) => {
        const { name } = wishFor(phrase, 'enemy', new Set(), scratch);
        return name === cast.wish.name || (isHero && terms.some((term) => is(term, 'name')));
      })
      .toSorted((a, b) => (isHero ? b.claim - a.claim : Number(b.slot !== 'open') - Number(a.slot !== 'open')))[0];
    if (source) casts.set(source, cast);
  }
  const hero = named.find((mention) => casts.get(mention)?.field === 'hero');
  // "I want to be on the wolves' side": the maker says who is played, and it was not caught.
  const isUnsettled =
    terms.some((term) => hasFrame(term, 'become') && !term.negated) && (hero?.claim ?? 0) < CLAIM.described;
  return named.map((mention) => {
    const { phrase } = mention;
    const isDescribed = phrase.head.sense.is === 'thing' && (phrase.head.sense.described ?? false);
    const isSure = !isDescribed && isSureWord(phrase.head, workings);
    // A capital in mid-sentence may make it somebody's name.
    const isDoubtful = !isSure || /\p{Ll},? \p{Lu}\p{Ll}$/u.test(reading.text.slice(0, phrase.head.start + 2));
    const hold = phrase.negated
      ? holdOfRefusal(phrase.head, terms)
      : !casts.has(mention) || isDescribed
        ? 'guessed'
        : mention === hero
          ? holdOfHero(mention, named, terms)
          : holdOfPart(mention, hero, workings);
    const cast = casts.get(mention);
    return {
      start: phrase.start,
      end: phrase.end,
      phrase,
      isSure,
      isDescribed,
      hold: hold === 'firm' && (isDoubtful || isUnsettled) && !phrase.negated ? 'stated' : hold,
      cast,
    };
  });
}

function isSureWord(word: Term, { reading: { text, tongue } }: Workings): boolean {
  if (word.sense.is !== 'thing' || word.sense.standIn || word.guessed) return false;
  // Without diacritics, and in the languages that are barely listed, one spelling is several words.
  return tongue === 'en' || isEmoji(word) || (tongue === 'vi' && bare(text) !== text);
}

/** Firm if they act, or are played, and nobody else could be the one. */
function holdOfHero(hero: Mention, mentions: readonly Mention[], terms: readonly Term[]): Hold {
  const { phrase, claim } = hero;
  const rivals = mentions.filter((other) => other !== hero && thingOf(other.phrase.head) !== thingOf(phrase.head));
  const isPerson = categoryOf(thingOf(phrase.head)) === 'person';
  if (claim < CLAIM.acts || (isPerson && isOwned(phrase))) return 'guessed';
  const hasRival = rivals.some((other) => other.claim >= claim || (isPerson && other.slot === 'open'));
  const verb = rivals.find((other) => other.phrase.start > phrase.end)?.objectOf;
  // "As" may only compare: "as many lives as a cat".
  const isPlayed = claim >= CLAIM.declared && !is(leadOf(phrase, terms), 'as');
  const isPlain = isPlayed || isDeed(verb);
  return isPlain && !hasRival ? 'firm' : 'stated';
}

/** Firm if it is called by its part, or the hero's own verb leads straight to it. */
function holdOfPart(mention: Mention, hero: Mention | undefined, { terms, mentions }: Workings): Hold {
  const { phrase, slot, objectOf: verb } = mention;
  if (phrase.words.some((word) => is(word, 'part'))) return 'firm';
  if (!['enemy', 'boss', 'pickup', 'hazard', 'friend', 'threat', 'crop', 'animal'].includes(slot)) return 'guessed';
  if (
    !verb ||
    !isDeed(verb) ||
    verb.negated ||
    (verb.implies && slot !== 'crop' && slot !== 'animal') ||
    FEELING.test(verb.phrase)
  )
    return 'stated';
  const between = terms.filter(({ start }) => start >= verb.end && start < phrase.start);
  const isDirect = between.every((term) => is(term, 'thing', 'and', ...DETERMINERS, ...ADJECTIVES));
  const isAnothers = mentions.some(
    (other) =>
      other !== hero &&
      other.phrase.end <= verb.start &&
      (other.slot === 'open' || verb.start - other.phrase.end < 8) &&
      (isLively(thingOf(other.phrase.head)) || is(other.phrase.head, 'unknown')),
  );
  return isDirect && !isAnothers ? 'firm' : 'stated';
}

/** Firm if nothing but a list, or a wish, stands between it and the "no". */
function holdOfRefusal(term: Term, terms: readonly Term[]): Hold {
  const lead = terms
    .slice(0, terms.indexOf(term))
    .findLast(
      (word) => !word.negated || is(word, 'unknown', 'filler', 'very') || (is(word, 'verb') && !hasFrame(word, 'wish')),
    );
  const isCondition = lead && /^(until|unless|if|when)$/.test(leadOf(lead, terms)?.phrase ?? '');
  return is(lead, 'not', 'instead') && !isCondition ? 'firm' : 'stated';
}

/** The word that leads up to some words, apart from their determiners. */
export function leadOf(words: Span, terms: readonly Term[]): Term | undefined {
  return terms.findLast((term) => term.end <= words.start && !is(term, ...DETERMINERS));
}

function factsOf(term: Term, brief: Brief, { terms }: Workings): Fact[] {
  return sensesOf(term).flatMap((sense) => {
    const [field, value] = fieldOf(sense, brief) ?? [];
    if (field === undefined) return [];
    const refused = (term.negated ?? false) !== ('refuses' in sense && sense.refuses === true);
    const isPlain =
      sense === term.sense && !term.guessed && !('faint' in sense && sense.faint) && sense.is !== 'modifier';
    const isLiteral = sense.is === 'quantity' || (sense.is === 'title' && findQuotes(term.text).length > 0);
    const hold = term.negated ? holdOfRefusal(term, terms) : isLiteral ? 'firm' : isPlain ? 'stated' : 'guessed';
    return [{ start: term.start, end: term.end, field, value, refused, hold }];
  });
}

function fieldOf(sense: Sense, brief: Brief): [field: string, value: unknown] | undefined {
  switch (sense.is) {
    case 'place':
    case 'season':
    case 'palette':
    case 'land':
    case 'feel':
    case 'goal':
      return [sense.is, Reflect.get(sense, sense.is)];
    case 'difficulty':
    case 'assist':
    case 'title':
      return [sense.is, brief[sense.is]];
    case 'quantity':
      return sense.unit in brief ? [sense.unit, Reflect.get(brief, sense.unit)] : undefined;
    case 'endless-lives':
      return ['lives', null];
    case 'ability':
      return ['abilities', sense.ability];
    case 'idea':
      return ['ideas', sense.idea];
    default:
      return undefined;
  }
}
