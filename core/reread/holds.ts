/** Where the phrasebook is firm by grammar alone, words that it had no use for may still change the sense. */

import { type Evidence, type Fact, leadOf, type Noun } from '../understand/evidence.ts';
import { isLively } from '../understand/nouns.ts';
import { findQuotes } from '../understand/quotes.ts';
import { hasFrame, is, quote, thingOf } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import type { Claim, Claims } from './claims.ts';
import { clausesWithout } from './clauses.ts';
import type { Field } from './fields.ts';
import { openWords } from './open-words.ts';
import { covers } from './spans.ts';

type Doubt = (noun: Noun, claims: Claims, evidence: Evidence) => boolean;

const DOUBTS: readonly Doubt[] = [isName, isSimile, isPartOfMore, isTakenBack, isOnTheOtherSide];

/** The evidence, with each hold as it stands against this reply. */
export function weighHolds(evidence: Evidence, claims: Claims): Evidence {
  const { nouns, facts, reading } = evidence;
  const isDoubtful = (noun: Noun): boolean =>
    noun.cast !== undefined && noun.hold === 'firm' && DOUBTS.some((doubt) => doubt(noun, claims, evidence));
  const isQuotedTitle = (fact: Fact): boolean =>
    fact.field === 'title' && findQuotes(quote(reading.text, fact)).length > 0;
  return {
    ...evidence,
    nouns: nouns.map((noun) => (isDoubtful(noun) ? { ...noun, hold: 'stated' } : noun)),
    facts: facts.map((fact) => (isQuotedTitle(fact) ? { ...fact, hold: 'firm' } : fact)),
  };
}

/** At the start of a sentence, only a reader can tell Pip from a pip. */
function isName({ phrase: { head, determiners } }: Noun, { cast }: Claims): boolean {
  return (
    determiners.length === 0 &&
    /^\p{Lu}/u.test(head.text) &&
    cast.some(({ name }) => name?.split(' ').includes(head.text))
  );
}

/** "Like eating candy" only compares. */
function isSimile(noun: Noun, _: Claims, { terms }: Evidence): boolean {
  return is(leadOf(leadOf(noun, terms) ?? noun, terms), 'like');
}

/** A quote about something else leads up to it: "I drive a bus and collect tickets". */
function isPartOfMore(noun: Noun, { cast, values, aside }: Claims, evidence: Evidence): boolean {
  return (
    !cast.some((claim) => overlaps(claim, noun) && means(claim, noun)) &&
    [...cast, ...values, ...aside].some(
      (words) => covers(words, noun.phrase.head) && openWords(words, evidence).some(({ end }) => end <= noun.start),
    )
  );
}

/** "He fights rats. Actually, scrap the rats". */
function isTakenBack(noun: Noun, { refused }: Claims, evidence: Evidence): boolean {
  const later = clausesWithout([noun], evidence).filter(({ start }) => start >= noun.end);
  return refused.some((claim) => means(claim, noun) && later.some((clause) => overlaps(clause, claim)));
}

/** "A hawk catches chicks" says only by custom who is played. Another clause may choose someone else that is named. */
function isOnTheOtherSide(noun: Noun, { cast }: Claims, evidence: Evidence): boolean {
  const { nouns, facts, terms } = evidence;
  const claim = cast.find(({ field }) => field.part === 'hero');
  const hero = nouns.find((one) => one.cast?.field === 'hero');
  if (!claim || (hero && means(claim, hero)) || (noun !== hero && !means(claim, noun))) return false;
  const lead = hero && leadOf(hero, terms);
  const other = nouns.find((one) => means(claim, one) && isLively(thingOf(one.phrase.head)));
  if (!other || hasFrame(lead, 'become', 'be') || is(lead, 'as')) return false;
  if (hero && other.hold === 'guessed' && other.end <= hero.start) return true;
  const said = [...nouns.filter((one) => one.cast && one.isSure && one.hold !== 'guessed'), ...facts];
  return clausesWithout(said, evidence).some((clause) => openWords(clause, evidence).length > 0);
}

function means({ picture }: Claim<Field | undefined>, { phrase }: Noun): boolean {
  return picture !== undefined && picture.art.id === thingOf(phrase.head);
}
