import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { replaceFile } from '../assets-gen/replace-file.ts';
import { doOnce } from './lock.js';

export interface Built {
  /** Files and folders. A folder stands for its list of names, not for what the files in it hold. */
  sources: string[];
  products: string[];
}

/** Its paths are relative to the stamp, so a copied checkout does not answer for the original. */
interface Stamp {
  sources: Record<string, string>;
  products: string[];
}

/** A folder and everything in it, to use as `sources`. */
export function treeOf(folder: string): string[] {
  return [folder, ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))];
}

function stateOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs}` : 'missing';
}

function changedSince(path: string, time: number): boolean {
  const changedAt = Math.floor(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return changedAt > time && changedAt <= Date.now();
}

function isFresh(stampPath: string): boolean {
  if (!existsSync(stampPath)) return false;
  const { sources, products }: Stamp = JSON.parse(readFileSync(stampPath, 'utf8'));
  const locate = (path: string): string => resolve(dirname(stampPath), path);
  return (
    products.every((path) => existsSync(locate(path))) &&
    Object.entries(sources).every(([path, state]) => stateOf(locate(path)) === state)
  );
}

/** Runs `build` unless nothing that it read last time has changed. Finding that out loads none of its tools. */
export async function buildIfChanged(stampPath: string, build: () => Promise<Built>): Promise<void> {
  const shorten = (path: string): string => relative(dirname(stampPath), path);
  await doOnce(
    `${stampPath}.lock`,
    () => isFresh(stampPath),
    async () => {
      const startedAt = Date.now();
      const { sources, products } = await build();
      const states = sources.map((path) => [shorten(path), changedSince(path, startedAt) ? 'unread' : stateOf(path)]);
      const stamp: Stamp = { sources: Object.fromEntries(states), products: products.map(shorten) };
      replaceFile(stampPath, JSON.stringify(stamp));
    },
  );
}
