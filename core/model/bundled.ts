/** The model that comes inside the full edition. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resourcePath } from '../paths.ts';

/** What its store calls it, whichever model it is. */
export const BUNDLED_TAG = 'bundled';
/** In the store: the name that the maker sees. */
export const NAME_FILE = 'name.txt';

export interface BundledModel {
  name: string;
  /** A whole Ollama store. It may be read-only, and somewhere else at the next start, so it is served where it lies. */
  store: string;
}

export function bundledModel(): BundledModel | undefined {
  const store = resourcePath('model');
  return store && existsSync(store) ? { name: readFileSync(join(store, NAME_FILE), 'utf8'), store } : undefined;
}
