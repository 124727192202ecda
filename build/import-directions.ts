import { posix } from 'node:path';

interface Allowed {
  /** Path prefixes, besides the folder itself. */
  code: string[];
  /** Further prefixes for `import type`, which leaves nothing in a bundle. */
  types?: string[];
}

/** `build/` and `tests/` may import anything. */
const DIRECTIONS: Record<string, Allowed> = {
  'assets-gen': { code: [] },
  core: { code: ['assets-gen/'] },
  'godot-bundle': { code: ['assets-gen/sound/'], types: ['core/schema/'] },
  renderer: { code: ['core/schema/'], types: ['core/'] },
  electron: { code: ['core/'] },
  cli: { code: ['core/'] },
  evals: { code: ['core/', 'assets-gen/'] },
};

export const GOVERNED_FOLDERS: string[] = Object.keys(DIRECTIONS);

/** Static, bare and dynamic imports and re-exports of a relative path. */
const RELATIVE_IMPORT =
  /(?:^(?:import|export)\s+(?<typeOnly>type\s)?[^;'"]*?from\s+|^import\s+|\bimport\(\s*)['"](?<target>\.[^'"]*)['"]/gm;

/** One message for each import that goes the wrong way. `file` is relative to the checkout, with forward slashes. */
export function wrongImports(file: string, source: string): string[] {
  const [folder = ''] = file.split('/');
  const allowed = DIRECTIONS[folder];
  if (!allowed) return [];
  return [...source.matchAll(RELATIVE_IMPORT)].flatMap(({ groups, index }) => {
    const target = posix.join(posix.dirname(file), groups?.target ?? '');
    const prefixes = [`${folder}/`, ...allowed.code, ...((groups?.typeOnly && allowed.types) || [])];
    if (prefixes.some((prefix) => target.startsWith(prefix))) return [];
    return [`${file}:${source.slice(0, index).split('\n').length}: ${folder}/ may not import ${target}`];
  });
}
