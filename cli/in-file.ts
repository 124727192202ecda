import { access, constants, stat } from 'node:fs/promises';
import { PlayseedError } from '../core/errors.ts';

/** Checks a file that a command is to read, before the slow work. Returns its size in bytes. */
export async function checkInFile(path: string, what: string): Promise<number> {
  await access(path, constants.R_OK).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') throw new PlayseedError('not-found', `There is no file ${path}.`);
    throw new PlayseedError('bad-input', `Could not read ${path}: ${cause.message}`, { cause });
  });
  const found = await stat(path);
  if (!found.isFile()) throw new PlayseedError('bad-input', `${path} is not a file. Name one ${what}.`);
  return found.size;
}
