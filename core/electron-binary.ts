import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appRoot } from './paths.ts';

export const electronPackage: string = join(appRoot, 'node_modules', 'electron');

/** Read by hand, because importing the package downloads the binary when it is missing. */
export function findElectron(): string | undefined {
  const record = join(electronPackage, 'path.txt');
  if (!existsSync(record)) return undefined;
  const binary = join(electronPackage, 'dist', readFileSync(record, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
