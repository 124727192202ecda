import type { Brief, KindName } from '../schema/brief.ts';
import type { Language } from '../schema/vocabulary.ts';
import type { Mention } from './clause.ts';
import type { Notebook } from './notes.ts';
import type { Tongue } from './sense.ts';
import type { Sign, Story } from './signs.ts';
import type { Term } from './term.ts';

/** What every late step of reading one sentence shares. */
export interface Reading {
  /** The cleaned sentence, which all spans point into. */
  text: string;
  tongue: Tongue;
  /** The language of the game and its notes. */
  language: Language;
  notebook: Notebook;
}

/** The reading of a sentence for a new game, once its kind is chosen. */
export interface GameReading extends Reading {
  kind: KindName;
  story: Story;
  /** The kind is named or well described, and does not merely stand in for another. */
  isShown: boolean;
}

/** What the reader of one kind of game makes of a sentence. */
export interface KindReading {
  brief: Brief;
  /** In the meanings that this kind gives them. */
  terms: readonly Term[];
  mentions: readonly Mention[];
}

/** How one kind of game is recognised and read. Its names are in the lexicon. */
export interface KindReader {
  signs: readonly Sign[];
  /** A score of its own, for a kind that a table of signs cannot recognise. */
  leaning?(story: Story): number;
  read(reading: GameReading): KindReading;
}
