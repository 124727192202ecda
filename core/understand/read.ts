import { createRandom, type Random, seedFromText } from '../../assets-gen/random.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import type { Brief } from '../schema/brief.ts';
import { MAX_NAME_LENGTH, type Note } from '../schema/vocabulary.ts';
import { fillCast } from '../theme/cast.ts';
import { fillLook } from '../theme/look.ts';
import { markBackstory } from './backstory.ts';
import { castMentions } from './cast.ts';
import { chooseMeanings } from './choose.ts';
import type { Mention } from './clause.ts';
import { cleanText, straightenQuotes } from './clean.ts';
import { attachDescriptions } from './describe.ts';
import { readGoal } from './goal.ts';
import { guessUnknowns } from './guess.ts';
import { withoutIncidentals } from './incidentals.ts';
import { detectTongue } from './language.ts';
import { noteLeftovers } from './leftovers.ts';
import { lookUp } from './lookup.ts';
import { markNames } from './naming.ts';
import { markNegation } from './negation.ts';
import { Notebook } from './notes.ts';
import { groupPhrases, isPhrase } from './phrases.ts';
import { readPlay } from './play.ts';
import { joinQuantities } from './quantities.ts';
import { findQuotes } from './quotes.ts';
import type { Reading } from './reading.ts';
import { avoidRefusedLook, readPeace, readWithout } from './refusals.ts';
import { assignRoles } from './roles.ts';
import type { Tongue } from './sense.ts';
import { readSettings } from './settings.ts';
import { noteStrayWords, noteUnknownDeeds } from './stray-words.ts';
import { is, type Term } from './term.ts';
import { type Span, tokenise } from './tokens.ts';

export interface Understood {
  brief: Brief;
  /** Whatever was asked and is not in the brief. */
  notes: Note[];
  /** The maker's words, cleaned. */
  sentence: string;
}

/** The steps between the text and its brief. */
export interface Workings {
  reading: Reading;
  terms: readonly Term[];
  mentions: readonly Mention[];
}

/** Reads what a maker typed. Throws only for an empty or overlong sentence. */
export function readSentence(typed: string): Understood {
  const { brief, notes, sentence } = readWithWorkings(typed);
  return { brief, notes, sentence };
}

export function readWithWorkings(typed: string): Understood & Workings {
  const text = cleanText(typed);
  const { terms, tongue } = readTerms(text);
  const language = tongue === 'vi' ? 'vi' : 'en';
  const reading: Reading = { text, tongue, language, notebook: new Notebook(language) };

  const items = attachDescriptions(groupPhrases(terms, tongue));
  const { mentions: named, foesTerms } = assignRoles(items);
  const mentions = withoutIncidentals(named, reading);
  const loose = items.filter((item): item is Term => !isPhrase(item));
  const { cast, uncast } = castMentions(mentions, readPeace(terms), reading);
  const settings = readSettings(loose, reading);
  const play = readPlay(terms, foesTerms, { ...settings, ...cast }, reading);
  const asked = {
    ...settings,
    ...play,
    ...cast,
    ...readGoal(terms, mentions, cast, reading),
    ...readWithout(terms, mentions),
  };

  noteUnknownDeeds(terms, mentions, uncast, reading);
  noteLeftovers(uncast, settings.place !== undefined, reading);
  const castWords = mentions.filter((mention) => !uncast.includes(mention)).flatMap(({ phrase }) => phrase.words);

  const brief: PlatformerBrief = { kind: 'platformer', language, ...asked };
  const isBlank = Object.keys(asked).length === 0;
  noteStrayWords(terms, new Set(castWords), isBlank, reading);
  const sentence = straightenOutside(text, settings.title);
  const random = createRandom(seedFromText(sentence.toLowerCase()), 'reading');
  const isNamed = mentions.some(({ phrase }) => phrase.givenName !== undefined && phrase.givenName === cast.hero?.name);
  const name = isNamed ? undefined : loose.find((term) => is(term, 'name'));
  const honoured = avoidRefusedLook(brief, terms, random);
  return {
    brief: name ? nameHero(honoured, reading.notebook.shorten(name.text, MAX_NAME_LENGTH), random) : honoured,
    notes: reading.notebook.notes,
    sentence,
    reading,
    terms,
    mentions: named,
  };
}

/** A name that stands by no noun is the hero's: "his name is Gary". If no hero was said, one is chosen to bear it. */
function nameHero(brief: PlatformerBrief, name: string, random: Random): PlatformerBrief {
  const { hero } = fillCast(brief, fillLook(brief, random.fork('look')), random.fork('cast'));
  return { ...brief, hero: { ...hero, name } };
}

/** From text to words that each have one meaning. */
function readTerms(text: string): { terms: Term[]; tongue: Tongue } {
  const quotes = innerQuotes(text);
  const tokens = tokenise(text);
  const unquoted = tokens.filter((token) => !quotes.some(({ start, end }) => start < token.start && token.start < end));
  const tongue = detectTongue(unquoted);
  const chosen = chooseMeanings(lookUp(text, tokens, tongue), tongue);
  const joined = joinQuantities(text, markNames(text, chosen, quotes, tongue));
  return { terms: markBackstory(markNegation(guessUnknowns(joined, tongue))), tongue };
}

/** A sentence pasted with quotes around it is no title. */
function innerQuotes(text: string): Span[] {
  const quotes = findQuotes(text);
  const isWrapped = quotes[0]?.start === 0 && quotes[0].end >= text.replace(/[.!]$/, '').length;
  const isProse = (text.match(/ \p{Ll}/gu)?.length ?? 0) > 1;
  return isWrapped && isProse ? findQuotes(` ${text.slice(1, (quotes[0]?.end ?? 1) - 1)}`) : quotes;
}

function straightenOutside(text: string, title: string | undefined): string {
  return title === undefined ? straightenQuotes(text) : text.split(title).map(straightenQuotes).join(title);
}
