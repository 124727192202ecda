import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PlayseedError } from '../core/errors.ts';
import { allowsOurKinds, fallbackMissesOf, missesOf, type Row, type Summary } from './understanding-grade.ts';

export interface Graded {
  row: Row;
  misses: string[];
  hasNote: boolean;
}

export interface Share {
  right: number;
  of: number;
}

/** For each set of sentences, the least percentage of each measure that has a floor. */
export const FLOORS: Record<string, Record<string, number>> = JSON.parse(
  readFileSync(new URL('floors.json', import.meta.url), 'utf8'),
);

export function grade(row: Row, summary: Summary): Graded {
  const misses = (allowsOurKinds(row) ? missesOf : fallbackMissesOf)(row.expect, summary);
  return { row, misses, hasNote: summary.notes.length > 0 };
}

export function isRight({ misses }: Graded): boolean {
  return misses.length === 0;
}

/** Every measure of a set that has any rows. With `byLabel`, "fully right" is also given for each language and tag. */
export function measuresOf(graded: readonly Graded[], byLabel: boolean): Map<string, Share> {
  const share = (rows: readonly Graded[], holds = isRight): Share => ({
    right: rows.filter(holds).length,
    of: rows.length,
  });
  const own = graded.filter(({ row }) => allowsOurKinds(row));
  const others = graded.filter(({ row }) => !allowsOurKinds(row));
  const labelled = (kind: string, labelsOf: (row: Row) => string[]): [string, Share][] =>
    [...new Set(byLabel ? own.flatMap(({ row }) => labelsOf(row)) : [])]
      .sort()
      .map((label) => [`${kind} ${label}`, share(own.filter(({ row }) => labelsOf(row).includes(label)))]);
  const measures: [string, Share][] = [
    ['fully right', share(own)],
    [
      'no needless note',
      share(
        own.filter(({ row }) => row.expect.note !== true),
        ({ hasNote }) => !hasNote,
      ),
    ],
    ['other kinds, cast and look read', share(others)],
    ['other kinds, with a note', share(others, ({ hasNote }) => hasNote)],
    ...labelled('language', ({ lang }) => [lang]),
    ...labelled('tag', ({ tags }) => tags),
  ];
  return new Map(measures.filter(([, { of }]) => of > 0));
}

export function inWords({ right, of }: Share): string {
  return `${right}/${of} (${of > 0 ? Math.round((100 * right) / of) : 0}%)`;
}

/** Without `isOpen` only the totals are printed, as a sealed set needs. */
export function report(heading: string, graded: readonly Graded[], isOpen = true): void {
  console.log(`\n${heading}`);
  for (const [measure, share] of measuresOf(graded, isOpen)) console.log(`  ${measure.padEnd(34)} ${inWords(share)}`);
  if (isOpen) listMisses('MISS', graded);
}

export function listMisses(label: string, graded: readonly Graded[]): void {
  for (const { row, misses } of graded.filter((one) => !isRight(one)))
    console.log(`  ${label} ${row.text}\n${misses.map((miss) => `       wanted ${miss}`).join('\n')}`);
}

/** Each measure that is under its floor, in words. A floor with nothing measured counts too. */
export function belowFloors(floors: Record<string, number>, measures: ReadonlyMap<string, Share>): string[] {
  return Object.entries(floors).flatMap(([measure, floor]) => {
    const share = measures.get(measure) ?? { right: 0, of: 0 };
    return share.of > 0 && 100 * share.right >= floor * share.of
      ? []
      : `${measure}: ${inWords(share)}, floor ${floor}%`;
  });
}

/** The sets that `--set` named, or else all that have floors. */
export function chosenSets(named: string[] | undefined, floors: object): string[] {
  const known = Object.keys(floors);
  const unknown = named?.find((set) => !known.includes(set));
  if (unknown) throw new PlayseedError('bad-input', `"${unknown}" is not one of: ${known.join(', ')}.`);
  return named ?? known;
}

/** npm moves to the checkout before it runs a script. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '', path);
}

/** Ends an eval: `evaluate` resolves to the measures that are below their floors. */
export async function reportFloors(evaluate: () => Promise<string[]>): Promise<void> {
  try {
    const worse = await evaluate();
    console.log(worse.length > 0 ? `\nBelow the floors:\n  ${worse.join('\n  ')}` : '\nNothing is below its floor.');
    process.exitCode = worse.length > 0 ? 1 : 0;
  } catch (error) {
    // Ours, the file system's and the argument parser's all have a code and a plain message.
    if (!(error instanceof Error && 'code' in error)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
