import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BackupFolder, timeName } from '../library/backup-folder.ts';
import { clearSuspicion, isDamaged } from '../library/damage.ts';
import { libraryFailure } from '../library/database.ts';
import { LIBRARY_FILE, Library } from '../library/library.ts';
import { Store } from '../library/store.ts';
import { Tenancy } from '../library/tenancy.ts';
import { mergeMemory } from '../memory/merge-memory.ts';
import { readStored } from '../read-stored.ts';
import { Recovery } from '../schema/recovery.ts';
import { copyPictures } from './merge-backup.ts';
import { type GameRow, mergeGame } from './merge-game.ts';

const SETTING = 'recovery';

export interface OpenedLibrary {
  library: Library;
  /** To be ended once the library is closed. */
  tenancy: Tenancy;
  /** Set if it was damaged, and was restored just now. */
  recovery: Recovery | undefined;
}

/** Opens the library in `home`. A damaged one is kept aside, and the latest automatic backup takes its place. */
export function openLibrary(home: string): OpenedLibrary {
  const path = join(home, LIBRARY_FILE);
  let tenancy: Tenancy | undefined;
  try {
    tenancy = new Tenancy(home);
    const needsRestoring = (): boolean => new BackupFolder(path).backups().length > 0 && isDamaged(path);
    // Asked again when alone, since another program may have restored it meanwhile.
    const recovery = needsRestoring() ? tenancy.alone(() => (needsRestoring() ? recover(path) : undefined)) : undefined;
    return { library: new Library(home), tenancy, recovery };
  } catch (error) {
    tenancy?.end();
    throw libraryFailure(path, error);
  }
}

/** The last recovery, until a window has shown it: the program that made it may have had nobody to tell. */
export function untoldRecovery(library: Library): Recovery | undefined {
  return readStored(Recovery, () => library.setting(SETTING));
}

export function markRecoveryTold(library: Library): void {
  library.store.run('DELETE FROM settings WHERE name = ?', SETTING);
}

/** The damaged file stays where it is until its replacement is whole, so this can be cut short at any point. */
function recover(path: string): Recovery | undefined {
  const backup = new BackupFolder(path).backups().find((each) => !isDamaged(each.path, 'whole'));
  if (!backup) return undefined;
  const scratch = join(dirname(path), '.playseed-recovering');
  const [draft, wreck] = [join(scratch, LIBRARY_FILE), join(scratch, 'wreck')];
  const keptAt = join(dirname(path), 'damaged', timeName(Date.now()), LIBRARY_FILE);
  rmSync(scratch, { recursive: true, force: true });
  try {
    copyWithLog(backup.path, draft);
    copyWithLog(path, wreck);
    const library = new Library(scratch);
    let recovery: Recovery;
    try {
      recovery = { backupAt: new Date(backup.madeAt).toISOString(), keptAt, rescued: rescue(library, wreck) };
      library.keepSetting(SETTING, JSON.stringify(recovery));
    } finally {
      library.close();
    }
    rmSync(wreck);
    copyWithLog(path, keptAt);
    for (const ending of ['-wal', '-shm']) rmSync(path + ending, { force: true });
    renameSync(draft, path);
    clearSuspicion(path);
    return recovery;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function copyWithLog(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to);
  if (existsSync(`${from}-wal`)) copyFileSync(`${from}-wal`, `${to}-wal`);
}

/** Adds whatever can still be read of the work since the backup. Returns how many games are new or gained by it. */
function rescue(library: Library, path: string): number {
  const wreck = orNothing(() => new Store(path));
  if (!wreck) return 0;
  const games = orNothing(() => wreck.all<GameRow>('SELECT * FROM games NOT INDEXED ORDER BY recency')) ?? [];
  const fates = games.map((game) => orNothing(() => mergeGame(library, wreck, game)));
  orNothing(() => copyPictures(library.store, wreck));
  orNothing(() => mergeMemory(library.store, wreck));
  wreck.close();
  return fates.filter((fate) => fate === 'added' || fate === 'updated').length;
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
