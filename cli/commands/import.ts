import { readFile } from 'node:fs/promises';
import { cartridgeFault } from '../../core/cartridge/read.ts';
import { MAX_CARTRIDGE_BYTES } from '../../core/schema/export.ts';
import { describeSummary } from '../describe.ts';
import { checkInFile } from '../in-file.ts';
import type { SetUp } from '../needs.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

export async function importCartridge(path: string, setUp: SetUp): Promise<Result> {
  if ((await checkInFile(path, 'cartridge')) > MAX_CARTRIDGE_BYTES) throw cartridgeFault('cartridge-too-large');
  const file = await readFile(path);
  await setUp(['art', 'fonts']);
  return describeSummary(await withStudio((studio) => studio.sharing.import(file)));
}
