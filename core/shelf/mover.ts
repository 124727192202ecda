import type { FileHandle } from 'node:fs/promises';
import { PlayseedError } from '../errors.ts';
import type { Desktop } from '../studio/desktop.ts';
import type { Studio } from '../studio/studio.ts';
import { backUp, backupName, type Incoming, openBackup, restore } from './backups.ts';
import type { Restored } from './merge-backup.ts';
import { Meter, type Reading } from './meter.ts';

/** Moves the library out of a studio's window and into it, one backup at a time. */
export class Mover {
  readonly #studio: Studio;
  readonly #desktop: Desktop | undefined;
  #meter: Meter | undefined;
  /** Kept here, so that the page can never name a path. */
  #lastSaved: string | undefined;

  constructor(studio: Studio, desktop: Desktop | undefined) {
    this.#studio = studio;
    this.#desktop = desktop;
  }

  get progress(): Reading | null {
    return this.#meter?.read() ?? null;
  }

  cancel(): void {
    this.#meter?.cancel();
  }

  /** Returns where the file went, or null if the maker closed the dialog. */
  async save(withMemory = false): Promise<string | null> {
    const path = await this.#requireDesktop().chooseSavePath(backupName());
    if (path === null) return null;
    await this.#metered((meter) => backUp(this.#studio, path, meter, withMemory));
    this.#lastSaved = path;
    return path;
  }

  open(signal: AbortSignal, withMemory = false): Promise<FileHandle> {
    return this.#metered((meter) => {
      signal.addEventListener('abort', () => meter.cancel());
      return openBackup(this.#studio, meter, withMemory);
    });
  }

  restore(incoming: Incoming): Promise<Restored> {
    return this.#metered((meter) => restore(this.#studio, incoming, meter));
  }

  reveal(): void {
    const desktop = this.#requireDesktop();
    if (!this.#lastSaved) throw new PlayseedError('not-found', 'No backup has been saved yet.');
    desktop.reveal(this.#lastSaved);
  }

  async #metered<Result>(work: (meter: Meter) => Promise<Result>): Promise<Result> {
    if (this.#meter)
      throw new PlayseedError('bad-input', 'Another backup is being saved or brought in. Wait for it to end.');
    this.#meter = new Meter();
    try {
      return await work(this.#meter);
    } finally {
      this.#meter = undefined;
    }
  }

  #requireDesktop(): Desktop {
    if (this.#desktop) return this.#desktop;
    throw new PlayseedError('unsupported', 'In a browser, a backup is a download.');
  }
}
