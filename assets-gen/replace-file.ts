import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, type WriteFileOptions, writeFileSync } from 'node:fs';

/** Whole or not at all. The usual package for this takes a full disk's short write for a success. */
export function replaceFile(path: string, content: string | Uint8Array, options?: WriteFileOptions): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, content, options);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
