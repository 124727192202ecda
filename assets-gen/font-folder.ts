import { resolve } from 'node:path';

/** Where `bakeFonts` writes. This file stays one level below the app's root, like the bundles in `dist/`. */
export const fontFolder: string = resolve(import.meta.dirname, '../dist/fonts');
