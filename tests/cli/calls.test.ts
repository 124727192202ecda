import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appRoot } from '../../core/paths.ts';
import { MAX_SEED } from '../../core/schema/vocabulary.ts';
import { GIRAFFE, maker } from './playseed.ts';

test.each([
  [[], 'bad-input', 'Name a command'],
  [['mkae', 'a cat'], 'bad-input', 'Did you mean make?'],
  [['make'], 'bad-input', 'sentence'],
  [['make', 'a cat', '--sead', '1'], 'bad-input', '--sead'],
  [['make', 'a cat', '--seed', '1.5'], 'bad-input', `a whole number from 0 to ${MAX_SEED}`],
  [['make', '  '], 'empty-sentence', ''],
  [['make', 'cat '.repeat(600)], 'sentence-too-long', ''],
  [['show', 'nobody'], 'not-found', 'nobody'],
  [['playtest', 'nobody'], 'not-found', 'nobody'],
  [['playtest', 'nobody', '--bot', 'hero'], 'bad-input', 'idle, masher, novice, average, expert'],
  [['shot', 'nobody'], 'bad-input', '--out'],
  [['shot', 'nobody', '--out', 'a.png', '--at', '2,5'], 'bad-input', 'such as 2.5'],
  [['export', 'nobody', '--format', 'exe', '--out', 'a.exe'], 'bad-input', 'html, zip, godot, gif, cartridge'],
  [['import', 'nothing.png'], 'not-found', 'nothing.png'],
  [['import', '.'], 'bad-input', 'is not a file'],
  [['export', 'nobody', '--format', 'html', '--out', '.'], 'bad-input', 'is a folder'],
  [['export', 'nobody', '--format', 'html', '--out', 'a.html'], 'not-found', 'nobody'],
])('call %# is refused with status 2 and a JSON error, before any engine is fetched', async (args, code, words) => {
  const { json, folder } = maker({ engine: false });
  expect(await json(...args)).toMatchObject({
    status: 2,
    value: { error: { code, message: expect.stringContaining(words) } },
  });
  expect(readdirSync(folder)).not.toContain('cache');
});

test('without --json an error goes to standard error alone', async () => {
  expect(await maker().run(['show', 'nobody'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no game "nobody"'),
  });
});

test('help is no error', async () => {
  expect(await maker().run(['make', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--seed') });
});

test("a maker's control characters never reach the terminal", async () => {
  const { run } = maker();
  const words = 'cat\u001b[2J\u009b2J\u0007\r\u202e';
  const runs = await Promise.all([
    run(['make', `a ${words} game called "${words}"`, '--no-playtest']),
    run(['list', '--search', `${words} nothing`]),
    run(['show', words]),
    run(['show', words, '--json']),
    run([words]),
  ]);
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toMatch(/cat/i);
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test('doctor says what is missing, and fetches and creates nothing', async () => {
  const { json, folder } = maker({ engine: false });
  const { value, status } = await json('doctor');
  const installed = Object.fromEntries(value.parts.map((part) => [part.name, part.installed]));
  expect(status).toBe(0);
  expect(installed).toMatchObject({ 'native-engine': false, 'web-engine': false, art: true, fonts: true });
  expect(readdirSync(folder)).toEqual([]);
});

test('through npm, standard output is only the result and paths are relative to where the maker was', () => {
  const { folder, env } = maker({ engine: false });
  const command = `npm --prefix "${appRoot}" run -s cli -- make "${GIRAFFE}" --no-playtest --json`;
  const output = execSync(command, { cwd: folder, env: { ...process.env, ...env }, encoding: 'utf8' });
  expect(JSON.parse(output).season).toBe('winter');
  expect(readdirSync(join(folder, 'home'))).toContain('library.sqlite');
});
