import { writeFolder, writeWhole } from '../../core/export/write.ts';
import type { ExportFormat } from '../../core/schema/export.ts';
import { type Need, type SetUp, TO_PLAY } from '../needs.ts';
import { outFolder, outPath } from '../out-file.ts';
import { type Result, tell } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  format: ExportFormat;
  out: string;
}

const FORMATS: Record<ExportFormat, { needs: readonly Need[]; next: string }> = {
  html: { needs: TO_PLAY, next: 'Open it in a browser to play.' },
  zip: { needs: TO_PLAY, next: 'Upload it to itch.io, or unpack it onto any web host.' },
  godot: { needs: ['art', 'fonts'], next: 'Import it in Godot 4.6.' },
  gif: { needs: [...TO_PLAY, 'chromium'], next: 'It loops.' },
  cartridge: { needs: ['art', 'fonts'], next: 'Send it as a file: a chat app takes the game out of a photo.' },
};

export async function exportGame(id: string, { format, out }: Options, setUp: SetUp): Promise<Result> {
  const isFolder = format === 'godot' && !/\.zip$/i.test(out);
  const path = await (isFolder ? outFolder(out) : outPath(out));
  const bytes = await withStudio(async (studio) => {
    // An unknown id is refused before anything is downloaded.
    const game = studio.game(id);
    await setUp([...FORMATS[format].needs, 'engine-notice']);
    return studio.library.ledger.record('export', { gameId: id, detail: format }, async (run) => {
      if (isFolder) {
        const files = await run.stage('pack', async () =>
          (await import('../../core/export/godot/project.ts')).godotProject(game, id),
        );
        await run.stage('write', () => writeFolder(path, files));
        return Object.values(files).reduce((sum, file) => sum + file.length, 0);
      }
      if (format === 'gif') tell('Filming a bot at play…');
      const clip =
        format === 'gif'
          ? await run.stage('film', async () => (await import('../../core/preview/shot.ts')).filmClip(game))
          : undefined;
      const file = await studio.sharing.export(id, format, clip);
      await run.stage('write', () => writeWhole(path, file.bytes));
      return file.bytes.length;
    });
  });
  return { json: { path, bytes }, text: `Wrote ${path} (${(bytes / 1e6).toFixed(1)} MB). ${FORMATS[format].next}` };
}
