import { seedFromText } from '../assets-gen/random.ts';
import { assemble } from './assemble/assemble.ts';
import type { Game } from './schema/game.ts';
import { readSentence, type Understood } from './understand/read.ts';

export interface Read extends Understood {
  readBy: 'phrasebook' | 'model';
  /** The facts that the model had as examples. */
  examples?: number[];
}

export interface Made extends Read {
  game: Game;
}

/** Without a seed, the same sentence gives the same game. */
export function makeGame(text: string, seed?: number): Made {
  return makeFromReading({ ...readSentence(text), readBy: 'phrasebook' }, seed);
}

/** For a reading that is already at hand, such as `reread` gives. */
export function makeFromReading({ brief, notes, sentence, readBy }: Read, seed?: number): Made {
  const assembled = assemble(brief, seed ?? seedFromText(sentence.toLowerCase()));
  return { game: assembled.game, brief, notes: [...notes, ...assembled.notes], readBy, sentence };
}
