import { bare, type Span } from '../tokens.ts';
import { BREAKS, is, type Word } from './cue.ts';

/** Matches whole words, as they are spelt or with no diacritics at all. */
export function wholeWords(source: string, flags = ''): RegExp {
  const tight = source.replace(/\s*\n\s*/g, '');
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${tight}|${bare(tight)})(?![\\p{L}\\p{N}])`, `iu${flags}`);
}

export function spanOf({ index, 0: typed }: RegExpExecArray): Span {
  return { start: index, end: index + typed.length };
}

/** The runs of words between joining words and marks, each of which is a run of its own. */
export function piecesOf(words: readonly Word[]): Word[][] {
  const pieces: Word[][] = [[]];
  for (const word of words) {
    if (is(word, ...BREAKS)) pieces.push([word], []);
    else pieces.at(-1)?.push(word);
  }
  return pieces.filter((piece) => piece.length > 0);
}
