import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { artNotices } from '../assets-gen/notices.ts';
import { noticesAsText } from '../core/export/notices.ts';
import { appRoot, distFolder } from '../core/paths.ts';
import { BUNDLES, bundle } from './bundles.ts';
import { CLDR_NOTICE } from './package/notices.ts';
import { bundledPackages, packageNotice } from './package/npm-notices.ts';
import type { Built } from './stamp.ts';

/** What is copied into an archive's own files. Its dependencies bring their licences with them. */
async function archiveNotices(): Promise<string> {
  const folders = new Set([...(await bundledPackages([BUNDLES.renderer, BUNDLES.web])), 'node_modules/emojibase-data']);
  const packages = await Promise.all([...folders].sort().map((folder) => packageNotice(join(appRoot, folder))));
  return noticesAsText([...artNotices(), CLDR_NOTICE, ...packages]);
}

/** The command line as JavaScript, since Node strips no types under node_modules. */
export async function bundleCommand(): Promise<Built> {
  const folder = join(appRoot, BUNDLES.command.outdir);
  // Chunks are named by their content, so old ones would pile up.
  await rm(folder, { recursive: true, force: true });
  const { sources, products } = await bundle(BUNDLES.command);
  const noticesPath = join(folder, 'LICENCES.txt');
  await writeFile(noticesPath, await archiveNotices());
  // These stamps change with their bundles, which may have gained a package.
  const others = [
    import.meta.filename,
    ...['web', 'renderer'].map((name) => join(distFolder, 'steps', `${name}.json`)),
  ];
  return { sources: [...sources, ...others], products: [...products, noticesPath] };
}
