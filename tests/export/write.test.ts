import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeFolder, writeWhole } from '../../core/export/write.ts';
import { appRoot } from '../../core/paths.ts';
import { fileNameFor } from '../../core/studio/file-name.ts';
import { scratchFolder } from '../build/scratch.ts';

vi.mock('node:fs/promises', { spy: true });

const BYTES = Buffer.from('new');

function oldFile() {
  const folder = scratchFolder();
  const path = join(folder, 'game.html');
  writeFileSync(path, 'old');
  const expectUntouched = () =>
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['game.html'], 'old']);
  return { path, expectUntouched };
}

// Root may write anywhere, and a test cannot fill the disk.
test.each([
  ['writeFile', 'ENOSPC', 'the disk is full'],
  ['mkdtempDisposable', 'EROFS', 'the folder is read-only'],
  ['mkdtempDisposable', 'EACCES', 'the folder is read-only'],
])('a %s that fails with %s is explained, and the old file stays', async (call, code, reason) => {
  const { path, expectUntouched } = oldFile();
  vi.mocked({ writeFile, mkdtempDisposable }[call]).mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await expect(writeWhole(path, BYTES)).rejects.toMatchObject({
    code: 'write-failed',
    message: expect.stringContaining(reason),
  });
  expectUntouched();
});

// Like a disk that fills, a limit on file size takes a part of a write with no error, and refuses only the next.
test.skipIf(process.platform === 'win32').each([
  ['core/export/write.ts', 'writeWhole'],
  ['assets-gen/replace-file.ts', 'replaceFile'],
])('%s leaves no half file when the system takes only a part', (module, name) => {
  const { path, expectUntouched } = oldFile();
  const script = `await (await import('./${module}')).${name}(process.argv[1], Buffer.alloc(4e6))`;
  const node = [process.execPath, '--input-type=module', '--eval', script, path];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', ...node], { cwd: appRoot });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('EFBIG')]);
  expectUntouched();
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
