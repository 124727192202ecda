import { existsSync } from 'node:fs';
import { mkdir, mkdtempDisposable, rename, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PlayseedError } from '../errors.ts';
import { describeFailure } from '../studio/failure.ts';

const READ_ONLY = 'the folder is read-only, or not yours to write in.';
const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full.',
  EDQUOT: 'your share of the disk is full.',
  EFBIG: 'the disk does not take a file this large.',
  EROFS: READ_ONLY,
  EACCES: READ_ONLY,
  EPERM: 'the folder is read-only, or another program has the file open.',
  EEXIST: 'a file is in the way.',
  EISDIR: 'a folder has that name.',
  ENAMETOOLONG: 'the name is too long.',
  ENOTEMPTY: 'the folder is not empty.',
};

/** The file is whole or untouched. Missing folders are made. */
export function writeWhole(path: string, bytes: Uint8Array, { overwrite = true } = {}): Promise<void> {
  return replacing(path, async (draft) => {
    await writeFile(draft, bytes, { flush: true });
    // Takes the name, unless something else has by now.
    if (!overwrite) await writeFile(path, '', { flag: 'wx' });
  });
}

/** The folder is whole or absent. Only an empty one is replaced. */
export function writeFolder(path: string, files: Record<string, Uint8Array>): Promise<void> {
  return replacing(path, async (draft) => {
    for (const [name, bytes] of Object.entries(files)) {
      await mkdir(dirname(join(draft, name)), { recursive: true });
      await writeFile(join(draft, name), bytes);
    }
    // Windows renames onto no folder, however empty.
    if (existsSync(path)) await rmdir(path);
  });
}

/** Has `write` make a draft, which then takes the place of `path` at once. */
export async function replacing(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await using scratch = await mkdtempDisposable(join(dirname(path), '.playseed-'));
    const draft = join(scratch.path, 'draft');
    await write(draft);
    await rename(draft, path);
  } catch (cause) {
    const reason = CAUSES[(cause as NodeJS.ErrnoException).code ?? ''] ?? describeFailure(cause).message;
    throw new PlayseedError('write-failed', `Could not write ${path}: ${reason}`, { cause });
  }
}
