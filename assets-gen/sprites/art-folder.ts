import { basename, resolve } from 'node:path';

const here = import.meta.dirname;

/** Where the build leaves baked pictures. This code runs from its source folder, or from a bundle in `dist/`. */
export const ART_FOLDER: string = resolve(here, basename(here) === 'sprites' ? '../../dist/art' : '../dist/art');
