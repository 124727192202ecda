import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { appRoot } from '../../core/paths.ts';
import manifest from '../../package.json' with { type: 'json' };

export const AUTHORS = 'The Playseed authors';

const BUILT = ['main.cjs', 'worker.cjs', 'renderer', 'web', 'art', 'fonts'].map((name) => `dist/${name}`);
/** The page's sources, which are bundled, and what Godot's editor leaves behind. */
const NOT_SHIPPED = /(\.ts|\.uid|[\\/]\.godot)$/;

/**
 * Copies our own part of the app into `folder`. electron-builder measures files before it reads them,
 * so one that is rebuilt or saved in between would damage the archive without a word.
 */
export async function stageApp(folder: string, homepage: string): Promise<void> {
  for (const path of ['LICENSE', 'godot-bundle', ...BUILT]) {
    await cp(join(appRoot, path), join(folder, path), { recursive: true, filter: (from) => !NOT_SHIPPED.test(from) });
  }
  const { name, version, description, license } = manifest;
  const shipped = { name, version, description, license, homepage, author: { name: AUTHORS } };
  await writeFile(
    join(folder, 'package.json'),
    JSON.stringify({ ...shipped, productName: 'Playseed', desktopName: 'playseed.desktop', main: 'dist/main.cjs' }),
  );
}
