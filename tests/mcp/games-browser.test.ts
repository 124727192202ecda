import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { GIRAFFE, maker } from '../cli/playseed.ts';
import { connect } from './client.ts';

test("the SDK's client makes, changes, finds, playtests, sees and exports a game", async () => {
  const { folder, env } = maker();
  const { tools, call, ask } = await connect({ cwd: folder, env });
  const names = ['make', 'tweak', 'show', 'playtest', 'shot', 'export', 'search', 'recall', 'remember'];
  expect(tools.map(({ name }) => name)).toEqual(names);
  expect(tools[0].inputSchema.required).toEqual(['sentence']);

  const { id, cast } = await call('make', { sentence: `${GIRAFFE}, 1 level`, playtest: false });
  expect(cast[0]).toMatchObject({ role: 'hero', art: 'giraffe' });
  const tweaked = await call('tweak', { id, words: 'night colours', playtest: false });
  expect(tweaked).toMatchObject({ version: 2, palette: 'night', playtest: 'not-run' });
  expect((await call('search', { words: 'giraffe' })).games[0].id).toBe(id);

  const heard = [];
  const verdict = await call('playtest', { id }, { onprogress: ({ message }) => heard.push(message) });
  expect(verdict).toMatchObject({ won: true, runs: [{ bot: 'expert', errors: [] }] });
  expect(heard.join()).toContain('The expert bot is playing');
  expect((await call('show', { id })).playtest).toBe('won');

  const [image] = (await ask('shot', { id, at: 1 })).content;
  const { width, height, pixels } = decodePng(Buffer.from(image.data, 'base64'));
  expect([image.mimeType, width / height]).toEqual(['image/png', 16 / 9]);
  expect(new Set(pixels).size).toBeGreaterThan(20);

  const path = join(folder, 'game.html');
  writeFileSync(path, 'mine');
  expect((await call('export', { id, out: path })).error.code).toBe('bad-input');
  expect(readFileSync(path, 'utf8')).toBe('mine');
  const exported = await call('export', { id, out: 'game.html', overwrite: true });
  expect(exported).toEqual({ path, bytes: readFileSync(path).length });
  expect(/<title>(.*)<\/title>/.exec(readFileSync(path, 'utf8'))[1]).toContain('Giraffe');

  for (const [tool, input, code] of [
    ['make', { sentence: ' ' }, 'empty-sentence'],
    ['make', { sentence: 'cat '.repeat(600) }, 'sentence-too-long'],
    ['make', { text: 'a cat' }, 'bad-input'],
    ['tweak', { id: 'nobody', words: 'harder' }, 'not-found'],
    ['playtest', { id, runs: 0 }, 'bad-input'],
    ['shot', { id, level: 2 }, 'bad-input'],
    ['export', { id, format: 'godot', out: folder, overwrite: true }, 'bad-input'],
    ['remember', { words: 'hello there' }, 'bad-input'],
  ]) {
    expect((await call(tool, input)).error?.code, tool).toBe(code);
  }
  expect(readdirSync(folder).sort()).toEqual(['game.html', 'home']);
});
