import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testModelPath } from '../../build/test-model.ts';
import { fetchOllama } from '../../core/model/ollama/fetch-program.ts';
import { findOllama } from '../../core/model/ollama/program.ts';
import { ollamaArchive } from '../../core/model/ollama/release.ts';
import { localServer } from '../build/local-server.ts';
import { scratchFolder } from '../build/scratch.ts';
import { noRealModel } from './real-model.ts';
import { modelsIn, PATIENCE, sha256 } from './support.ts';

vi.mock('../../core/model/ollama/release.ts', async (original) => ({ ...(await original()), ollamaArchive: vi.fn() }));

const [REAL_OLLAMA, REAL_MODEL] = [findOllama(), testModelPath()];
const watch = { signal: new AbortController().signal, report: () => {} };

beforeEach(() => {
  vi.stubEnv('PLAYSEED_CACHE', scratchFolder());
  vi.stubEnv('PLAYSEED_OLLAMA', '');
  vi.stubEnv('PATH', '');
});
afterEach(() => vi.unstubAllEnvs());

/** Laid out like the official archive of that name, and served in parts unless `server.ranges` is off. */
async function release(name, script = 'echo unpacked') {
  const folder = scratchFolder();
  const program = name.endsWith('.zst') ? 'bin/ollama' : 'ollama';
  const files = { [program]: Buffer.from(`#!/bin/sh\n${script}\n`), 'bin/library': randomBytes(200_000) };
  mkdirSync(join(folder, 'bin'));
  for (const [path, bytes] of Object.entries(files)) writeFileSync(join(folder, path), bytes, { mode: 0o755 });
  const file = join(folder, name);
  if (name.endsWith('.zip')) writeFileSync(file, zipSync(files));
  else await create({ file, cwd: folder, [name.endsWith('.zst') ? 'zstd' : 'gzip']: true }, Object.keys(files));

  const bytes = readFileSync(file);
  const server = { holding: false, ranges: true, asked: [] };
  const address = await localServer((request, response) => {
    const from = server.ranges ? Number(/\d+/.exec(request.headers.range) ?? 0) : 0;
    server.asked.push(from);
    if (server.holding) response.write(bytes.subarray(0, 100_000));
    else response.writeHead(from ? 206 : 200).end(bytes.subarray(from));
  });
  const archive = { url: address + name, bytes: bytes.length, sha256: sha256(bytes) };
  vi.mocked(ollamaArchive).mockReturnValue(archive);
  return { archive, server };
}

test.each(['ollama.tar.zst', 'ollama.tgz', 'ollama.zip'])('%s unpacks to a program that is found', async (name) => {
  expect(findOllama()).toBeUndefined();
  await fetchOllama((await release(name)).archive, watch);
  expect(execFileSync(findOllama(), { encoding: 'utf8' })).toBe('unpacked\n');
  expect(readdirSync(process.env.PLAYSEED_CACHE)).toHaveLength(1);
});

test('an archive with the wrong checksum is never unpacked, and the next try starts afresh', async () => {
  const { archive, server } = await release('ollama.tgz');
  await expect(fetchOllama({ ...archive, sha256: sha256('other') }, watch)).rejects.toThrow('wrong checksum');
  expect(findOllama()).toBeUndefined();
  await fetchOllama(archive, watch);
  expect(server.asked).toEqual([0, 0]);
});

test.each([true, false])('a paused download of Ollama carries on (the server sends parts: %s)', async (ranges) => {
  const { archive, server } = await release('ollama.tar.zst', 'echo "no such library" >&2');
  Object.assign(server, { holding: true, ranges });
  const { models } = modelsIn();
  expect(models.status().programBytes).toBe(archive.bytes);
  const stopped = expect(models.download()).rejects.toMatchObject({ code: 'cancelled' });
  await expect.poll(() => models.status().task.progress.done, PATIENCE).toBe(100_000);
  await models.pause();
  await stopped;
  expect(models.status().suggested.download).toEqual({ stage: 'program', done: 100_000, total: archive.bytes });

  server.holding = false;
  await expect(models.download()).rejects.toThrow('Ollama could not start: no such library');
  expect(server.asked).toEqual([0, ranges ? 100_000 : 0]);
  expect(models.status().programBytes).toBe(0);
});

test('importing a file downloads Ollama only when that is allowed', async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const { server } = await release('ollama.tar.zst', `exec "${REAL_OLLAMA}" "$@"`);
  const { models } = modelsIn();
  await expect(models.chooseFile(REAL_MODEL)).rejects.toMatchObject({ code: 'not-installed' });
  expect(server.asked).toEqual([]);
  await models.chooseFile(REAL_MODEL, { getOllama: true });
  expect(models.status()).toMatchObject({ choice: { source: 'file' }, task: null });
});

test('a wrong PLAYSEED_OLLAMA is named, and nothing is downloaded in its place', async () => {
  const { server } = await release('ollama.tgz');
  vi.stubEnv('PLAYSEED_OLLAMA', '/nowhere/ollama');
  await expect(modelsIn().models.download()).rejects.toThrow('PLAYSEED_OLLAMA names /nowhere/ollama');
  expect(server.asked).toEqual([]);
});
