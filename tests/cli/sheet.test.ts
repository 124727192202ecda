import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { maker } from './playseed.ts';

test('sheet draws the named pictures as a PNG, and a search as an animated GIF', async () => {
  const { json } = maker({ engine: false });
  const { value: still } = await json('sheet', 'Giraffe,', 'crab', '--out', 'sheet.PNG');
  expect(still.ids.sort()).toEqual(['crab', 'giraffe']);
  expect(new Set(decodePng(readFileSync(still.path)).pixels).size).toBeGreaterThan(8);

  const { value: parade } = await json('sheet', '--search', 'hươu', 'cao', 'cổ', '--out', 'parade.gif');
  expect(parade.ids).toEqual(['giraffe']);
  expect(readFileSync(parade.path, 'latin1')).toMatch(/^GIF89a.*NETSCAPE/s);
});

test.each([
  [['--out', 'a.jpg'], '.png for a contact sheet'],
  [['--out', 'a.png', '--category', 'pets'], 'animal, person'],
  [['--out', 'a.png', 'crab', 'crabb'], '"crabb"'],
  [['--out', 'a.png', 'crab', '--category', 'building'], 'No picture matches'],
])('sheet refuses %j and writes nothing', async (args, words) => {
  const { json, folder } = maker({ engine: false });
  expect(await json('sheet', ...args)).toMatchObject({
    status: 2,
    value: { error: { message: expect.stringContaining(words) } },
  });
  expect(readdirSync(folder)).toEqual([]);
});
