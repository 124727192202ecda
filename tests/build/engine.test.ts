import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { mirrorSource } from '../../build/engine/mirror.ts';
import { officialSource } from '../../build/engine/official.ts';
import { placeEngine } from '../../build/engine/place.ts';
import { godotNotice, webEngineFolder } from '../../core/godot/install-paths.ts';
import { localServer } from './local-server.ts';
import { runNode } from './run-node.ts';
import { scratchFolder } from './scratch.ts';

const WEB_FILES = ['godot.audio.position.worklet.js', 'godot.audio.worklet.js', 'godot.js', 'godot.wasm'];

function webTemplate(version = '4.6.3') {
  const files = Object.fromEntries([...WEB_FILES, 'godot.html'].map((name) => [name, strToU8(name)]));
  return zipSync({ ...files, 'godot.wasm': strToU8(`\0Godot Engine v${version}.stable.official\0`) });
}

function editorArchive(version = '4.6.3') {
  return zipSync({ editor: strToU8(`#!/bin/sh\necho ${version}.stable.official\n`) });
}

function templates() {
  const files = {
    'templates/android.apk': randomBytes(4_000_000),
    'templates/web_nothreads_release.zip': webTemplate(),
    'templates/windows.exe': randomBytes(4_000_000),
  };
  return Buffer.from(zipSync(files, { level: 0 }));
}

function releaseAt(url, editor) {
  const sha512 = createHash('sha512').update(editor).digest('hex');
  return { url, editor: { name: 'editor.zip', sha512 }, templates: 'templates.tpz' };
}

/** Like the real host, it redirects to where the bytes are and honours ranges. */
async function releaseServer(bytes, { ranges = true } = {}) {
  const sent = { bytes: 0 };
  const url = await localServer((request, response) => {
    if (!request.url.startsWith('/files/')) return response.writeHead(302, { location: `/files${request.url}` }).end();
    const range = ranges && /^bytes=(\d+)-(\d+)$/.exec(request.headers.range ?? '');
    const body = range ? bytes.subarray(Number(range[1]), Number(range[2]) + 1) : bytes;
    sent.bytes += body.length;
    if (range) response.writeHead(206, { 'content-range': `bytes ${range[1]}-${range[2]}/${bytes.length}` });
    response.end(body);
  });
  return { url, sent };
}

function mirrorWith(files, editor = editorArchive()) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return { folder, source: mirrorSource(folder, releaseAt('', editor)) };
}

const newTarget = () => join(scratchFolder(), 'engine');

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

describe('the web engine', () => {
  test('is taken out of the official archive without fetching the rest', async () => {
    const { url, sent } = await releaseServer(templates());
    const target = newTarget();
    await placeEngine('web', target, [officialSource(releaseAt(url, ''))]);
    expect(readdirSync(target).sort()).toEqual(WEB_FILES);
    expect(sent.bytes).toBeLessThan(500_000);
  });

  test('is refused when a byte of it was damaged', async () => {
    const archive = templates();
    archive[archive.indexOf('godot.html')] ^= 1;
    const { url } = await releaseServer(archive);
    await expect(placeEngine('web', newTarget(), [officialSource(releaseAt(url, ''))])).rejects.toThrow(
      /CRC|signature/i,
    );
  });

  test('comes from the next source after one that is empty, silent, failing, rangeless or outdated', async () => {
    const urls = [
      await localServer((_, response) => response.writeHead(503).end()),
      (await releaseServer(templates(), { ranges: false })).url,
    ];
    const unfit = [
      mirrorWith({}).source,
      officialSource(releaseAt(await localServer(() => {}), ''), 200),
      ...urls.map((url) => officialSource(releaseAt(url, ''))),
      mirrorWith({ 'web.zip': webTemplate('4.6.30') }).source,
    ];
    const target = newTarget();
    await expect(placeEngine('web', target, unfit)).rejects.toThrow(
      /has no web.zip\n.*no answer.*\n.*status 503\n.*in parts\n.*Godot 4.6.30/,
    );
    expect(readdirSync(dirname(target))).toEqual([]);

    await placeEngine('web', target, [...unfit, mirrorWith({ 'web.zip': webTemplate() }).source]);
    expect(readdirSync(target).sort()).toEqual(WEB_FILES);
  });

  test('is installed once by two set-ups at a time, with nothing on standard output', async () => {
    const cache = scratchFolder();
    const { folder } = mirrorWith({ 'web.zip': webTemplate() });
    const env = { PLAYSEED_CACHE: cache, PLAYSEED_ENGINE_MIRROR: folder, PLAYSEED_ENGINE_SOURCE: 'mirror' };
    const setUp = () => runNode(['build/run.js', 'setup', 'web-engine', 'debug-engine'], { env });
    const runs = await Promise.all([setUp(), setUp()]);
    expect(runs).toMatchObject([0, 0].map((status) => ({ status, stdout: '' })));
    expect(runs.filter(({ stderr }) => stderr.includes('from the mirror folder'))).toHaveLength(1);
    expect(readdirSync(join(cache, 'godot-4.6.3'))).toEqual(['web-release']);
  });
});

describe.runIf(process.platform === 'linux')('the native engine', () => {
  async function placeOfficial(served, expected) {
    const target = newTarget();
    await placeEngine('native', target, [officialSource(releaseAt((await releaseServer(served)).url, expected))]);
    return target;
  }

  test('is unpacked from the official release under its usual name', async () => {
    const editor = editorArchive();
    expect(readdirSync(await placeOfficial(editor, editor))).toEqual(['godot']);
  });

  test('is refused when it does not match the checksum', async () => {
    await expect(placeOfficial(editorArchive(), 'another')).rejects.toThrow('does not match its checksum');
  });

  test('is refused when it is another version', async () => {
    const editor = editorArchive('4.7');
    await expect(placeOfficial(editor, editor)).rejects.toThrow('it has Godot 4.7');
  });

  test('can come from an official archive in the mirror', async () => {
    const [editor, target] = [editorArchive(), newTarget()];
    await placeEngine('native', target, [mirrorWith({ 'editor.zip': editor }, editor).source]);
    expect(existsSync(join(target, 'godot'))).toBe(true);
  });
});

test('the installed engine comes with its licence and those of its parts', () => {
  expect(readFileSync(join(webEngineFolder(), 'godot.wasm')).subarray(0, 4).toString()).toBe('\0asm');
  for (const text of ['Juan Linietsky', 'Permission is hereby granted', 'The FreeType Project LICENSE', 'Mbed TLS']) {
    expect(godotNotice()).toContain(text);
  }
});
