import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { shippedWebEngine } from '../../build/package/engine.ts';
import { shippedModel } from '../../build/package/model.ts';
import { packageNotice } from '../../build/package/npm-notices.ts';
import { shippedOllama } from '../../build/package/ollama.ts';
import { dropEmptySecrets, macSigning } from '../../build/package/signing.ts';
import { packageApp } from '../../build/package/task.ts';
import { newestRuntime } from '../../build/package/vc-runtime.ts';
import { findOllama } from '../../core/model/ollama/program.ts';
import { scratchFolder } from '../build/scratch.ts';
import { noRealModel } from '../model/real-model.ts';
import { localRegistry, sha256 } from '../model/support.ts';
import { bytesIn, filesIn } from './files.ts';
import { ollamaRelease } from './ollama-release.ts';

const REAL_OLLAMA = findOllama();
const LICENCES = ['LICENSE.llama.cpp.txt', 'LICENSE.ollama.txt'];

beforeEach(() => void vi.stubEnv('PLAYSEED_CACHE', scratchFolder()));
afterEach(() => vi.unstubAllEnvs());

test.each([
  [
    'ollama-linux-amd64.tar.zst',
    ['bin/ollama', 'lib/ollama/libggml-base.so', 'lib/ollama/libggml-cpu-haswell.so'],
    ['lib/ollama/cuda_v12/libcublas.so.12', 'lib/ollama/rocm/libggml-hip.so', 'lib/ollama/vulkan/libvulkan.so.1'],
  ],
  [
    'ollama-windows-amd64.zip',
    ['lib/ollama/ggml-base.dll', 'lib/ollama/ggml-cpu-x64.dll', 'ollama.exe'],
    ['lib/ollama/cuda_v13/ggml-cuda.dll', 'lib/ollama/mlx_cuda_v13/mlx.dll', 'vc_redist.x64.exe'],
  ],
  ['ollama-darwin.tgz', ['libggml-base.dylib', 'mlx_metal_v3/mlx.metallib', 'ollama'], []],
])('%s is shipped without its libraries for graphics cards, and is fetched once', async (name, kept, leftOut) => {
  const release = await ollamaRelease(name, [...kept, ...leftOut]);
  const folder = await shippedOllama(release);
  expect(filesIn(folder)).toEqual([...LICENCES, ...kept]);
  expect(await shippedOllama(release)).toBe(folder);
  expect(release.asked.filter((asked) => asked === name)).toHaveLength(1);
  expect(filesIn(process.env.PLAYSEED_CACHE)).toHaveLength(LICENCES.length + kept.length);
});

test("a pin that Ollama's own list does not confirm stops the download", async () => {
  const release = await ollamaRelease('ollama.tgz', ['ollama']);
  release.files['sha256sum.txt'] = `${sha256('replaced')}  ./ollama.tgz\n`;
  await expect(shippedOllama(release)).rejects.toThrow(`gives ${sha256('replaced')} for ollama.tgz`);
  release.files['sha256sum.txt'] = '';
  await expect(shippedOllama(release)).rejects.toThrow('gives no checksum for ollama.tgz');
  expect(release.asked).not.toContain('ollama.tgz');
});

test.each(['ollama.tgz', 'ggml'])('a changed %s is not shipped, and the next try is whole', async (name) => {
  const release = await ollamaRelease('ollama.tgz', ['ollama']);
  const right = release.files[name];
  release.files[name] = 'x'.repeat(right.length);
  await expect(shippedOllama(release)).rejects.toThrow(`${name} came with the wrong checksum`);
  release.files[name] = right;
  expect(filesIn(await shippedOllama(release))).toEqual([...LICENCES, 'ollama']);
});

test('a model whose tag has moved is not shipped, nor kept', async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const cache = process.env.PLAYSEED_CACHE;
  vi.unstubAllEnvs();
  const registry = await localRegistry();
  vi.stubEnv('PLAYSEED_CACHE', cache).stubEnv('PLAYSEED_MODEL_REGISTRY', registry.address);
  await expect(shippedModel(dirname(REAL_OLLAMA))).rejects.toThrow(
    `qwen3:1.7b came with the checksum ${registry.digest}, but 8f68893c685c`,
  );
  expect(bytesIn(cache)).toBeLessThan(10_000);
});

test('the official web template is refused, even from the mirror', async () => {
  const mirror = scratchFolder();
  const names = ['godot.js', 'godot.audio.worklet.js', 'godot.audio.position.worklet.js'];
  const files = Object.fromEntries(names.map((name) => [name, Buffer.from(name)]));
  const wasm = Buffer.alloc(37e6, 'Godot Engine v4.6.3.stable ');
  writeFileSync(join(mirror, 'web.zip'), zipSync({ ...files, 'godot.wasm': wasm }, { level: 0 }));
  vi.stubEnv('PLAYSEED_ENGINE_MIRROR', mirror);
  await expect(shippedWebEngine()).rejects.toThrow('is not the slim web engine');
});

test('the newest Visual C++ runtime is taken, and only if it is whole', () => {
  const runtime = (version, names = ['msvcp140.dll', 'vcruntime140.dll', 'vcruntime140_1.dll']) =>
    names.map((name) => `C:\\Visual Studio\\VC\\Redist\\MSVC\\${version}\\x64\\Microsoft.VC143.CRT\\${name}`);
  const listing = [...runtime('14.29.30133'), ...runtime('14.44.35112'), ...runtime('14.9.1'), ''].join('\r\n');
  expect(newestRuntime(listing)).toEqual(runtime('14.44.35112'));
  expect(() => newestRuntime(runtime('14.16.1', ['msvcp140.dll', 'vcruntime140.dll']).join('\n'))).toThrow(
    'no redistributable vcruntime140_1.dll',
  );
});

test('a package without a licence is refused', async () => {
  const folder = join(scratchFolder(), 'quiet');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"name": "quiet"}');
  await expect(packageNotice(folder)).rejects.toThrow('quiet names no licence');
});

test('empty secrets count as none, and a certificate must then be used', () => {
  const env = { CSC_LINK: '', APPLE_ID: '', WIN_CSC_LINK: 'certificate', OTHER: '' };
  dropEmptySecrets(env);
  expect(env).toEqual({ WIN_CSC_LINK: 'certificate', OTHER: '' });
  expect(macSigning(env)).toMatchObject({ identity: '-', notarize: false });
  expect(macSigning({ CSC_LINK: 'certificate' })).toEqual({ forceCodeSigning: true });
});

test.each([
  [['huge'], 'There is no edition "huge"'],
  [['--arm64'], "Unknown option '--arm64'"],
])('"npm run package -- %s" is refused before anything is fetched', async (args, message) => {
  await expect(packageApp(args)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining(message),
  });
  expect(existsSync(join(process.env.PLAYSEED_CACHE, 'package'))).toBe(false);
});
