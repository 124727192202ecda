import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'electron-builder';
import { appRoot } from '../../core/paths.ts';
import { stageApp } from './app-files.ts';
import { builderConfig, type Packing } from './config.ts';
import { drawIcons } from './icons.ts';
import { installerNotices } from './notices.ts';
import { dropEmptySecrets } from './signing.ts';

/** Packs what `dist/` holds for this system and processor, and gives the installers' paths. `dirOnly` makes none. */
export async function pack(packing: Packing, { dirOnly }: { dirOnly: boolean }): Promise<string[]> {
  dropEmptySecrets(process.env);
  const scratch = await mkdtemp(join(tmpdir(), 'playseed-package-'));
  try {
    const [appFolder, noticesPath] = [join(scratch, 'app'), join(scratch, 'notices.txt')];
    await stageApp(appFolder, packing.homepage);
    await writeFile(noticesPath, await installerNotices(packing.parts));
    const config = builderConfig(packing, { appFolder, noticesPath, icons: await drawIcons(scratch) });
    return await build({ projectDir: appRoot, config, dir: dirOnly, publish: 'never' });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
