import { isDeepStrictEqual } from 'node:util';
import type { Brief } from '../schema/brief.ts';
import type { Belief } from '../schema/memory.ts';
import type { Art, Note } from '../schema/vocabulary.ts';
import { type Evidence, gatherEvidence, type Noun, wishesIn } from '../understand/evidence.ts';
import { categoryOf } from '../understand/nouns.ts';
import { ADJECTIVES, DETERMINERS, is, type Term, thingOf } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';
import { mapWishes, withWish } from './briefs.ts';
import { isGivenName, restyled } from './hear-character.ts';
import { relationsOf } from './kin.ts';
import { type Held, type Known, speciesOf } from './known.ts';
import { learntWords, withLearntRoles } from './learnt-words.ts';
import { ME, wordsLike } from './patterns.ts';
import type { Lesson } from './read.ts';
import { findReferences, type Reference, rewrite } from './references.ts';
import { nameKey } from './slots.ts';
import { asTyped, inPlaceOf, Speller, type StandIn, standInFor } from './spell-out.ts';
import { likedKind } from './tastes.ts';
import type { Told } from './tellings.ts';

const ALONGSIDE = wordsLike('(?:and|with|và|với|cùng) (?:an? |con )?$');

export interface Cast {
  brief: Brief;
  notes: Note[];
}

/** Reads the sentence with remembered names and learnt words spelt out, then puts their own pictures in. */
export function readCast(
  told: Told,
  plain: Evidence,
  known: Known,
): Cast & { evidence: Evidence; used: Held[]; lessons: Lesson[] } {
  const { text, language } = told;
  const speller = new Speller(
    language,
    plain.terms.flatMap((term) => thingOf(term) ?? []),
  );
  const standIns = standInsFor(told, plain, known, speller);
  const spelt = rewrite(text, standIns);
  const unkinded = spelt === text ? plain : gatherEvidence(spelt);
  const word = learntWords('kind', spelt, unkinded.terms, known).find((met) => isOpenTo(met, unkinded));
  const kind = word?.fact ?? likedKind(known, unkinded);
  const evidence =
    kind && kind.belief.value !== unkinded.brief.kind ? gatherEvidence(spelt, kind.belief.value) : unkinded;
  const roles = withLearntRoles(evidence.brief, evidence.nouns, spelt, known);
  const used: Held[] = [...(kind ? [kind] : []), ...roles.used];
  const lessons: Lesson[] = [];
  let brief = mapWishes(roles.brief, (wish) => {
    const standIn = standInFor(wish, standIns);
    used.push(...(standIn?.through ?? []));
    if (standIn) return inPlaceOf(wish, standIn);
    const noun = evidence.nouns.find(({ phrase }) => phrase.givenName === wish.name);
    if (!noun || !isGivenName(wish.name, language)) return wish;
    const { art, through, beliefs } = meet(noun, wish.art, evidence, known);
    used.push(...through);
    if (beliefs.length > 0) lessons.push({ words: text, beliefs });
    return { ...wish, art };
  });
  brief = withCompanion(brief, standIns, evidence);
  const [star] = standIns;
  // A clause that only tells of someone leaves them no part, and they are whom the game is about.
  if (
    star?.as.name &&
    !brief.hero &&
    !wishesIn(brief).some(({ wish }) => wish.name === star.wish.name) &&
    told.rest === ''
  )
    brief = { ...brief, hero: star.wish };
  const kindWord = word && spelt.slice(word.start, word.end);
  const notes = evidence.notes
    .filter(({ about }) => !kindWord || !about.includes(kindWord))
    .map((note) => ({
      ...note,
      about: asTyped(note.about, standIns, text),
      message: asTyped(note.message, standIns, text),
    }));
  return { brief, notes, evidence, used, lessons };
}

/** In "Miso and Tofu in space" the phrasebook guesses that a second creature is an enemy, which the maker's own are not. */
function withCompanion(brief: Brief, standIns: readonly StandIn[], { nouns, reading }: Evidence): Brief {
  const companion = standIns.find(({ as, through }) => {
    const noun = nouns.find(({ phrase }) => as.name !== undefined && phrase.givenName === as.name);
    const isFoe = through.some(({ belief }) => belief.type === 'link' && belief.relation === 'enemy');
    return (
      !isFoe &&
      noun?.hold === 'guessed' &&
      noun.cast?.field === 'enemies' &&
      ALONGSIDE.test(reading.text.slice(0, noun.start))
    );
  });
  const isFree = companion && brief.kind !== 'racer' && !('friend' in brief);
  return (isFree && withWish(brief, 'friend', companion.wish)) || brief;
}

function standInsFor(told: Told, plain: Evidence, known: Known, speller: Speller): StandIn[] {
  const { text, language, tellings, rest } = told;
  const [first] = tellings.flatMap(({ beliefs }) => beliefs).filter((belief) => belief.type === 'character');
  const star = first && rest === '' && known.named(first.name);
  if (star) return [speller.named({ start: 0, end: text.length, ...star })];
  const hero = plain.nouns.find(({ cast }) => cast?.field === 'hero');
  const hasOtherHero = (span: Span): boolean => hero !== undefined && !overlaps(hero, span);
  // Where the sentence says who bears a name, the phrasebook has read it. "Pirate Miso" and "giant Miso" only dress her.
  const isIntroduced = ({ start, end, character }: Reference): boolean =>
    plain.nouns.some(({ phrase: { head, givenName = '', determiners } }) => {
      const isCostume =
        head.end + 1 === start &&
        determiners.length === 0 &&
        categoryOf(character.art.id) === 'animal' &&
        categoryOf(thingOf(head)) !== 'animal';
      return is(head, 'thing') && !isCostume && nameKey(givenName) === nameKey(text.slice(start, end));
    });
  const named = findReferences({ text, language, terms: plain.terms, hasOtherHero }, known)
    .filter((reference) => !isIntroduced(reference) && !tellings.some((telling) => overlaps(telling, reference)))
    .map((reference) => withNeighbours(reference, text));
  const once = named.map((reference, at) => {
    const isRepeat = named.slice(0, at).some(({ character }) => character.name === reference.character.name);
    const standIn = speller.named(
      reference,
      is(
        plain.terms.findLast(({ end }) => end <= reference.start),
        'thing',
        'unknown',
        ...DETERMINERS,
        ...ADJECTIVES,
      ),
    );
    return isRepeat ? { ...standIn, words: standIn.as.name ?? '' } : standIn;
  });
  const meant = learntWords('picture', text, plain.terms, known).filter(
    (met) => !named.some((other) => overlaps(met, other)),
  );
  return [...once, ...meant.map((met) => speller.meant(met, text))];
}

/** The "bé" of "bé Miso", and the "'s" of "Miso's adventure". */
function withNeighbours(reference: Reference, text: string): Reference {
  const lead = wordsLike('(?:con|chú|bé|em|bạn|cô|cậu) $').exec(text.slice(0, reference.start))?.[0] ?? '';
  const ending = /^['’]s\b/.test(text.slice(reference.end)) ? 2 : 0;
  return { ...reference, start: reference.start - lead.length, end: reference.end + ending };
}

/** A learnt word chooses the kind unless it is refused, or other words name one. */
function isOpenTo(span: Span, { terms }: Evidence): boolean {
  const isAgainst = (term: Term): boolean =>
    overlaps(term, span) ? Boolean(term.negated) : is(term, 'kind') && !term.negated;
  return !terms.some(isAgainst);
}

/** Someone whom the sentence both names and describes. What it says holds for this game, and is kept if they are new or the maker's own. */
function meet(
  noun: Noun,
  read: Art,
  { terms, reading }: Evidence,
  known: Known,
): { art: Art; through: Held[]; beliefs: Belief[] } {
  const { head, givenName = '', determiners } = noun.phrase;
  const found = known.named(givenName);
  const before = found?.character;
  const isMine =
    determiners.some((term) => /^(my|our)$/.test(term.phrase)) ||
    wordsLike(`^ ?(?:${givenName.replace(/[^\p{L}\p{N} ]/gu, '.')} )?(?:của|nhà) (?:${ME})`).test(
      reading.text.slice(noun.end),
    );
  const isSame =
    before &&
    (speciesOf(before.art.id) === speciesOf(read.id) ||
      (before.art.own && (isMine || !terms.some((term) => is(term, 'a') && overlaps(term, noun)))));
  const art = isSame ? restyled(before.art, read) : read;
  const name = before?.name ?? givenName;
  const isTold = found?.through.some(({ id }) => id === undefined);
  if (isTold || !is(head, 'thing')) return { art, through: [], beliefs: [] };
  const through = isSame && !isDeepStrictEqual(art, read) ? (found?.through ?? []) : [];
  const relation = relationsOf(head.text)[0] ?? speciesOf(read.id);
  if (isMine) {
    const kept = isSame && !before.passing ? before.art : art;
    return {
      art,
      through,
      beliefs: [
        { type: 'character', name, art: kept },
        { type: 'link', of: null, relation, name },
      ],
    };
  }
  const isNew = !before || (before.passing && !isSame);
  return { art, through, beliefs: isNew ? [{ type: 'character', name, art, passing: true }] : [] };
}
