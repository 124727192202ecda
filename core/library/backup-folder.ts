import { globSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { openDatabase } from './database.ts';

const ENDING = '.sqlite';

export interface AutomaticBackup {
  path: string;
  madeAt: number;
}

/** A time as a file may be named on any system. Such names sort by age. */
export function timeName(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '_');
}

/** The automatic backups beside a library. Each is a library file itself. */
export class BackupFolder {
  readonly path: string;

  constructor(library: string) {
    this.path = join(dirname(library), 'automatic-backups');
  }

  /** The latest first. */
  backups(): AutomaticBackup[] {
    return this.#matching(`*Z${ENDING}`)
      .map((path) => ({ path, madeAt: Date.parse(basename(path, ENDING).replaceAll('_', ':')) }))
      .filter(({ madeAt }) => !Number.isNaN(madeAt))
      .sort((one, other) => other.madeAt - one.madeAt);
  }

  /** Later than any other, even if the clock has gone back. */
  nextPath(): string {
    return join(this.path, timeName(Math.max(Date.now(), (this.backups()[0]?.madeAt ?? 0) + 1)) + ENDING);
  }

  keepLatest(count: number): void {
    this.#removeDrafts();
    for (const { path } of this.backups().slice(count)) this.#remove(path);
  }

  /** Erases from every backup what has just been erased from the library. One that cannot be changed is removed. */
  erase(sql: string, ...values: (string | number)[]): void {
    // One that is being written may hold it still, and fails for this.
    this.#removeDrafts();
    for (const { path } of this.backups()) {
      try {
        using opened = new DisposableStack();
        const backup = opened.adopt(openDatabase(path), (database) => database.close());
        backup.prepare(sql).run(...values);
      } catch {
        this.#remove(path);
      }
    }
  }

  #removeDrafts(): void {
    for (const path of this.#matching('*.draft*')) rmSync(path, { force: true });
  }

  #remove(path: string): void {
    for (const ending of ['', '-wal', '-shm']) rmSync(path + ending, { force: true });
  }

  #matching(pattern: string): string[] {
    return globSync(pattern, { cwd: this.path }).map((name) => join(this.path, name));
  }
}
