import type { Database } from 'better-sqlite3';
import { BackupFolder } from './backup-folder.ts';
import { libraryFailure, openDatabase } from './database.ts';

export type Value = string | number | Uint8Array | null;

/** The open file. Every query goes through here, so a full disk or a damaged file is always a `library-failed`. */
export class Store {
  readonly backupFolder: BackupFolder;
  readonly #database: Database;

  constructor(path: string) {
    this.#database = openDatabase(path);
    this.backupFolder = new BackupFolder(path);
  }

  /** Rises whenever the file is written, through this store or another, such as a restore's. */
  get changes(): number {
    return this.column<number>('SELECT total_changes() + data_version FROM pragma_data_version')[0] ?? 0;
  }

  get path(): string {
    return this.#database.name;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#attempt(() => this.#database.prepare<Value[], Row>(sql).get(...values));
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#attempt(() => this.#database.prepare<Value[], Row>(sql).all(...values));
  }

  /** The first value of each row. */
  column<Cell>(sql: string, ...values: Value[]): Cell[] {
    return this.#attempt(() =>
      this.#database
        .prepare<Value[], Cell>(sql)
        .pluck()
        .all(...values),
    );
  }

  run(sql: string, ...values: (Value | Record<string, Value>)[]): void {
    this.#attempt(() => this.#database.prepare(sql).run(...values));
  }

  /** For what the maker wants gone: it must not linger in an automatic backup, nor come back from one. */
  erase(sql: string, ...values: (string | number)[]): void {
    this.run(sql, ...values);
    this.#attempt(() => this.backupFolder.erase(sql, ...values));
  }

  /** The row's keys name its columns, so they must never come from outside. */
  insert(table: string, row: object): void {
    const columns = Object.keys(row);
    this.run(
      `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
      ...Object.values(row),
    );
  }

  /** Takes the write lock first, so that what `work` reads is still true when it writes. */
  transaction<Result>(work: () => Result): Result {
    return this.#attempt(() => this.#database.transaction(work).immediate());
  }

  close(): void {
    this.#database.close();
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw libraryFailure(this.#database.name, error);
    }
  }
}
