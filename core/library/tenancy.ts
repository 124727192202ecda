import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';

/** Long enough for another program to restore a large library. */
const WAIT_TO_SHARE_MS = 30_000;
const WAIT_TO_BE_ALONE_MS = 500;

/**
 * Every program that uses a library holds a share of this lock, so that the file is never replaced under one.
 * It is SQLite's lock on an empty file, which the system lets go of when a program dies.
 */
export class Tenancy {
  readonly #lock: Database;

  constructor(home: string) {
    mkdirSync(home, { recursive: true });
    this.#lock = new Sqlite(join(home, 'library.lock'), { timeout: WAIT_TO_SHARE_MS });
    this.#lock.pragma('journal_mode = MEMORY');
    this.#share();
  }

  /** Does `work` with every other program shut out, or not at all if one is there. */
  alone<Result>(work: () => Result): Result | undefined {
    this.#lock.exec('ROLLBACK');
    try {
      return this.#takeWhole() ? work() : undefined;
    } finally {
      if (this.#lock.inTransaction) this.#lock.exec('ROLLBACK');
      this.#share();
    }
  }

  end(): void {
    this.#lock.close();
  }

  #share(): void {
    this.#lock.exec(`PRAGMA busy_timeout = ${WAIT_TO_SHARE_MS}; BEGIN; SELECT 1 FROM sqlite_schema`);
  }

  #takeWhole(): boolean {
    try {
      this.#lock.exec(`PRAGMA busy_timeout = ${WAIT_TO_BE_ALONE_MS}; BEGIN EXCLUSIVE`);
      return true;
    } catch (error) {
      if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return false;
      throw error;
    }
  }
}
