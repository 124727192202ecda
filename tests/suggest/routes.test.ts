import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { mount } from '../studio/mount.ts';

const BLOB = { motion: 'hop', colours: ['#ff0000'], frames: [{ action: 'idle', rows: ['0000', '0000', '0000'] }] };

test('suggestions and surprises make no version until their words are sent, and one undo takes those back', async () => {
  const { studio, json, make } = mount();
  const id = await make('a survivor game with a cat against zombies');
  const before = studio.game(id);
  const { suggestions } = await json('GET', `/games/${id}/suggestions?language=vi&count=2`);
  const { words } = await json('GET', `/games/${id}/surprise?seed=7`);
  expect(suggestions).toHaveLength(2);
  expect(await json('GET', `/games/${id}/choices`)).toMatchObject({ levels: [{ name: before.levels[0].name }] });
  expect(studio.history(id)).toHaveLength(1);

  expect((await json('POST', `/games/${id}/tweak`, { text: words })).summary).toMatchObject({ version: 2, notes: [] });
  await json('POST', `/games/${id}/undo`, {});
  expect(studio.game(id)).toEqual(before);
});

test('a surprise sentence makes a game', async () => {
  const { json } = mount();
  const { words } = await json('GET', '/surprise?language=vi&seed=1');
  expect((await json('POST', '/games', { text: words })).summary).toMatchObject({ kind: 'farm', language: 'vi' });
});

test('the gallery finds the catalogue’s pictures and the maker’s, and paints them in a batch', async () => {
  const { json } = mount();
  await json('POST', '/drawings', { name: 'Mèo Mướp', picture: BLOB });
  const { own, things } = await json('GET', '/gallery?search=meo&language=vi');
  expect([own[0].name, things[0]]).toEqual([
    'Mèo Mướp',
    { id: 'cat', group: 'animals', names: { en: 'Cat', vi: 'Mèo' } },
  ]);
  expect((await json('GET', '/gallery?search=dog')).own).toEqual([]);

  const { portraits } = await json('POST', '/portraits', { arts: [{ id: 'cat' }, { id: 'cat', tint: 'blue' }] });
  const [plain, blue] = portraits.map((png) => PNG.sync.read(Buffer.from(png, 'base64')));
  expect(blue.width).toBe(plain.width);
  expect(blue.data).not.toEqual(plain.data);
});

test('bad requests are refused', async () => {
  const { json, make } = mount();
  const id = await make('a farm');
  const codeOf = async (...request) => (await json(...request)).error?.code;
  for (const path of [
    `/games/${id}/suggestions?count=9`,
    `/games/${id}/suggestions?round=-1`,
    `/games/${id}/suggestions?language=fr`,
    `/games/${id}/surprise`,
    '/surprise?seed=99999999999',
    `/gallery?search=${'a'.repeat(101)}`,
  ])
    expect(await codeOf('GET', path), path).toBe('bad-input');
  for (const path of ['suggestions', 'surprise?seed=1', 'choices'])
    expect(await codeOf('GET', `/games/nobody/${path}`), path).toBe('not-found');
  expect(await codeOf('POST', '/portraits', { arts: [] })).toBe('bad-input');
  expect(await codeOf('POST', '/portraits', { arts: Array(65).fill({ id: 'cat' }) })).toBe('bad-input');
  expect(await codeOf('POST', '/portraits', { arts: [{ id: 'zorble' }] })).toBe('not-found');
});
