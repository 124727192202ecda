import { globSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';

const files = globSync('tests/**/*.test.{ts,tsx}').map((path) => path.replaceAll(sep, '/'));
/** A file counts as a browser test if its name or an import says so. */
const usesBrowser = (path: string): boolean =>
  path.includes('browser') || /from '.*(chromium|playwright|browser|shot).*'/.test(readFileSync(path, 'utf8'));

/** These mock, stub or spy, which could outlast them in a shared process. */
const usesMocks = (path: string): boolean =>
  /^tests\/(electron|package)\//.test(path) || /\bvi\.(mock|spy|stub|use)/.test(readFileSync(path, 'utf8'));
const nodeFiles = files.filter((path) => !usesBrowser(path));

export default defineConfig({
  test: {
    // Only a guard against hangs: a bot that plays a whole game needs minutes on a slow machine.
    testTimeout: 480_000,
    hookTimeout: 480_000,
    retry: 0,
    // Node runs the source itself, as it does for users, in under half the time that Vite's transform takes.
    experimental: { viteModuleRunner: false },
    projects: [
      // A process is shared between files, since loading the source and warming it up takes each a second or two.
      {
        extends: true,
        test: { name: 'node', include: nodeFiles.filter((path) => !usesMocks(path)), maxWorkers: 2, isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: nodeFiles.filter(usesMocks), maxWorkers: 2 } },
      // Software WebGL fills two cores, so these run afterwards and one file at a time.
      {
        extends: true,
        test: { name: 'browser', include: files.filter(usesBrowser), maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
