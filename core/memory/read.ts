import { isDeepStrictEqual } from 'node:util';
import { type Made, makeFromReading, type Read } from '../make.ts';
import type { Belief, Taste } from '../schema/memory.ts';
import type { Note } from '../schema/vocabulary.ts';
import { gatherEvidence, wishesIn } from '../understand/evidence.ts';
import { readSentence } from '../understand/read.ts';
import { mergeBriefs, withWish } from './briefs.ts';
import { type Held, Known } from './known.ts';
import { type Cast, readCast } from './read-cast.ts';
import { nameKey } from './slots.ts';
import { withTastes } from './tastes.ts';
import { hearTellings, type Told } from './tellings.ts';

/** What some words teach, or take back. */
export interface Lesson {
  words: string;
  beliefs: Belief[];
  retracted?: Taste[];
}

/** What memory gave to a reading, and is to take from it. */
export interface Exchange {
  used: number[];
  lessons: Lesson[];
}

export function idsOf(facts: readonly Held[]): number[] {
  return [...new Set(facts.flatMap(({ id }) => id ?? []))];
}

/** Pure. A reading that is handed in, such as a model's, is of the words without their tellings. */
export function makeRemembering(
  asked: string | Read,
  seed: number | undefined,
  facts: readonly Held[],
): Made & Exchange {
  const { used, lessons, ...read } = readRemembering(asked, facts);
  return { ...makeFromReading(read, seed), used, lessons };
}

export function readRemembering(asked: string | Read, facts: readonly Held[]): Read & Exchange {
  if (typeof asked !== 'string' && asked.sentence.trim() === '') return { ...asked, used: [], lessons: [] };
  const known = new Known(facts);
  const told = hearTellings(typeof asked === 'string' ? asked : asked.sentence, known, 'liking');
  const plain = gatherEvidence(told.text);
  const { evidence, used, lessons, ...cast } = readCast(told, plain, known);
  const read = typeof asked === 'string' ? cast : withReading(asked, cast, told, known);
  const isRetraction = told.rest === '' && told.tellings.every(({ beliefs }) => beliefs.length === 0);
  const tasted = withTastes(read.brief, isRetraction ? [] : evidence.terms, known, plain.sentence);
  return {
    brief: tasted.brief,
    notes: told.rest === '' ? [] : read.notes,
    sentence: plain.sentence,
    readBy: typeof asked === 'string' ? 'phrasebook' : asked.readBy,
    used: [
      ...idsOf([...used, ...tasted.used]),
      ...((typeof asked !== 'string' && asked.readBy === 'model' && asked.examples) || []),
    ],
    lessons: [...told.tellings, ...lessons],
  };
}

/** Another reader's changes stand, but for whom memory cast: that reader was not told who they are. */
function withReading(theirs: Read, ours: Cast, { rest }: Told, known: Known): Cast {
  if (rest === '') return ours;
  const base = readSentence(rest);
  if (isDeepStrictEqual([base.brief, base.notes], [ours.brief, ours.notes])) return theirs;
  if (isDeepStrictEqual([base.brief, base.notes], [theirs.brief, theirs.notes])) return ours;
  const isInBase = (cast: unknown): boolean => wishesIn(base.brief).some((other) => isDeepStrictEqual(other, cast));
  const remembered = wishesIn(ours.brief).filter((cast) => !isInBase(cast) || known.named(cast.wish.name));
  const brief = remembered.reduce(
    (merged, { field, wish }) => withWish(merged, field, wish) ?? merged,
    mergeBriefs(base.brief, ours.brief, theirs.brief),
  );
  const has = (notes: Note[], note: Note): boolean => notes.some(({ message }) => message === note.message);
  const isOfRemembered = ({ about }: Note): boolean =>
    remembered.some(({ wish }) => nameKey(about).includes(nameKey(wish.name)));
  return {
    brief,
    notes: [
      ...ours.notes.filter((note) => has(theirs.notes, note) || !has(base.notes, note)),
      ...theirs.notes.filter((note) => !has(base.notes, note) && !isOfRemembered(note)),
    ],
  };
}
