import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { PlayseedError } from '../../core/errors.ts';
import { writeFolder, writeWhole } from '../../core/export/write.ts';
import type { ExportFormat } from '../../core/schema/export.ts';
import type { Studio } from '../../core/studio/studio.ts';
import { type Need, type SetUp, TO_PLAY } from '../needs.ts';
import { outFolder, outPath, warnIfMisnamed } from '../out-file.ts';
import type { Result } from '../output.ts';
import { AT_TERMINAL, stopIfCancelled, type Watch } from '../watch.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  format: ExportFormat;
  out: string;
  overwrite?: boolean;
}

const FORMATS: Record<ExportFormat, { needs: readonly Need[]; next: string }> = {
  html: { needs: TO_PLAY, next: 'Open it in a browser to play.' },
  zip: { needs: TO_PLAY, next: 'Upload it to itch.io, or unpack it onto any web host.' },
  godot: { needs: ['art', 'fonts'], next: 'Import it in Godot 4.6.' },
  gif: { needs: [...TO_PLAY, 'chromium'], next: 'It loops.' },
  cartridge: { needs: ['art', 'fonts'], next: 'Send it as a file: a chat app takes the game out of a photo.' },
};

export async function writeExport(
  studio: Studio,
  id: string,
  { format, out, overwrite = true }: Options,
  setUp: SetUp,
  watch: Watch = AT_TERMINAL,
): Promise<{ path: string; bytes: number }> {
  const isFolder = format === 'godot' && !/\.zip$/i.test(out);
  const path = await (isFolder ? outFolder(out) : outPath(out));
  if (!isFolder && !overwrite && existsSync(path)) {
    throw new PlayseedError('bad-input', `${path} exists already. Name another file, or set "overwrite".`);
  }
  // An unknown id is refused before anything is downloaded.
  const game = studio.game(id);
  await setUp([...FORMATS[format].needs, 'engine-notice']);
  return studio.library.ledger.record('export', { gameId: id, detail: format }, async (run) => {
    if (isFolder) {
      const files = await run.stage('pack', async () =>
        (await import('../../core/export/godot/project.ts')).godotProject(game, id),
      );
      await stopIfCancelled(watch);
      await run.stage('write', () => writeFolder(path, files));
      return { path, bytes: Object.values(files).reduce((sum, file) => sum + file.length, 0) };
    }
    if (format === 'gif') watch.tell('Filming a bot at play…');
    const film = async (): Promise<Uint8Array> =>
      (await import('../../core/preview/shot.ts')).filmClip(game, watch.signal);
    const clip = format === 'gif' ? await run.stage('film', film) : undefined;
    const file = await studio.sharing.export(id, format, clip);
    await stopIfCancelled(watch);
    await run.stage('write', () => writeWhole(path, file.bytes, { overwrite }));
    warnIfMisnamed(path, extname(file.fileName));
    return { path, bytes: file.bytes.length };
  });
}

export async function exportGame(id: string, options: Options, setUp: SetUp): Promise<Result> {
  const { path, bytes } = await withStudio((studio) => writeExport(studio, id, options, setUp));
  const { next } = FORMATS[options.format];
  return { json: { path, bytes }, text: `Wrote ${path} (${(bytes / 1e6).toFixed(1)} MB). ${next}` };
}
