import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { replaceFile } from '../assets-gen/replace-file.ts';
import { appRoot } from '../core/paths.ts';
import type { Built } from './stamp.ts';

const FOR_BROWSERS: BuildOptions = { platform: 'browser', format: 'iife', target: 'es2022', minify: true };

export const BUNDLES = {
  renderer: {
    ...FOR_BROWSERS,
    entryPoints: ['renderer/main.tsx', 'renderer/index.html'],
    outdir: 'dist/renderer',
    loader: { '.html': 'copy', '.woff2': 'file', '.woff': 'file', '.png': 'file', '.svg': 'file' },
  },
  web: {
    ...FOR_BROWSERS,
    entryPoints: ['preview', 'exported', 'music-worker'].map((name) => `godot-bundle/web/${name}.ts`),
    outdir: 'dist/web',
  },
  // CommonJS, because Electron deadlocks on an ES-module main that awaits its readiness.
  desktop: {
    platform: 'node',
    format: 'cjs',
    target: 'node24',
    entryPoints: { main: 'electron/main.ts', worker: 'core/studio/worker.ts' },
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    external: ['electron', 'better-sqlite3'],
    define: { 'import.meta.dirname': '__dirname', 'import.meta.url': 'bundleUrl' },
    banner: { js: "'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    logOverride: { 'empty-import-meta': 'error' },
  },
  // Split, so that a command loads only its own code and packages, as it does from the sources.
  command: {
    platform: 'node',
    format: 'esm',
    target: 'node24',
    splitting: true,
    packages: 'external',
    entryPoints: { main: 'build/installed.ts', worker: 'core/studio/worker.ts' },
    outdir: 'dist/command',
    // Bundled code finds its files from dist/ itself.
    define: { 'import.meta.dirname': 'bundlesFolder' },
    banner: { js: "const bundlesFolder = process.getBuiltinModule('node:path').dirname(import.meta.dirname);" },
  },
} satisfies Record<string, BuildOptions>;

export async function bundle(options: BuildOptions): Promise<Built> {
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: appRoot,
    bundle: true,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  // A studio that is running reads these files, and must never get half of one.
  for (const { path, contents } of outputFiles) {
    await mkdir(dirname(path), { recursive: true });
    replaceFile(path, contents);
  }
  const ownSources = Object.keys(metafile.inputs).filter((path) => !path.includes('node_modules/'));
  return {
    sources: [
      import.meta.filename,
      join(appRoot, 'package-lock.json'),
      ...ownSources.map((path) => resolve(appRoot, path)),
    ],
    products: outputFiles.map(({ path }) => path),
  };
}
