import { lstatSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Every file and link under `folder`, by its relative path, with what shows a change to it. */
export function stateOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory());
  return Object.fromEntries(
    entries.map(({ parentPath, name }) => {
      const { size, mode, mtimeMs } = lstatSync(join(parentPath, name));
      return [relative(folder, join(parentPath, name)), { size, mode, mtimeMs }];
    }),
  );
}

export const filesIn = (folder) => Object.keys(stateOf(folder)).sort();
export const bytesIn = (folder) => Object.values(stateOf(folder)).reduce((sum, { size }) => sum + size, 0);
