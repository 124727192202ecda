import { PlayseedError } from '../../core/errors.ts';
import { type SetUp, TO_PLAY } from '../needs.ts';
import { outPath, writeOut } from '../out-file.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  format: string;
  out: string;
}

export async function exportGame(id: string, { format, out }: Options, setUp: SetUp): Promise<Result> {
  if (format !== 'html') {
    throw new PlayseedError('unsupported', `Playseed cannot export as ${format} yet. Use --format html.`);
  }
  const path = await outPath(out);
  const { bytes } = await withStudio(async (studio) => {
    // An unknown id is refused before anything is downloaded.
    studio.game(id);
    await setUp([...TO_PLAY, 'engine-notice']);
    return studio.exportHtml(id);
  });
  await writeOut(path, bytes);
  const text = `Wrote ${path} (${(bytes.length / 1e6).toFixed(1)} MB). Open it in a browser to play.`;
  return { json: { path, bytes: bytes.length }, text };
}
