import { readNames } from './tables/read-table.ts';
import { RELATED_CREATURES } from './tables/related-creatures.ts';
import { RELATED_OBJECTS } from './tables/related-objects.ts';
import type { Names } from './types.ts';

/** Reads `nearest thing < English names | Vietnamese names`. */
function readRow(row: string): { names: Names; nearest: string } {
  const [nearest = '', english = '', vietnamese = ''] = row.split(/ [<|] /);
  return { names: readNames(english, vietnamese), nearest };
}

/** Words that have no picture of their own, each with the id of the thing that looks most like it. */
export const RELATIVES: { names: Names; nearest: string }[] = [RELATED_CREATURES, RELATED_OBJECTS].flatMap((table) =>
  table.trim().split('\n').map(readRow),
);
