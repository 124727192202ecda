import { execFile } from 'node:child_process';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { GODOT_VERSION, NATIVE_EXECUTABLE } from '../../core/godot/install-paths.ts';
import { progress } from '../program.js';
import type { EngineSource } from './source.ts';

const VERSION_OF = {
  async native(folder: string): Promise<string> {
    const { stdout } = await promisify(execFile)(join(folder, NATIVE_EXECUTABLE), ['--version'], { timeout: 60_000 });
    return stdout.trim();
  },
  async web(folder: string): Promise<string> {
    const wasm = await readFile(join(folder, 'godot.wasm'), 'latin1');
    return /Godot Engine v(\d[\w.]*)/.exec(wasm)?.[1] ?? 'of no known version';
  },
};

/** Fills `target` from the first source that has the right version. The caller holds the lock on `target`. */
export async function placeEngine(part: 'native' | 'web', target: string, sources: EngineSource[]): Promise<void> {
  const staging = `${target}.partial`;
  const clear = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });
  const reasons: string[] = [];
  for (const source of sources) {
    progress(`Getting Godot ${GODOT_VERSION} (${part}) from ${source.name}…`);
    await clear(staging);
    await mkdir(staging, { recursive: true });
    try {
      await source[part](staging);
      const version = await VERSION_OF[part](staging);
      if (!version.startsWith(`${GODOT_VERSION}.`)) throw new Error(`it has Godot ${version}`);
      await clear(target);
      await rename(staging, target);
      return;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      progress(`  Not from there: ${reason}`);
      reasons.push(`From ${source.name}: ${reason}`);
    }
  }
  await clear(staging);
  throw new Error([`No source has Godot ${GODOT_VERSION} (${part}).`, ...reasons].join('\n'));
}
