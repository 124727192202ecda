import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import { Verdict } from '../../core/schema/verdict.ts';
import { Studio } from '../../core/studio/studio.ts';
import { homeOfFormat } from '../studio/home.ts';

/** The rows as format 1 wrote them, read before today's code has touched the file. */
function rowsOf(home) {
  const file = new Sqlite(join(home, LIBRARY_FILE));
  expect(file.pragma('user_version', { simple: true })).toBe(1);
  const tables = ['versions', 'thumbnails', 'verdicts', 'play_saves'];
  const rows = tables.map((table) => file.prepare(`SELECT * FROM ${table}`).all());
  file.close();
  return rows;
}

test('a library of format 1 comes out whole, and its games still pack and change', async () => {
  const home = homeOfFormat(1);
  const [versions, [thumbnail], [verdict], [save]] = rowsOf(home);
  const studio = new Studio({ home });
  onTestFinished(() => studio.close());
  const { library } = studio;

  const [cat, giraffe, ...others] = studio.list();
  expect(others).toEqual([]);
  expect(cat).toMatchObject({ version: 1, language: 'vi', place: 'cave' });
  expect(cat.cast.map(({ art }) => art)).toEqual(expect.arrayContaining(['cat', 'fish', 'bat']));
  expect(giraffe).toMatchObject({ version: 2, changes: [{ what: 'season', from: 'winter', to: 'autumn' }] });
  expect(giraffe.cast.map(({ art }) => art)).toEqual(expect.arrayContaining(['giraffe', 'pizza', 'crab']));
  expect(studio.list('MEO hang dong')).toEqual([cat]);

  expect(versions).toHaveLength(3);
  for (const row of versions) {
    expect(library.games.version(row.game_id, row.number)).toMatchObject({
      parent: row.parent,
      words: row.words,
      readBy: row.read_by,
      ...Object.fromEntries(['edits', 'notes', 'changes', 'brief'].map((name) => [name, JSON.parse(row[name])])),
      game: { ...JSON.parse(row.game), format: expect.any(Number) },
    });
    expect((await studio.bundle(row.game_id, row.number)).length).toBeGreaterThan(row.game.length);
  }

  const png = Buffer.from(await studio.thumbnail(giraffe.id, 2));
  expect(png.equals(thumbnail.png)).toBe(true);
  expect(PNG.sync.read(png)).toMatchObject({ width: 480, height: 270 });
  expect(Verdict.parse(library.verdict(verdict.key))).toMatchObject({ ...JSON.parse(verdict.verdict), won: true });
  expect(library.playSave(giraffe.id)).toBe(save.save);

  expect(studio.undo(giraffe.id)).toMatchObject({ version: 1, season: 'winter' });
  const edited = await studio.edit(giraffe.id, [{ op: 'set', field: 'palette', value: 'night' }]);
  expect(edited).toMatchObject({ version: 3, season: 'winter', palette: 'night', layout: giraffe.layout });
});
