import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findThing } from '../assets-gen/sprites/catalogue.ts';
import { readSentence } from '../core/understand/read.ts';

export const NOUNS_FILE: string = join(import.meta.dirname, 'nouns.txt');
/** The share of nouns that must get their own picture. */
export const FLOOR = 0.9;

export interface Outcome {
  noun: string;
  /** The id of the hero's picture, if the noun got one at all. */
  picture?: string;
  own: boolean;
}

/** One noun a line; `#` starts a comment. */
export function readNouns(path: string): string[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

const letters = (text: string): string => text.toLowerCase().replace(/[\s-]/g, '');

/**
 * A picture is a noun's own if no note calls it a stand-in and the noun is one of its names. The second test keeps a
 * typo's correction, or a match on half of "gummy worm", from counting.
 */
export function tryNoun(noun: string): Outcome {
  const { brief, notes } = readSentence(`a platformer where you play as a ${noun}`);
  const picture = brief.hero?.art.id;
  const names = findThing(picture ?? '')?.names.en ?? [];
  const isNamed = names.some((name) => ['', 's', 'es'].some((ending) => letters(name) + ending === letters(noun)));
  return { noun, picture, own: isNamed && !notes.some(({ code }) => code === 'stand-in') };
}
