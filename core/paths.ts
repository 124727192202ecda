import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** One level up from both this file and the bundles in `dist/`. */
export const appRoot: string = resolve(import.meta.dirname, '..');
export const distFolder: string = join(appRoot, 'dist');
export const runtimeFolder: string = join(appRoot, 'godot-bundle');

/** What an installer puts beside the app's archive: programs cannot be run from inside one. */
export type Resource = 'godot' | 'ollama' | 'model' | 'LICENCES.txt';

/** Undefined unless this is the installed app. Nothing may be written there. */
export function resourcePath(resource: Resource): string | undefined {
  return basename(appRoot) === 'app.asar' ? join(dirname(appRoot), resource) : undefined;
}

const userFolders = envPaths('playseed', { suffix: '' });

export function homeFolder(): string {
  return resolve(process.env.PLAYSEED_HOME || userFolders.data);
}

export function cacheFolder(): string {
  return resolve(process.env.PLAYSEED_CACHE || userFolders.cache);
}
