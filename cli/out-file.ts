import { readdir, stat } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { PlayseedError } from '../core/errors.ts';
import { tell } from './output.ts';

/** Checks an `--out` before the slow work, and makes it absolute. */
export async function outPath(out: string): Promise<string> {
  if (out.trim() === '') throw new PlayseedError('bad-input', '--out is empty. Name the file to write.');
  const path = resolve(out);
  const existing = await stat(path).catch(() => undefined);
  if (/[\\/]$/.test(out) || existing?.isDirectory()) {
    throw new PlayseedError('bad-input', `${path} is a folder. Name the file to write in it.`);
  }
  // Writing is done by renaming, which would replace a device or a pipe.
  if (existing && !existing.isFile()) throw new PlayseedError('bad-input', `${path} is not an ordinary file.`);
  return path;
}

/** Checks an `--out` for a folder, which must be new or empty so that nobody's work is replaced. */
export async function outFolder(out: string): Promise<string> {
  if (out.trim() === '') throw new PlayseedError('bad-input', '--out is empty. Name the folder to write.');
  const path = resolve(out);
  const existing = await stat(path).catch(() => undefined);
  if (existing && !(existing.isDirectory() && (await readdir(path)).length === 0)) {
    throw new PlayseedError('bad-input', `${path} exists already. Name a new or empty folder, or a .zip file.`);
  }
  return path;
}

/** The name never chooses the form, so "game.gif" may be a web page that no viewer opens. */
export function warnIfMisnamed(path: string, ending: string): void {
  if (!ending.startsWith(extname(path).toLowerCase()))
    tell(`Warning: ${path} is a ${ending} file, whatever its name says.`);
}
