import { chmod, mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { NATIVE_EXECUTABLE } from '../../core/godot/install-paths.ts';

/** One place to get the engine from. Each method fills an empty folder, or throws to say why it cannot. */
export interface EngineSource {
  name: string;
  native(folder: string): Promise<void>;
  web(folder: string): Promise<void>;
}

const WEB_FILES = ['godot.js', 'godot.wasm', 'godot.audio.worklet.js', 'godot.audio.position.worklet.js'];

export async function unpackWeb(archive: Uint8Array, folder: string): Promise<void> {
  const files = unzipSync(archive, { filter: ({ name }) => WEB_FILES.includes(name) });
  for (const name of WEB_FILES) {
    const bytes = files[name];
    if (!bytes) throw new Error(`the archive has no ${name}`);
    await writeFile(join(folder, name), bytes);
  }
}

/** Unpacks an official editor archive whose checksum has been checked, and gives the program its usual name. */
export async function unpackEditor(archive: Uint8Array, archiveName: string, folder: string): Promise<void> {
  for (const [name, bytes] of Object.entries(unzipSync(archive, { filter: ({ name }) => !name.endsWith('/') }))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  const executable = join(folder, NATIVE_EXECUTABLE);
  if (process.platform !== 'darwin') await rename(join(folder, archiveName.replace(/\.zip$/, '')), executable);
  await chmod(executable, 0o755);
}
