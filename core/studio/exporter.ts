import writeFileAtomic from 'write-file-atomic';
import { PlayseedError } from '../errors.ts';
import { describeGame } from '../summary.ts';
import type { Desktop } from './desktop.ts';
import type { Events } from './events.ts';
import { describeFailure } from './failure.ts';
import { fileNameFor } from './file-name.ts';
import type { ExportedFile, Studio } from './studio.ts';

/** Gets a game out of the studio: as a download, or through the desktop's save dialog. */
export class Exporter {
  readonly #studio: Studio;
  readonly #events: Events;
  readonly #desktop: Desktop | undefined;
  readonly #packing = new Set<{ id: string; cancel(): void }>();
  /** Kept here, so that the page can never name a path. */
  #lastSaved: string | undefined;

  constructor(studio: Studio, events: Events, desktop: Desktop | undefined) {
    this.#studio = studio;
    this.#events = events;
    this.#desktop = desktop;
  }

  get hasDesktop(): boolean {
    return this.#desktop !== undefined;
  }

  async pack(id: string): Promise<ExportedFile> {
    const { promise, resolve, reject } = Promise.withResolvers<ExportedFile>();
    const job = { id, cancel: () => reject(new PlayseedError('cancelled', 'The export was cancelled.')) };
    this.#packing.add(job);
    this.#events.publish({ type: 'export', id, stage: 'packing' });
    this.#studio.exportHtml(id).then(resolve, reject);
    return promise.finally(() => this.#packing.delete(job));
  }

  /** Returns where the file went, or null if the maker closed the dialog. */
  async save(id: string): Promise<string | null> {
    const { title } = describeGame(this.#studio.game(id));
    const path = await this.#requireDesktop().chooseSavePath(fileNameFor(title, 'html'));
    if (path === null) return null;
    const { bytes } = await this.pack(id);
    this.#events.publish({ type: 'export', id, stage: 'writing' });
    try {
      await writeFileAtomic(path, Buffer.from(bytes));
    } catch (error) {
      throw new PlayseedError('write-failed', `Could not write ${path}: ${describeFailure(error).message}`);
    }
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
