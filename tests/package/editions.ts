/** Both editions, packed by electron-builder around a stand-in for Electron. All else in them is real. */
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { vi } from 'vitest';
import { shippedModel } from '../../build/package/model.ts';
import { shippedOllama } from '../../build/package/ollama.ts';
import { pack } from '../../build/package/pack.ts';
import { enginePartPath, webEngineFolder } from '../../core/godot/install-paths.ts';
import { findOllama } from '../../core/model/ollama/program.ts';
import { scratchFolder } from '../build/scratch.ts';
import { localRegistry } from '../model/support.ts';
import { ollamaRelease } from './ollama-release.ts';

const builderRequire = createRequire(import.meta.resolve('electron-builder'));
export const asar = builderRequire('@electron/asar');
export const fuses = builderRequire('@electron/fuses');

/** Electron's mark for its fuses, their format and number, and how they are set as it comes. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011';

function standInElectron() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'resources'));
  writeFileSync(join(folder, 'electron'), FUSE_WIRE, { mode: 0o755 });
  writeFileSync(join(folder, 'LICENSE'), "Electron's licence");
  return folder;
}

/** The Ollama that the tests use, laid out like the official archive. conda-forge's needs its own C++ libraries. */
function releaseOfRealOllama() {
  const [program, folder] = [realpathSync(findOllama()), scratchFolder()];
  const libraries = join(program, '../../lib');
  cpSync(program, join(folder, 'bin/ollama'));
  for (const name of existsSync(libraries) ? readdirSync(libraries) : []) {
    if (!/^(ollama|libstdc|libgcc|libgomp)/.test(name)) continue;
    cpSync(join(libraries, name), join(folder, 'lib', name), { recursive: true, verbatimSymlinks: true });
  }
  return ollamaRelease('ollama-linux-amd64.tar.zst', ['lib/ollama/cuda_v12/libggml-cuda.so'], folder);
}

/** Call it in a test: the servers that it downloads from close when that test ends. */
export async function gatherRealParts(cache) {
  const engine = { nativeEngine: enginePartPath('native'), webEngine: webEngineFolder() };
  const [release, registry] = [await releaseOfRealOllama(), await localRegistry()];
  vi.stubEnv('PLAYSEED_CACHE', cache).stubEnv('PLAYSEED_MODEL_REGISTRY', registry.address);
  try {
    const ollama = await shippedOllama(release);
    return { ...engine, ollama, model: await shippedModel(ollama, { name: 'smollm2:135m', digest: registry.digest }) };
  } finally {
    vi.unstubAllEnvs();
  }
}

/** Node cannot read inside an asar, so the archive is moved to `<folder>.asar` and unpacked in its place. */
export async function install(parts, folder) {
  const outFolder = scratchFolder();
  const packing = { parts, outFolder, homepage: 'https://playseed.invalid', electronDist: standInElectron() };
  await pack(packing, { dirOnly: true });
  const unpacked = readdirSync(outFolder).find((name) => name.endsWith('-unpacked'));
  renameSync(join(outFolder, unpacked), folder);
  const archive = join(folder, 'resources/app.asar');
  for (const ending of ['', '.unpacked']) renameSync(archive + ending, `${folder}.asar${ending}`);
  asar.extractAll(`${folder}.asar`, archive);
  return folder;
}
