import { PlayseedError } from '../errors.ts';
import { checkClip } from '../export/gif.ts';
import { writeWhole } from '../export/write.ts';
import type { ExportFormat } from '../schema/export.ts';
import type { Desktop } from './desktop.ts';
import type { Events } from './events.ts';
import type { ExportedFile, Studio } from './studio.ts';

/** Gets a game out of the studio: as a download, or through the desktop's save dialog. */
export class Exporter {
  readonly #studio: Studio;
  readonly #events: Events;
  readonly #desktop: Desktop | undefined;
  readonly #packing = new Set<{ id: string; cancel(): void }>();
  /** Kept here, so that the page can never name a path. */
  #lastSaved: string | undefined;
  #clip: { id: string; version: number; gif: Uint8Array } | undefined;

  constructor(studio: Studio, events: Events, desktop: Desktop | undefined) {
    this.#studio = studio;
    this.#events = events;
    this.#desktop = desktop;
  }

  get hasDesktop(): boolean {
    return this.#desktop !== undefined;
  }

  /** Holds the last clip that a page filmed, for the `gif` export that follows. */
  keepClip(id: string, version: number, gif: Uint8Array): void {
    this.#studio.game(id, version);
    checkClip(gif);
    this.#clip = { id, version, gif };
  }

  async pack(id: string, format: ExportFormat): Promise<ExportedFile> {
    const isFilmed = this.#clip?.id === id && this.#clip.version === this.#studio.library.games.currentNumber(id);
    const { promise, resolve, reject } = Promise.withResolvers<ExportedFile>();
    const job = { id, cancel: () => reject(new PlayseedError('cancelled', 'The export was cancelled.')) };
    this.#packing.add(job);
    this.#events.publish({ type: 'export', id, stage: 'packing' });
    // The run ends when the maker cancels, though its job carries on.
    return this.#studio.library.ledger.record('export', { gameId: id, detail: format }, () => {
      this.#studio.sharing.export(id, format, isFilmed ? this.#clip?.gif : undefined).then(resolve, reject);
      return promise.finally(() => this.#packing.delete(job));
    });
  }

  /** Returns where the file went, or null if the maker closed the dialog. */
  async save(id: string, format: ExportFormat): Promise<string | null> {
    const name = this.#studio.sharing.fileName(id, format);
    const path = await this.#requireDesktop().chooseSavePath(name);
    if (path === null) return null;
    await this.#studio.library.ledger.record('export', { gameId: id, detail: format }, async (run) => {
      const { bytes } = await this.pack(id, format);
      this.#events.publish({ type: 'export', id, stage: 'writing' });
      await run.stage('write', () => writeWhole(path, bytes));
    });
    this.#lastSaved = path;
    return path;
  }

  cancel(id: string): void {
    for (const job of this.#packing) if (job.id === id) job.cancel();
  }

  reveal(): void {
    const desktop = this.#requireDesktop();
    if (!this.#lastSaved) throw new PlayseedError('not-found', 'No game has been exported yet.');
    desktop.reveal(this.#lastSaved);
  }

  #requireDesktop(): Desktop {
    if (this.#desktop) return this.#desktop;
    throw new PlayseedError('unsupported', 'In a browser, an export is a download.');
  }
}
