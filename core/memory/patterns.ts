import { bare } from '../understand/tokens.ts';

/** Lets each Vietnamese letter of a pattern be typed without its diacritics. */
export function eitherSpelling(source: string): string {
  return source.replace(/\[.*?\]|[à-ỹ]/g, (letter) =>
    letter.length > 1 || bare(letter) === letter ? letter : `[${letter}${bare(letter)}]`,
  );
}

/** Matches whole words in any case, with or without diacritics. */
export function wordsLike(source: string, flags = ''): RegExp {
  return new RegExp(
    String.raw`(?<![\p{L}\p{N}](?=[\p{L}\p{N}]))(?:${eitherSpelling(source)})(?<![\p{L}\p{N}](?=[\p{L}\p{N}]))`,
    `iu${flags}`,
  );
}

/** What a Vietnamese maker calls themselves. */
export const ME = 'tôi|mình|tớ|tui|em|con|cháu';
