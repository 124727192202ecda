import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ART_FOLDER } from './art-folder.ts';

/** By language tag, then by thing id. Lower case; within a language no name belongs to two things. */
export type ForeignNames = Record<string, Record<string, string[]>>;

export const NAMES_FILE: string = join(ART_FOLDER, 'names.json');

/** `source` is a hash of the things that were named and the data's version, so that a bake can tell when the file is stale. */
export function readNamesFile(): { source: string; names: ForeignNames } {
  return JSON.parse(readFileSync(NAMES_FILE, 'utf8'));
}

let names: ForeignNames | undefined;

/** What Unicode CLDR calls each thing in languages other than English and Vietnamese. */
export function foreignNames(): ForeignNames {
  names ??= readNamesFile().names;
  return names;
}
