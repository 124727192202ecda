import Sqlite, { type Database } from 'better-sqlite3';
import { MIGRATIONS } from '../library/migrations.ts';
import { GAME_FORMAT } from '../schema/game.ts';
import { backupFault } from './faults.ts';
import type { Meter } from './meter.ts';
import { isSealBroken } from './seal.ts';

/** Refuses a file that is no library, is damaged, or is from a newer Playseed. `path` is a copy, which may be changed. */
export async function checkBackup(path: string, meter: Meter): Promise<void> {
  const isBroken = await isSealBroken(path, (done) => meter.advance('checking', done / 3));
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    const format = Number(file.pragma('user_version', { simple: true }));
    const isLibrary = file.prepare(`SELECT 1 FROM pragma_table_info('versions') WHERE name = 'brief'`).get();
    if (isLibrary && format > MIGRATIONS.length) throw backupFault('backup-newer');
    if (isBroken) throw backupFault('backup-damaged');
    // Nothing is read from tables, and no trigger is run, that Playseed did not write itself.
    if (!isLibrary || schemaOf(file) !== schemaOfFormat(format)) throw backupFault('not-a-backup');
    meter.advance('checking', 1 / 3);
    if (file.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw backupFault('backup-damaged');
    meter.advance('checking', 2 / 3);
    const newerGames = `SELECT 1 FROM versions WHERE iif(json_valid(game), game ->> 'format' > ?, 0)`;
    if (file.prepare(newerGames).get(GAME_FORMAT)) throw backupFault('backup-newer');
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? backupFault('backup-damaged', error) : error;
  } finally {
    file.close();
  }
}

function schemaOf(file: Database): string {
  const sql = `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_stat[0-9]' ORDER BY name`;
  return file.prepare(sql).pluck().all().join('\n');
}

function schemaOfFormat(format: number): string {
  const model = new Sqlite(':memory:');
  for (const step of MIGRATIONS.slice(0, Math.max(format, 0))) model.exec(step);
  const schema = schemaOf(model);
  model.close();
  return schema;
}
