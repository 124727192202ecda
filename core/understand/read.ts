import type { Brief } from '../schema/brief.ts';
import { MAX_NAME_LENGTH, type Note } from '../schema/vocabulary.ts';
import { castMentions } from './cast.ts';
import { chooseMeanings } from './choose.ts';
import { cleanText, straightenQuotes } from './clean.ts';
import { attachDescriptions } from './describe.ts';
import { guessUnknowns } from './guess.ts';
import { detectTongue } from './language.ts';
import { noteLeftovers, noteStrayClauses } from './leftovers.ts';
import { lookUp } from './lookup.ts';
import { markNames } from './naming.ts';
import { markNegation } from './negation.ts';
import { Notebook } from './notes.ts';
import { groupPhrases, isPhrase } from './phrases.ts';
import { findQuotes } from './quotes.ts';
import type { Reading } from './reading.ts';
import { honourRefusals, readPeace } from './refusals.ts';
import { assignRoles } from './roles.ts';
import type { Tongue } from './sense.ts';
import { readSettings } from './settings.ts';
import { is, type Term } from './term.ts';
import { type Span, tokenise } from './tokens.ts';

export interface Understood {
  brief: Brief;
  /** Whatever was asked and is not in the brief. */
  notes: Note[];
  /** The maker's words, cleaned. */
  sentence: string;
}

/** Reads what a maker typed. Throws only for an empty or overlong sentence. */
export function readSentence(typed: string): Understood {
  const text = cleanText(typed);
  const { terms, tongue } = readTerms(text);
  const language = tongue === 'vi' ? 'vi' : 'en';
  const reading: Reading = { text, tongue, language, notebook: new Notebook(language) };

  const items = attachDescriptions(groupPhrases(terms, tongue));
  const { mentions, foesVerbs } = assignRoles(items);
  const loose = items.filter((item): item is Term => !isPhrase(item));
  const { cast, uncast, refused } = castMentions(mentions, reading);
  const settings = readSettings(loose, foesVerbs, reading);

  const name = loose.find((term) => is(term, 'name'));
  if (name && cast.hero) cast.hero.name = reading.notebook.shorten(name.text, MAX_NAME_LENGTH);
  else if (name) reading.notebook.notUnderstood(name.text);
  noteLeftovers(mentions, uncast, settings.place !== undefined, reading);
  const castWords = mentions.filter((mention) => !uncast.includes(mention)).flatMap(({ phrase }) => phrase.words);
  noteStrayClauses(terms, new Set(castWords), reading);

  const brief: Brief = { kind: 'platformer', language, ...settings, ...readPeace(terms), ...cast };
  const sentence = straightenOutside(text, settings.title);
  return { brief: honourRefusals(brief, refused, terms, sentence), notes: reading.notebook.notes, sentence };
}

/** From text to words that each have one meaning. */
function readTerms(text: string): { terms: Term[]; tongue: Tongue } {
  const quotes = innerQuotes(text);
  const tokens = tokenise(text);
  const unquoted = tokens.filter((token) => !quotes.some(({ start, end }) => start < token.start && token.start < end));
  const tongue = detectTongue(unquoted);
  const chosen = chooseMeanings(lookUp(text, tokens, tongue), tongue);
  return { terms: markNegation(guessUnknowns(markNames(text, chosen, quotes, tongue), tongue)), tongue };
}

/** A sentence pasted with quotes around it is no title. */
function innerQuotes(text: string): Span[] {
  const quotes = findQuotes(text);
  const isWrapped = quotes[0]?.start === 0 && quotes[0].end >= text.replace(/[.!]$/, '').length;
  return isWrapped ? findQuotes(` ${text.slice(1, (quotes[0]?.end ?? 1) - 1)}`) : quotes;
}

function straightenOutside(text: string, title: string | undefined): string {
  return title === undefined ? straightenQuotes(text) : text.split(title).map(straightenQuotes).join(title);
}
