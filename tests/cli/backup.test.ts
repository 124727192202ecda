import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeOfFormat } from '../studio/home.ts';
import { maker } from './playseed.ts';

test('a library is backed up and restored into another, with no engine', async () => {
  const [from, to] = [maker({ engine: false }), maker({ engine: false })];
  from.env.PLAYSEED_HOME = homeOfFormat(2);
  const { value: written } = await from.json('backup', '--out', 'bản sao/games.playseed');
  expect(written).toEqual({ path: expect.stringContaining('bản sao'), bytes: statSync(written.path).size, games: 5 });
  expect(await to.run(['restore', written.path])).toMatchObject({ status: 0, stdout: 'Added 5 games.\n' });
  expect((await to.json('list', '--search', 'sugar')).value).toMatchObject([{ title: 'Sugar Storm', version: 2 }]);
});

test.each([
  ['letter.txt', 'not-a-backup'],
  ['missing.playseed', 'not-found'],
])('restoring %s is refused with status 2', async (file, code) => {
  const { json, folder } = maker({ engine: false });
  writeFileSync(join(folder, 'letter.txt'), 'Dear Playseed');
  expect(await json('restore', file)).toMatchObject({ status: 2, value: { error: { code } } });
});
