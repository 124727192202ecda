import { PlayseedError } from '../errors.ts';
import type { ExportFormat } from '../schema/export.ts';
import { fileNameFor } from './file-name.ts';
import type { ExportedFile, Studio, Summary } from './studio.ts';
import type { Workshop } from './workshop.ts';

/** What follows the title in a file's name. Two forms are zips, and a cartridge must not pass for a screenshot. */
const ENDINGS: Record<ExportFormat, string> = {
  html: 'html',
  zip: 'web.zip',
  godot: 'godot.zip',
  gif: 'gif',
  cartridge: 'playseed.png',
};

/** Games on their way out of the library as files, and on their way in as cartridges. */
export class Sharing {
  readonly #studio: Studio;
  readonly #workshop: Workshop;

  constructor(studio: Studio, workshop: Workshop) {
    this.#studio = studio;
    this.#workshop = workshop;
  }

  fileName(id: string, format: ExportFormat): string {
    return fileNameFor(this.#studio.game(id).title, ENDINGS[format]);
  }

  /** A `gif` needs the `clip` that the preview filmed, since only a browser can draw the game. */
  export(id: string, format: ExportFormat, clip?: Uint8Array): Promise<ExportedFile> {
    return this.#studio.library.ledger.record('export', { gameId: id, detail: format }, async (run) => ({
      fileName: this.fileName(id, format),
      bytes: await run.stage('pack', async () => this.#pack(id, format, clip)),
    }));
  }

  /** Always as a new game, so that nothing is overwritten. */
  async import(file: Uint8Array): Promise<Summary> {
    const { sentence, ...content } = await this.#workshop.run('readCartridge', file);
    const { gameId } = this.#studio.library.games.create({
      ...content,
      words: sentence,
      edits: [],
      notes: [],
      changes: [],
    });
    return this.#studio.show(gameId);
  }

  #pack(id: string, format: ExportFormat, clip: Uint8Array | undefined): Promise<Uint8Array> {
    const { games } = this.#studio.library;
    const { game, brief, readBy, number } = games.version(id);
    switch (format) {
      case 'html':
        return this.#workshop.run('exportHtml', game, id);
      case 'zip':
        return this.#workshop.run('exportZip', game, id);
      case 'godot':
        return this.#workshop.run('exportGodot', game, id);
      case 'cartridge': {
        // Beside the game, its sentence and Brief would tell who "my cat" is and what the maker always wants.
        const isPrivate = this.#studio.memory.facts.isPrivatelyShaped(id);
        const sentence = isPrivate ? game.title : games.origin(id, number).sentence;
        // A game that became another kind has outgrown its Brief, and a cartridge whose two kinds differ is refused.
        const asked = isPrivate || brief.kind !== game.kind ? { kind: game.kind, language: game.language } : brief;
        return this.#workshop.run('writeCartridge', { sentence, brief: asked, readBy, game });
      }
      case 'gif':
        if (!clip) throw new PlayseedError('bad-input', 'No clip of this version of the game has been filmed.');
        return this.#workshop.run('exportGif', clip);
    }
  }
}
