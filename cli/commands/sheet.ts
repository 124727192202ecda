import { extname } from 'node:path';
import { PlayseedError } from '../../core/errors.ts';
import { writeWhole } from '../../core/export/write.ts';
import { drawSheet, type SheetRequest } from '../../core/sheet.ts';
import { counted } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import { outPath } from '../out-file.ts';
import type { Result } from '../output.ts';

type Options = Omit<SheetRequest, 'ids' | 'search'> & { out: string; search?: string[] };

export async function sheet(words: string[], { out, search, ...options }: Options, setUp: SetUp): Promise<Result> {
  const path = await outPath(out);
  const format = extname(path).slice(1).toLowerCase();
  if (format !== 'png' && format !== 'gif') {
    throw new PlayseedError('bad-input', '--out must end in .png for a contact sheet, or .gif for a parade.');
  }
  await setUp(['art', 'fonts']);
  const named = words.flatMap((word) => word.toLowerCase().match(/[^\s,]+/g) ?? []);
  const selection = { ids: named.length > 0 ? named : undefined, search: search?.join(' ') };
  const { bytes, ids } = await drawSheet(format, { ...options, ...selection });
  await writeWhole(path, bytes);
  return { json: { path, bytes: bytes.length, ids }, text: `Wrote ${path} (${counted(ids.length, 'picture')})` };
}
