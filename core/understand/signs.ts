import type { Mention } from './clause.ts';
import { cueFinder } from './cues.ts';
import { findHero } from './hero.ts';
import { groupPhrases } from './phrases.ts';
import type { Split } from './read-terms.ts';
import { assignRoles } from './roles.ts';
import type { Phrases, Sense } from './sense.ts';
import { hasFrame, is, quote, sensesOf, type Term, thingOf } from './term.ts';
import { bare, overlaps, type Span, type Token } from './tokens.ts';

/** A sentence in the meanings that all kinds share, before its kind is known. */
export interface Story {
  words: Split;
  terms: readonly Term[];
  /** The terms that are neither refused, nor talk, nor what enemies do. */
  told: readonly Term[];
  /** The terms that name a kind of game, be it made or not. */
  names: readonly Term[];
  mentions: readonly Mention[];
  /** The picture of whoever is likeliest to be played. */
  hero: string | undefined;
  /** Where each list of phrases from `phrases` is first used. */
  found: ReadonlyMap<Phrases, Span>;
  /** The lists that are used at all, if only after a "no". */
  said: ReadonlySet<Phrases>;
}

/** Something that is true of a sentence or not. */
export type Clue = Phrases | ((story: Story) => boolean);

/** Counts for a kind of game, or against it, if all its clues hold. */
export interface Sign {
  weight: number;
  clues: readonly Clue[];
}

/** The weight of a kind's own name. No description comes near it. */
export const NAMED = 30;

export const sign = (weight: number, ...clues: Clue[]): Sign => ({ weight, clues });

const lists: Phrases[] = [];
let findPhrases: ReturnType<typeof cueFinder<Phrases>> | undefined;

/** A clue that holds if the sentence has one of these phrases. All such lists are searched for in one pass. */
export function phrases(en: string, vi: string, abroad?: string): Phrases {
  const list = { en, vi, abroad };
  lists.push(list);
  findPhrases = undefined;
  return list;
}

export function storyOf(words: Split, terms: readonly Term[]): Story {
  const { mentions, foesTerms } = assignRoles(groupPhrases(terms, words.tongue));
  const cast = mentions.filter(({ phrase }) => !phrase.negated && !phrase.head.talk && is(phrase.head, 'thing'));
  const refused = terms.filter((term) => term.negated && !is(term, 'unknown'));
  const quoted = terms.filter((term) => is(term, 'title', 'name', 'famous'));
  findPhrases ??= cueFinder(lists.map((list) => ({ ...list, label: list })));
  const said = findPhrases(respelt(words, terms), words.tongue).filter(
    (cue) => !quoted.some((term) => overlaps(term, cue)) && !(words.tongue === 'vi' && isOtherWord(cue, words, terms)),
  );
  const cues = said.filter((cue) => !refused.some((term) => overlaps(term, cue)));
  return {
    words,
    terms,
    told: terms.filter((term, at) => !term.negated && !term.talk && !foesTerms.has(term) && !isSuffered(terms, at)),
    names: terms.filter((term) => sensesOf(term).some((sense) => sense.is === 'kind' || sense.is === 'other-kind')),
    mentions: cast,
    hero: thingOf(findHero(cast)?.phrase.head),
    found: new Map(cues.toReversed().map((cue) => [cue.label, cue])),
    said: new Set(said.map(({ label }) => label)),
  };
}

/** "Viên gạch" is listed whole, and is a brick all the same. */
const COUNTED = /^(quả|trái|viên|con|cái|cục|khối|hòn) \S+$/;

/** A lone syllable may be half of a noun, as trụ is of vũ trụ, or without its accent a commoner word, as trồng and rụng are. */
function isOtherWord(cue: Span, { text }: Split, terms: readonly Term[]): boolean {
  const syllable = quote(text, cue);
  const term = syllable.includes(' ') ? undefined : terms.find((one) => overlaps(one, cue));
  if (COUNTED.test(term?.phrase ?? '')) return false;
  if (term?.text !== syllable) return is(term, 'thing', 'place', 'not', 'link') || hasFrame(term, 'wish');
  return bare(syllable) === syllable && (is(term, 'in', 'not', 'link', 'filler', 'place') || hasFrame(term, 'wish'));
}

/** The tokens, with the typos that the lookup mended. */
function respelt({ tokens, tongue }: Split, terms: readonly Term[]): Token[] {
  const mended = new Map(terms.flatMap((term) => (term.guessed && tongue === 'en' ? [[term.start, term.phrase]] : [])));
  return tokens.map((token) => {
    const key = mended.get(token.start);
    return key === undefined || key.includes(' ') ? token : { ...token, key };
  });
}

/** "Monkeys throw coconuts at you", "bị khỉ ném dừa". */
function isSuffered(terms: readonly Term[], at: number): boolean {
  if (!hasFrame(terms[at], 'fight')) return false;
  const after = terms.slice(at + 1, at + 5);
  return (
    terms.slice(Math.max(0, at - 4), at).some((term) => hasFrame(term, 'suffer')) ||
    after.some((term, index) => term.phrase === 'at' && is(after[index + 1], 'player'))
  );
}

export function holds(clues: readonly Clue[], story: Story): boolean {
  return clues.every((clue) => (typeof clue === 'function' ? clue(story) : story.found.has(clue)));
}

export const either =
  (...clues: Clue[]): Clue =>
  (story) =>
    clues.some((clue) => holds([clue], story));

/** For hints that each prove little. */
export const several =
  (least: number, ...clues: Clue[]): Clue =>
  (story) =>
    clues.filter((clue) => holds([clue], story)).length >= least;

export const not =
  (clue: Clue): Clue =>
  (story) =>
    !holds([clue], story);

/** For phrases that are as telling after a "no": "never stops", "don't hit your tail". */
export const evenRefused =
  (list: Phrases): Clue =>
  ({ said }) =>
    said.has(list);

/** A word that the maker means is listed so, in whichever language and spelling it was typed. */
export const uses =
  (listed: RegExp): Clue =>
  ({ told }) =>
    told.some(({ phrase }) => listed.test(phrase));

export const means =
  (test: (sense: Sense) => boolean): Clue =>
  ({ told }) =>
    told.some((term) => sensesOf(term).some(test));

export const heroIs =
  (pictures: RegExp): Clue =>
  ({ hero }) =>
    pictures.test(hero ?? '');

export const SHOOTS: Clue = means((sense) => sense.is === 'ability' && sense.ability === 'shoot' && !sense.kin);
export const ARMED: Clue = means(
  (sense) => sense.is === 'ability' && ['shoot', 'sword', 'bomb'].includes(sense.ability) && !sense.refuses,
);
export const FIGHTS: Clue = either(ARMED, ({ told }) => told.some((term) => hasFrame(term, 'fight')));
/** Not just chasing off, or bumping into. */
export const SLAYS: Clue = either(ARMED, ({ told }) =>
  told.some(
    (term) =>
      hasFrame(term, 'fight') &&
      /^(fight|battl|kill|slay|defeat|destroy|đánh|chiến|diệt|tiêu|giết|combat|lucha|kämpf)/.test(term.phrase),
  ),
);
export const GATHERS: Clue = ({ mentions }) => mentions.some(({ slot }) => slot === 'pickup');
export const DODGES: Clue = ({ told }) => told.some((term) => hasFrame(term, 'avoid'));
export const WONT_SHOOT: Clue = ({ terms }) =>
  terms.some((term) =>
    sensesOf(term).some(
      (sense) =>
        sense.is === 'ability' && sense.ability === 'shoot' && Boolean(term.negated) !== Boolean(sense.refuses),
    ),
  );
