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

/** The words on either side of one, as far as the nearest joining word or mark. */
export function around(words: readonly Word[], at: number): { before: Word[]; after: Word[] } {
  const from = words.findLastIndex((word, index) => index < at && is(word, ...BREAKS)) + 1;
  const to = words.findIndex((word, index) => index > at && is(word, ...BREAKS));
  return { before: words.slice(from, at), after: words.slice(at + 1, to < 0 ? undefined : to) };
}
