import { seedFromText } from '../assets-gen/random.ts';
import { assemble } from './assemble/assemble.ts';
import type { Brief } from './schema/brief.ts';
import type { Game } from './schema/game.ts';
import type { Note } from './schema/vocabulary.ts';
import { readSentence } from './understand/read.ts';

export interface Made {
  game: Game;
  brief: Brief;
  notes: Note[];
  readBy: 'phrasebook';
  /** The maker's words, cleaned. */
  sentence: string;
}

/** Without a seed, the same sentence gives the same game. */
export function makeGame(text: string, seed?: number): Made {
  const { brief, notes, sentence } = readSentence(text);
  const assembled = assemble(brief, seed ?? seedFromText(sentence.toLowerCase()));
  return { game: assembled.game, brief, notes: [...notes, ...assembled.notes], readBy: 'phrasebook', sentence };
}
