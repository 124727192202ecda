import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { doOnce } from './lock.js';

export interface Built {
  /** Files and folders. A folder stands for its list of names, not for what the files in it hold. */
  sources: string[];
  products: string[];
}

interface Stamp {
  sources: Record<string, string>;
  products: string[];
}

/** Folders and everything in them, to use as `sources`. */
export function treeOf(folder: string): string[] {
  return [folder, ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))];
}

function stateOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs}` : 'missing';
}

function isFresh(stampPath: string): boolean {
  if (!existsSync(stampPath)) return false;
  const { sources, products }: Stamp = JSON.parse(readFileSync(stampPath, 'utf8'));
  return (
    products.every((path) => existsSync(path)) &&
    Object.entries(sources).every(([path, state]) => stateOf(path) === state)
  );
}

/** Runs `build` unless nothing that it read last time has changed. Finding that out loads none of its tools. */
export async function buildIfChanged(stampPath: string, build: () => Promise<Built>): Promise<void> {
  await doOnce(
    `${stampPath}.lock`,
    () => isFresh(stampPath),
    async () => {
      const startedAt = Date.now() + 1;
      const { sources, products } = await build();
      const settledState = (path: string): string =>
        (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > startedAt ? 'changed meanwhile' : stateOf(path);
      const stamp: Stamp = { sources: Object.fromEntries(sources.map((path) => [path, settledState(path)])), products };
      writeFileSync(`${stampPath}.partial`, JSON.stringify(stamp));
      renameSync(`${stampPath}.partial`, stampPath);
    },
  );
}
