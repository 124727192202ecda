import { makeGame } from '../make.ts';
import type { mergeBackup } from './merge-backup.ts';
import { paradeOf } from './parade.ts';
import type { writeBackup } from './write-backup.ts';

export const SHELF_JOBS = {
  // Apart from the maker's own games, so that it never holds one up.
  makeExample: makeGame,
  parade: paradeOf,
  // Loaded when asked for, since no other job needs SQLite.
  writeBackup: async (...args: Parameters<typeof writeBackup>): ReturnType<typeof writeBackup> =>
    (await import('./write-backup.ts')).writeBackup(...args),
  mergeBackup: async (...args: Parameters<typeof mergeBackup>): ReturnType<typeof mergeBackup> =>
    (await import('./merge-backup.ts')).mergeBackup(...args),
};
