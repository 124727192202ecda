import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import { Verdict } from '../../core/schema/verdict.ts';
import { areExamplesDue } from '../../core/shelf/examples.ts';
import { homeOfFormat } from '../studio/home.ts';
import { openStudio } from './open-studio.ts';

/** The rows as they were written, read before today's code has touched the file. */
function rowsOf(home, format) {
  const file = new Sqlite(join(home, LIBRARY_FILE));
  expect(file.pragma('user_version', { simple: true })).toBe(format);
  const tables = ['versions', 'thumbnails', 'verdicts', 'play_saves'];
  const rows = tables.map((table) => file.prepare(`SELECT * FROM ${table}`).all());
  file.close();
  return rows;
}

async function expectWhole(studio, versions) {
  for (const row of versions) {
    expect(studio.library.games.version(row.game_id, row.number)).toMatchObject({
      parent: row.parent,
      words: row.words,
      readBy: row.read_by,
      ...Object.fromEntries(['edits', 'notes', 'changes', 'brief'].map((name) => [name, JSON.parse(row[name])])),
      game: { ...JSON.parse(row.game), format: expect.any(Number) },
    });
    expect((await studio.bundle(row.game_id, row.number)).length).toBeGreaterThan(row.game.length);
  }
}

test('a library of format 1 comes out whole, and its games still pack and change', async () => {
  const home = homeOfFormat(1);
  const [versions, [thumbnail], [verdict], [save]] = rowsOf(home, 1);
  const studio = openStudio(home);
  const { library } = studio;

  const [cat, giraffe, ...others] = studio.list();
  expect(others).toEqual([]);
  expect(cat).toMatchObject({ version: 1, language: 'vi', place: 'cave' });
  expect(cat.cast.map(({ art }) => art)).toEqual(expect.arrayContaining(['cat', 'fish', 'bat']));
  expect(giraffe).toMatchObject({ version: 2, changes: [{ what: 'season', from: 'winter', to: 'autumn' }] });
  expect(giraffe.cast.map(({ art }) => art)).toEqual(expect.arrayContaining(['giraffe', 'pizza', 'crab']));
  expect(studio.list('MEO hang dong')).toEqual([cat]);

  expect(versions).toHaveLength(3);
  await expectWhole(studio, versions);

  const png = Buffer.from(await studio.thumbnail(giraffe.id, 2));
  expect(png.equals(thumbnail.png)).toBe(true);
  expect(PNG.sync.read(png)).toMatchObject({ width: 480, height: 270 });
  expect(Verdict.parse(library.verdict(verdict.key))).toMatchObject({ ...JSON.parse(verdict.verdict), won: true });
  expect(library.playSave(giraffe.id)).toBe(save.save);

  expect(studio.undo(giraffe.id)).toMatchObject({ version: 1, season: 'winter' });
  const edited = await studio.edit(giraffe.id, [{ op: 'set', field: 'palette', value: 'night' }]);
  expect(edited).toMatchObject({ version: 3, season: 'winter', palette: 'night', layout: giraffe.layout });
});

test('a library of format 2 comes out whole, with games of five kinds, and shows its progress', async () => {
  const home = homeOfFormat(2);
  const [versions, [thumbnail], , saves] = rowsOf(home, 2);
  const studio = openStudio(home);
  const { library } = studio;

  expect(studio.list()).toMatchObject([
    { kind: 'survivor', version: 1, palette: 'natural' },
    { kind: 'topdown', version: 2 },
    { kind: 'shooter', version: 2, title: 'Sugar Storm' },
    { kind: 'farm', version: 2, language: 'vi' },
    { kind: 'platformer', version: 3, season: 'summer', jumpHeight: 5 },
  ]);
  expect(versions).toHaveLength(11);
  await expectWhole(studio, versions);
  expect(thumbnail.png.equals(await studio.thumbnail(thumbnail.game_id, 3))).toBe(true);
  expect(saves.map(({ game_id }) => library.playSave(game_id))).toEqual(saves.map(({ save }) => save));
  expect(library.setting('language')).toBe('vi');

  // The engine wrote both saves, the farm's on its second morning.
  const { cards } = library.shelf.page({ view: 'playing', search: '', offset: 0, limit: 9 });
  expect(cards.map(({ progress }) => progress)).toEqual([
    { level: 1, levels: 1, stars: [0], best: 0, day: 2, coins: 30 },
    { level: 1, levels: 1, stars: [0], best: 30 },
  ]);
  expect(areExamplesDue(studio)).toBe(false);
});

test('a library of format 9 comes out whole, with its memory', async () => {
  const home = homeOfFormat(9);
  const [versions] = rowsOf(home, 9);
  const studio = openStudio(home);
  expect(versions).toHaveLength(26);
  for (const row of versions)
    expect(studio.game(row.game_id, row.number)).toMatchObject({ ...JSON.parse(row.game), format: expect.any(Number) });
  expect(studio.memory.facts.open()).toContainEqual(
    expect.objectContaining({ belief: expect.objectContaining({ name: 'Biscuit' }) }),
  );
});
