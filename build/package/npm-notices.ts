import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { Notice } from '../../core/export/notices.ts';
import { appRoot } from '../../core/paths.ts';
import { BUNDLES } from '../bundles.ts';

/** Shipped, but in no bundle: the native module, and the names that are baked into the art. */
const UNBUNDLED = ['node_modules/better-sqlite3', 'node_modules/emojibase-data'];
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;

/** The bundler knows what is inside. package.json also lists what only the command line or the build needs. */
export async function bundledPackages(bundles: BuildOptions[]): Promise<string[]> {
  const builds = bundles.map((options) =>
    build({ ...options, absWorkingDir: appRoot, bundle: true, metafile: true, write: false, logLevel: 'silent' }),
  );
  const inputs = (await Promise.all(builds)).flatMap(({ metafile }) => Object.keys(metafile.inputs));
  return inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
}

export async function packageNotice(folder: string): Promise<Notice> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0 && !license) throw new Error(`The package ${name} names no licence, so it cannot be shipped.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return { name: `${name} ${version}`, text: texts.join('\n') || `Published under the ${license} licence.` };
}

export async function npmNotices(): Promise<Notice[]> {
  const folders = [
    ...new Set([...(await bundledPackages([BUNDLES.renderer, BUNDLES.web, BUNDLES.desktop])), ...UNBUNDLED]),
  ].sort();
  return Promise.all(folders.map((folder) => packageNotice(join(appRoot, folder))));
}
