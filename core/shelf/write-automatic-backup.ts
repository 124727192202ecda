import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { BackupFolder } from '../library/backup-folder.ts';
import { isDamaged } from '../library/damage.ts';
import { libraryFailure } from '../library/database.ts';

const KEPT = 2;

/** Copies the library as it is at this moment. A copy that is not sound never takes the place of an older one. */
export function writeAutomaticBackup(path: string): void {
  const folder = new BackupFolder(path);
  const draft = join(folder.path, `${randomUUID()}.draft`);
  using opened = new DisposableStack();
  try {
    mkdirSync(folder.path, { recursive: true });
    opened.defer(() => rmSync(draft, { force: true }));
    const library = opened.adopt(new Sqlite(path, { readonly: true }), (database) => database.close());
    library.pragma('synchronous = FULL');
    library.prepare('VACUUM INTO ?').run(draft);
    if (isDamaged(draft, 'whole')) throw new Sqlite.SqliteError('its copy is not sound', 'SQLITE_CORRUPT');
    renameSync(draft, folder.nextPath());
    folder.keepLatest(KEPT);
  } catch (error) {
    throw libraryFailure(path, error);
  }
}
