import { readFile, stat } from 'node:fs/promises';
import { cartridgeFault } from '../../core/cartridge/read.ts';
import { PlayseedError } from '../../core/errors.ts';
import { MAX_CARTRIDGE_BYTES } from '../../core/schema/export.ts';
import { describeSummary } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

export async function importCartridge(path: string, setUp: SetUp): Promise<Result> {
  const unreadable = (cause: NodeJS.ErrnoException): never => {
    if (cause.code === 'ENOENT') throw new PlayseedError('not-found', `There is no file ${path}.`);
    throw new PlayseedError('bad-input', `Could not read ${path}: ${cause.message}`, { cause });
  };
  const found = await stat(path).catch(unreadable);
  if (!found.isFile()) throw new PlayseedError('bad-input', `${path} is not a file. Name one cartridge.`);
  if (found.size > MAX_CARTRIDGE_BYTES) throw cartridgeFault('cartridge-too-large');
  const file = await readFile(path).catch(unreadable);
  await setUp(['art', 'fonts']);
  return describeSummary(await withStudio((studio) => studio.sharing.import(file)));
}
