import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { LIBRARY_FILE } from '../../core/library/library.ts';

/** An empty folder that is removed when the test ends, after whatever was opened in it has been closed. */
export function temporaryHome() {
  const home = mkdtempSync(join(tmpdir(), 'playseed-home-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

/** A copy of the library that was committed when this format was released. */
export function homeOfFormat(format) {
  const home = temporaryHome();
  copyFileSync(new URL(`../fixtures/library-format-${format}.sqlite`, import.meta.url), join(home, LIBRARY_FILE));
  return home;
}
