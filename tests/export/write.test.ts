import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeFolder, writeWhole } from '../../core/export/write.ts';
import { fileNameFor } from '../../core/studio/file-name.ts';
import { scratchFolder } from '../build/scratch.ts';

const BYTES = Buffer.from('new');

/** Root may write anywhere, and a test cannot fill the disk. */
function failing(call, code) {
  const fs = createRequire(import.meta.url)('node:fs');
  const spy = vi.spyOn(fs, call).mockImplementation((...args) => args.at(-1)(Object.assign(new Error(code), { code })));
  onTestFinished(() => spy.mockRestore());
}

test.each([
  ['write', 'ENOSPC', 'the disk is full'],
  ['open', 'EROFS', 'the folder is read-only'],
  ['open', 'EACCES', 'the folder is read-only'],
])('a %s that fails with %s is explained, and the old file stays', async (call, code, reason) => {
  const folder = scratchFolder();
  const path = join(folder, 'game.html');
  writeFileSync(path, 'old');
  failing(call, code);
  await expect(writeWhole(path, BYTES)).rejects.toMatchObject({
    code: 'write-failed',
    message: expect.stringContaining(reason),
  });
  expect(readdirSync(folder)).toEqual(['game.html']);
  expect(readFileSync(path, 'utf8')).toBe('old');
});

test('a folder takes the place of an empty one, and never of a full one', async () => {
  const path = join(scratchFolder(), 'Nguyễn Văn 張');
  mkdirSync(path);
  await writeFolder(path, { 'levels/one.tscn': BYTES });
  await expect(writeFolder(path, { other: BYTES })).rejects.toThrow('the folder is not empty');
  expect(readdirSync(join(path, '..'), { recursive: true })).toHaveLength(3);
  expect(readFileSync(join(path, 'levels', 'one.tscn'))).toEqual(BYTES);
});

test('a folder that fails half way leaves nothing', async () => {
  const folder = scratchFolder();
  const files = { first: BYTES, ['x'.repeat(300)]: BYTES };
  await expect(writeFolder(join(folder, 'project'), files)).rejects.toMatchObject({ code: 'write-failed' });
  expect(readdirSync(folder)).toEqual([]);
});

const TITLES = [
  'v1.0 Mr. Cat?',
  'CON',
  'con.v2',
  'Nul ',
  'COM1',
  'lpt¹',
  'AUX .x',
  'Mèo Đi Chơi',
  'a/b\\c:d*',
  'The end...',
  '猫'.repeat(60),
];

test.each(TITLES.flatMap((title) => ['html', 'web.zip', 'playseed.png'].map((ending) => [title, ending])))(
  'Windows takes the name of %j as %s',
  (title, ending) => {
    const name = fileNameFor(title, ending);
    expect(name.endsWith(`.${ending}`), name).toBe(true);
    expect(name).not.toMatch(/[<>:"/\\|?*]|^[ .]|^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *\./i);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(240);
  },
);
