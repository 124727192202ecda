import { readFarm } from '../kinds/farm/read/read.ts';
import { farmTermsOf } from '../kinds/farm/read/recognise.ts';
import type { Brief } from '../schema/brief.ts';
import type { Note } from '../schema/vocabulary.ts';
import type { Mention } from './clause.ts';
import { cleanText, straightenOutside } from './clean.ts';
import { Notebook } from './notes.ts';
import { readPlatformer } from './read-platformer.ts';
import { readTerms, split } from './read-terms.ts';
import type { Reading } from './reading.ts';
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

export function readWithWorkings(typed: string): Understood & Workings {
  const text = cleanText(typed);
  const words = split(text);
  const { tongue } = words;
  const language = tongue === 'vi' ? 'vi' : 'en';
  const farmTerms = farmTermsOf(words);
  const terms = farmTerms ?? readTerms(words);
  const notebook = new Notebook(language, farmTerms ? 'farm' : 'platformer');
  const reading: Reading = { text, tongue, language, notebook };
  const { brief, mentions } = (farmTerms ? readFarm : readPlatformer)(terms, reading);
  return { brief, notes: notebook.notes, sentence: straightenOutside(text, brief.title), reading, terms, mentions };
}
