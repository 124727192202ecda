import { mkdir, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { PlayseedError } from '../core/errors.ts';
import { describeFailure } from '../core/studio/failure.ts';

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

/** The file is whole or untouched. Missing folders are made. */
export async function writeOut(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, Buffer.from(bytes));
  } catch (cause) {
    throw new PlayseedError('write-failed', `Could not write ${path}: ${describeFailure(cause).message}`, { cause });
  }
}
