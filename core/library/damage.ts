import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations.ts';

/** A library up to this size is read through whenever it is opened. In a larger one, damage is found when it is met. */
const CHECKED_WHOLE_BYTES = 16 * 1024 * 1024;

export function isDamage(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

function markOf(path: string): string {
  return `${path}-suspect`;
}

/** Asks the next program that opens the library to check all of it. */
export function markSuspect(path: string): void {
  try {
    writeFileSync(markOf(path), '');
  } catch {
    // The damage is the news, and will be met again.
  }
}

export function clearSuspicion(path: string): void {
  rmSync(markOf(path), { force: true });
}

/** Changes nothing in it. A missing library was taken away on purpose, and a newer one is not ours to judge. */
export function isDamaged(path: string, extent?: 'whole'): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return false;
  // SQLite would take it for a new library, and throw its log away.
  if (size === 0) return true;
  const file = new Sqlite(path, { readonly: true });
  try {
    if (Number(file.pragma('user_version', { simple: true })) > MIGRATIONS.length) return false;
    file.prepare('SELECT 1 FROM sqlite_schema').get();
    if (size > CHECKED_WHOLE_BYTES && !extent && !existsSync(markOf(path))) return false;
    const isSound = file.pragma('integrity_check(1)', { simple: true }) === 'ok';
    if (isSound) clearSuspicion(path);
    return !isSound;
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  } finally {
    file.close();
  }
}
