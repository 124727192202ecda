import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { replaceFile } from '../replace-file.ts';
import { ART_FOLDER } from './art-folder.ts';
import { collectForeignNames } from './bake-names.ts';
import { THINGS } from './catalogue.ts';
import { expandEmoji, usesEmoji } from './emoji-svg.ts';
import { encodeMaster, MASTERS_FOLDER, masterName } from './masters.ts';
import { NAMES_FILE, readNamesFile } from './names.ts';
import { rasterise } from './rasterise.ts';
import { HAT_SVGS, outfitParts } from './rigs/biped/index.ts';
import { svgsOf } from './types.ts';

const PARALLEL_BAKES = 4;
/** Holds the version of the emoji set that the masters came from, which their names do not show. */
const EMOJI_VERSION_FILE = join(ART_FOLDER, 'emoji-version.txt');

async function readPackageJson<Shape>(path: string): Promise<Shape> {
  return JSON.parse(await readFile(createRequire(import.meta.url).resolve(path), 'utf8'));
}

async function versionOf(packageName: string): Promise<string> {
  return (await readPackageJson<{ version: string }>(`${packageName}/package.json`)).version;
}

async function loadEmojiShapes(): Promise<(emoji: string) => string> {
  const names = await readPackageJson<Record<string, string>>('@iconify-json/fluent-emoji-flat/chars.json');
  const { icons } = await readPackageJson<{ icons: Record<string, { body: string }> }>(
    '@iconify-json/fluent-emoji-flat/icons.json',
  );
  return (emoji) => {
    const code = [...emoji].map((character) => character.codePointAt(0)?.toString(16)).join('-');
    const icon = icons[names[code] ?? names[`${code}-fe0f`] ?? names[code.replaceAll('-fe0f', '')] ?? ''];
    if (!icon) throw new Error(`The emoji set has no picture of ${emoji} (${code}).`);
    return icon.body;
  };
}

function everySvg(): Set<string> {
  return new Set([...THINGS.flatMap((thing) => svgsOf(thing.figure())), ...outfitParts(), ...Object.values(HAT_SVGS)]);
}

async function bakeNames(): Promise<void> {
  const rules = await readFile(new URL('bake-names.ts', import.meta.url), 'utf8');
  const source = hash(
    'sha1',
    (await versionOf('emojibase-data')) + rules + THINGS.map(({ id, emoji }) => id + emoji).join(),
  );
  if (existsSync(NAMES_FILE) && readNamesFile().source === source) return;
  replaceFile(NAMES_FILE, JSON.stringify({ source, names: await collectForeignNames(THINGS) }));
}

/** Bakes the names, and every layer whose master is missing or stale. Several processes may do so at once. */
export async function bakeArt(onProgress?: (done: number, total: number) => void): Promise<void> {
  await mkdir(MASTERS_FOLDER, { recursive: true });
  await bakeNames();
  const baked = new Set(await readdir(MASTERS_FOLDER));
  const version = await versionOf('@iconify-json/fluent-emoji-flat');
  const upgraded = !existsSync(EMOJI_VERSION_FILE) || (await readFile(EMOJI_VERSION_FILE, 'utf8')) !== version;
  const missing = [...everySvg()].filter((svg) => !baked.has(masterName(svg)) || (upgraded && usesEmoji(svg)));
  if (missing.length === 0) return;
  const shapesOf = await loadEmojiShapes();
  const queue = missing.values();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const svg of queue) {
      const master = await rasterise(expandEmoji(svg, shapesOf));
      replaceFile(join(MASTERS_FOLDER, masterName(svg)), encodeMaster(master));
      onProgress?.(++done, missing.length);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_BAKES }, work));
  replaceFile(EMOJI_VERSION_FILE, version);
}
