import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { mount } from '../studio/mount.ts';
import { box, cellOf, move, paint, place, SENTENCES, takeOut, thing } from './strokes.ts';

const pictureOf = async (response) => PNG.sync.read(Buffer.from(await response.arrayBuffer()));

async function opened() {
  const mounted = mount();
  const id = await mounted.make(SENTENCES.platformer);
  const [column] = cellOf(mounted.studio.game(id), 'hero');
  return { ...mounted, id, level: `/games/${id}/levels/0`, wall: { edits: [paint('#', box(column + 6, 0, 2, 26))] } };
}

test('a stroke that breaks the level is kept, undone, redone and mended, while the same Edit is still refused', async () => {
  const { studio, call, json, id, level, wall } = await opened();
  const first = await json('GET', `${level}/scene`);
  expect(first).toMatchObject({ version: 1, problem: null, canUndo: false, canRedo: false });
  expect((await call('POST', `/games/${id}/edits`, wall)).status).toBe(400);

  const walled = await json('POST', `${level}/strokes`, wall);
  expect(walled).toMatchObject({ version: 2, canUndo: true, problem: { code: expect.stringMatching(/unreachable/) } });
  expect(studio.game(id).setBy['levels.level-1.tiles']).toBe('maker');
  expect(await json('POST', `${level}/strokes`, wall)).toMatchObject({ version: 2 });
  expect(await json('POST', `/games/${id}/strokes/undo`)).toEqual({ ...first, canRedo: true });
  expect((await call('POST', `/games/${id}/strokes/undo`)).status).toBe(400);
  expect(await json('POST', `/games/${id}/strokes/redo`)).toMatchObject({ version: 2, tiles: walled.tiles });
  expect(await json('POST', `${level}/mend`)).toMatchObject({ version: 3, problem: null });
  expect((await json('POST', `/games/${id}/undo`, {})).summary.version).toBe(2);

  await json('POST', `/games/${id}/edits`, { edits: [{ op: 'set', field: 'palette', value: 'lava' }] });
  expect(await json('GET', `${level}/scene`)).toMatchObject({ canUndo: false });
});

test('bad strokes are refused, and change nothing', async () => {
  const { studio, call, id, level, wall } = await opened();
  const strokes = [
    [],
    [{ op: 'set', field: 'season', value: 'winter' }],
    [paint(',', [[3, 3]])],
    [{ ...paint('#', [[3, 3]]), level: 'level-2' }],
    [paint('#', [[3, 3]]), move('nobody', [3, 3])],
    [place('hero', [3, 3])],
    [takeOut(thing(studio.game(id), 'hero').id)],
    Array(101).fill(place('pickup-1', [3, 3])),
  ];
  for (const edits of strokes) expect((await call('POST', `${level}/strokes`, { edits })).status).toBe(400);
  expect((await call('POST', `/games/${id}/levels/7/strokes`, wall)).status).toBe(404);
  expect((await call('GET', `/games/${id}/levels/first/scene`)).status).toBe(400);
  expect((await call('GET', '/games/none/levels/0/scene')).status).toBe(404);
  expect(studio.show(id).version).toBe(1);
});

test('the pictures are the size of the level, and a stroke changes them only nearby', async () => {
  const { call, json, id, level } = await opened();
  const { tiles, things, stock } = await json('POST', `${level}/strokes`, { edits: [paint('#', box(8, 8, 3, 2))] });
  const at = (version, what) => call('GET', `/games/${id}/versions/${version}/levels/0/${what}`).then(pictureOf);
  const [before, after] = [await at(1, 'ground'), await at(2, 'ground')];
  expect(after).toMatchObject({ width: tiles[0].length * 16, height: tiles.length * 16 });
  const changed = new Set();
  for (let byte = 0; byte < after.data.length; byte += 4) {
    if (after.data.readUInt32LE(byte) !== before.data.readUInt32LE(byte)) changed.add(((byte / 4) % after.width) >> 4);
  }
  expect(changed).toContain(9);
  expect(Math.max(...changed)).toBeLessThan(20);
  expect((await at(2, 'picture')).data.equals((await at(2, 'picture?cast=no')).data)).toBe(false);

  const { brushes, figures } = await json('GET', `/games/${id}/versions/2/kit`);
  expect(new Set(brushes.map(({ swatch }) => swatch)).size).toBe(brushes.length);
  expect([...things, ...stock].filter(({ cast }) => !figures[cast])).toEqual([]);
  expect(figures.spring.names).toEqual({ en: 'Spring', vi: 'Lò xo' });
});

test('a shooter has a picture, and nothing to paint', async () => {
  const { call, json, make } = mount();
  const id = await make('a space shooter, 1 level');
  expect((await json('GET', `/games/${id}/levels/0/scene`)).error.code).toBe('unsupported');
  expect(await pictureOf(await call('GET', `/games/${id}/versions/1/levels/0/picture`))).toMatchObject({ width: 480 });
});
