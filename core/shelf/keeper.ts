import { statSync } from 'node:fs';
import type { Library } from '../library/library.ts';
import type { Workshop } from '../studio/workshop.ts';

const MINUTE = 60_000;
const LOOK_EVERY_MS = MINUTE;
const LEAST_PAUSE_WHILE_OPEN_MS = 5 * MINUTE;
const QUIET_MS = 5000;
/** Copying a large library wears the disk, so each of these adds a minute between backups. */
const BYTES_A_MINUTE = 5 * 1024 * 1024;

/** Makes the automatic backups: now and then while a studio is open, and as it closes. */
export class Keeper {
  readonly #library: Library;
  readonly #workshop: Workshop;
  readonly #timer = setInterval(() => this.backUpIfQuiet(), LOOK_EVERY_MS).unref();
  #changesKept: number;
  #working: Promise<void> = Promise.resolve();

  constructor(library: Library, workshop: Workshop) {
    this.#library = library;
    this.#workshop = workshop;
    this.#changesKept = library.store.changes;
  }

  async backUpIfQuiet(): Promise<void> {
    if (this.#library.ledger.quietFor() >= QUIET_MS) await this.#backUp(LEAST_PAUSE_WHILE_OPEN_MS);
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    return this.#backUp(0);
  }

  #backUp(leastPause: number): Promise<void> {
    const work = async (): Promise<void> => {
      if (!this.#isDue(leastPause)) return;
      const { changes, path } = this.#library.store;
      await this.#workshop.run('writeAutomaticBackup', path);
      this.#changesKept = changes;
    };
    // The older backups stay, and a full disk or damage is reported by whatever the maker does next.
    this.#working = this.#working.then(work).catch(() => {});
    return this.#working;
  }

  #isDue(leastPause: number): boolean {
    const { store } = this.#library;
    const [latest] = store.backupFolder.backups();
    if (!latest) return store.get('SELECT 1 FROM games WHERE NOT example UNION ALL SELECT 1 FROM facts') !== undefined;
    const pause = Math.max(leastPause, Math.floor(statSync(store.path).size / BYTES_A_MINUTE) * MINUTE);
    return store.changes > this.#changesKept && Math.abs(Date.now() - latest.madeAt) >= pause;
  }
}
