import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { PlayseedError } from '../errors.ts';
import { isDamage, markSuspect } from './damage.ts';
import { MIGRATIONS } from './migrations.ts';

const BUSY_TIMEOUT_MS = 5000;
const WAL_ATTEMPTS = 100;
const WAL_PAUSE_MS = 20;

/** Opens or creates the library's file and brings it to today's format. */
export function openDatabase(path: string): Database {
  let database: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    database = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
    // Before anything is written, so that a newer library is left as it was.
    const format = knownFormat(database);
    enterWalMode(database);
    database.pragma('synchronous = NORMAL');
    database.pragma('foreign_keys = ON');
    // What is forgotten must not linger in the file's free space.
    database.pragma('secure_delete = ON');
    if (format < MIGRATIONS.length) migrate(database);
    return database;
  } catch (error) {
    database?.close();
    throw libraryFailure(path, error);
  }
}

export function libraryFailure(path: string, error: unknown): PlayseedError {
  if (error instanceof PlayseedError) return error;
  const reason = reasonOf(error);
  if (isDamage(error)) markSuspect(path);
  const message = isDamage(error)
    ? `The library at ${path} is damaged (${reason}). Close every Playseed program and start one again: it will restore the latest automatic backup. If there is none, move the file away to start afresh.`
    : `The library at ${path} cannot be used: ${reason}`;
  return new PlayseedError('library-failed', message, { cause: error });
}

function reasonOf(error: unknown): string {
  // SQLite says only "disk I/O error" when there is no room for the index of its log.
  if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_IOERR_SHMSIZE') return 'the disk is full';
  return error instanceof Error ? error.message : String(error);
}

function knownFormat(database: Database): number {
  const format = Number(database.pragma('user_version', { simple: true }));
  if (format <= MIGRATIONS.length) return format;
  throw new PlayseedError(
    'newer-format',
    `The library at ${database.name} was saved by a newer Playseed. Update Playseed to open it; nothing was changed.`,
  );
}

/** When two programs make this switch at once, SQLite fails one of them without waiting for the busy timeout. */
function enterWalMode(database: Database): void {
  for (let attempt = 1; ; attempt++) {
    try {
      database.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
      if (!busy || attempt === WAL_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAL_PAUSE_MS);
    }
  }
}

function migrate(database: Database): void {
  database
    .transaction(() => {
      // Read again under the lock: another program may have migrated meanwhile.
      for (const step of MIGRATIONS.slice(knownFormat(database))) database.exec(step);
      database.pragma(`user_version = ${MIGRATIONS.length}`);
    })
    .immediate();
}
