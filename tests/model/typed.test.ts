import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import { suggestedModel } from '../../core/model/suggested.ts';
import { apiKey, existingFile, ollamaAddress, remoteAddress } from '../../core/model/typed.ts';
import { scratchFolder } from '../build/scratch.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['localhost', 'http://localhost:11434'],
  [' "LocalHost:5000/" ', 'http://localhost:5000'],
  ['localhost:80', 'http://localhost'],
  ['http://127.0.0.1:5000/api/tags', 'http://127.0.0.1:5000'],
  ['https://home.example/ollama/v1/', 'https://home.example/ollama'],
])('the Ollama address %j is %s', (typed, address) => expect(ollamaAddress(typed)).toBe(address));

test.each([
  ['models.example', 'https://models.example/v1'],
  ['localhost.example/v1', 'https://localhost.example/v1'],
  ['localhost:8080', 'http://localhost:8080/v1'],
  ['https://models.example/api/v2/chat/completions/ ', 'https://models.example/api/v2'],
])('the service address %j is %s', (typed, address) => expect(remoteAddress(typed)).toBe(address));

test.each(['', 'my secret server', 'file:///secret', 'https://me:secret@models.example', 'models.example?key=secret'])(
  '%j is refused as an address, without being repeated',
  (typed) => {
    const refusal = expect.objectContaining({ code: 'bad-input', message: expect.not.stringContaining('secret') });
    expect(() => remoteAddress(typed)).toThrow(refusal);
  },
);

test('a key may be pasted with its header word, but not with a line break inside', () => {
  expect(apiKey(' Bearer abc-123\n')).toBe('abc-123');
  expect(() => apiKey('abc\n123')).toThrow('no spaces');
});

test('a path may be quoted, escaped, under ~ or a file address', () => {
  const folder = scratchFolder();
  const path = join(folder, 'mô hình (1).gguf');
  writeFileSync(path, '');
  vi.stubEnv('HOME', folder);
  const forms = [` "${path}"\n`, path.replace(/[ ()]/g, '\\$&'), '~/mô hình (1).gguf', pathToFileURL(path).href];
  expect(forms.map(existingFile)).toEqual(forms.map(() => path));
  expect(() => existingFile(folder)).toThrow('is not a file');
  for (const typed of [join(path, 'inside\0'), 'file:///100%.gguf', 'file:///a%2Fb.gguf'])
    expect(() => existingFile(typed)).toThrow('There is no file');
});

test('the smaller model is suggested below 8 GB of memory, as sold', () => {
  expect(suggestedModel(6 * 2 ** 30).tag).toBe('qwen3:1.7b');
  expect(suggestedModel(7.6 * 2 ** 30).tag).toBe('qwen3:4b-instruct-2507-q4_K_M');
});
