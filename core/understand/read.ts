import type { Brief, KindName } from '../schema/brief.ts';
import type { Note } from '../schema/vocabulary.ts';
import { chooseKind, isShown, READERS } from './choose-kind.ts';
import type { Mention } from './clause.ts';
import { cleanText, straightenOutside } from './clean.ts';
import { noteOwners } from './leftovers.ts';
import { Notebook } from './notes.ts';
import { readTerms, split } from './read-terms.ts';
import type { GameReading, Reading } from './reading.ts';
import { storyOf } from './signs.ts';
import type { Term } from './term.ts';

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

/** With `asKind`, the words are read as that kind whatever they show. */
export function readWithWorkings(typed: string, asKind?: KindName): Understood & Workings {
  const text = cleanText(typed);
  const words = split(text);
  const { tongue } = words;
  const language = tongue === 'vi' ? 'vi' : 'en';
  const story = storyOf(words, readTerms(words));
  const kind = asKind ?? chooseKind(story);
  const notebook = new Notebook(language, kind);
  const reading: GameReading = { text, tongue, language, notebook, kind, story, isShown: isShown(kind, story) };
  const { brief, terms, mentions } = READERS[kind].read(reading);
  noteOwners(mentions, reading);
  return { brief, notes: notebook.notes, sentence: straightenOutside(text, brief.title), reading, terms, mentions };
}
