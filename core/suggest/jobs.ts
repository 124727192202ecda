import { paintPortrait } from '../pack/poster.ts';
import type { Art } from '../schema/vocabulary.ts';
import { suggest } from './suggestions.ts';
import { surpriseChange } from './surprise-change.ts';
import { surpriseSentence } from './surprise-game.ts';

/** In base64. A request for each picture would cost more than painting it. */
function portraits(arts: Art[]): string[] {
  return arts.map((art) => Buffer.from(paintPortrait(art)).toString('base64'));
}

export const SUGGESTION_JOBS = { portraits, suggest, surpriseChange, surpriseSentence };
