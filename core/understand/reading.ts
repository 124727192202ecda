import type { Brief } from '../schema/brief.ts';
import type { Language } from '../schema/vocabulary.ts';
import type { Mention } from './clause.ts';
import type { Notebook } from './notes.ts';
import type { Tongue } from './sense.ts';

/** What every late step of reading one sentence shares. */
export interface Reading {
  /** The cleaned sentence, which all spans point into. */
  text: string;
  tongue: Tongue;
  /** The language of the game and its notes. */
  language: Language;
  notebook: Notebook;
}

/** What the reader of one kind of game makes of a sentence. */
export interface KindReading {
  brief: Brief;
  mentions: readonly Mention[];
}
