import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** One level up from both this file and the bundles in `dist/`. */
export const appRoot: string = resolve(import.meta.dirname, '..');
export const distFolder: string = join(appRoot, 'dist');
export const runtimeFolder: string = join(appRoot, 'godot-bundle');

const userFolders = envPaths('playseed', { suffix: '' });

export function homeFolder(): string {
  return resolve(process.env.PLAYSEED_HOME || userFolders.data);
}

export function cacheFolder(): string {
  return resolve(process.env.PLAYSEED_CACHE || userFolders.cache);
}
