import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import { Studio } from '../../core/studio/studio.ts';
import { replaceGame } from '../studio/replace-game.ts';
import { IS_SWEEP } from '../sweep.ts';
import { ambushed } from '../tune/broken.ts';
import { CAT, GIRAFFE, maker } from './playseed.ts';

test('a made game is beaten by the bot, and is there to show afterwards', async () => {
  const { json, run } = maker();
  const { value: made, status } = await json('make', GIRAFFE, '--no-model');
  expect(status).toBe(0);
  expect(made).toMatchObject({ version: 1, place: 'forest', season: 'winter', playtest: 'won', notes: [] });
  expect((await json('show', ` ${made.id.toUpperCase()}`)).value).toEqual(made);
  expect((await run(['show', made.id])).stdout).toMatch(/Giraffe[\s\S]*A bot beat this game/);

  const idle = await json('playtest', made.id, '--bot', 'idle', '--runs', '2');
  const lost = { bot: 'idle', won: false, seconds: expect.any(Number), deaths: expect.any(Number), errors: [] };
  expect(idle).toMatchObject({ status: 0, value: { runs: [lost, lost] } });
});

test.runIf(IS_SWEEP)('tune repairs a game as a new version, or says that it could not', async () => {
  const { json, make, run, folder } = maker();
  const [{ id }, { id: hopeless }] = [await make('a fox, 1 level'), await make('a dog, 1 level')];
  const studio = new Studio({ home: join(folder, 'home') });
  replaceGame(studio, id, ambushed());
  replaceGame(studio, hopeless, { ...ambushed(), setBy: { 'cast.enemy-1.count': 'maker' } });
  await studio.close();

  const { value: tuned } = await json('tune', id);
  expect(tuned).toMatchObject({ playtest: 'won', novice: { band: { least: 0 } } });
  expect(tuned.changes[0]).toEqual({ what: 'levels.level-1.actors.enemy-1-4', from: 'crab', to: null });
  expect((await json('show', id, '--version', '3')).value.changes).toEqual([tuned.changes[0]]);
  expect((await json('playtest', id, '--bot', 'masher')).value.runs[0]).toMatchObject({ bot: 'masher', errors: [] });

  const { status, stdout, stderr } = await run(['tune', hopeless]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('left as it was')]);
  expect(stdout).toMatch(/version 2[\s\S]*did not beat this game/);
});

test('a damaged game is named, and the rest are listed', async () => {
  const { json, make, folder } = maker({ engine: false });
  const [damaged, whole] = [await make('a fox, 1 level'), await make('a dog, 1 level')];
  const file = new Sqlite(join(folder, 'home', LIBRARY_FILE));
  file.prepare(`UPDATE versions SET game = '{}' WHERE game_id = ?`).run(damaged.id);
  file.close();
  expect(await json('list')).toEqual({ status: 0, value: [whole], stderr: expect.stringContaining(damaged.id) });
});

test('without an engine a game is still saved, and playtest fails saying why', async () => {
  const { json } = maker({ engine: false });
  const { value, status, stderr } = await json('make', CAT);
  expect([status, value.playtest, value.language]).toEqual([0, 'not-run', 'vi']);
  expect(stderr).toContain('The game is saved, but no bot could play it');
  expect(await json('playtest', value.id)).toMatchObject({ status: 1, value: { error: { code: 'not-installed' } } });
});

test.runIf(IS_SWEEP)('a sentence gives the same game again, quoted or not, and a seed gives another', async () => {
  const { json, make } = maker({ engine: false });
  const first = await make();
  const { value: again } = await json('make', ...GIRAFFE.split(' '), '--no-playtest');
  const { value: seeded } = await json('make', GIRAFFE, '--seed', '0', '--no-playtest');
  expect({ ...again, id: first.id }).toEqual(first);
  expect(seeded.seed).toBe(0);
  expect(seeded.layout).not.toBe(first.layout);
  expect((await json('list')).value.map(({ id }) => id)).toEqual([seeded.id, again.id, first.id]);
});

test('the library can be searched, read at any version and undone, with no engine', async () => {
  const { json, make, run, folder } = maker({ engine: false });
  const [{ id }, cat] = await Promise.all([make(), make(CAT)]);
  const studio = new Studio({ home: join(folder, 'home') });
  await studio.edit(id, [{ op: 'set', field: 'season', value: 'summer' }]);
  await studio.close();

  expect((await json('list', '--search', 'mèo')).value).toEqual([cat]);
  expect((await json('show', id, '--version', '1')).value.season).toBe('winter');
  expect((await json('history', id)).value.map(({ season }) => season)).toEqual(['winter', 'summer']);
  expect((await run(['history', id])).stdout).toContain('* 2  season: winter → summer');
  expect((await json('undo', id)).value).toMatchObject({ version: 1, season: 'winter' });
  expect((await json('undo', id)).status).toBe(2);
  expect((await json('redo', id)).value).toMatchObject({ version: 2, season: 'summer' });
  expect(readdirSync(folder)).toEqual(['home']);
});

test('an export is one whole file where it was asked for, or an error that leaves nothing', async () => {
  const { json, make, folder } = maker();
  const { id } = await make();
  const { value, stderr } = await json('export', id, '--format', 'HTML', '--out', 'new folder/trò chơi.html');
  const page = readFileSync(join(folder, 'new folder', 'trò chơi.html'));
  expect(value).toEqual({ path: join(folder, 'new folder', 'trò chơi.html'), bytes: page.length });
  expect(page.toString()).toMatch(/^<!doctype html>/i);
  expect(stderr).not.toContain('Warning');
  const misnamed = await json('export', id, '--format', 'cartridge', '--out', 'new folder/game.gif');
  expect(misnamed).toMatchObject({ status: 0, stderr: expect.stringContaining('game.gif is a .png file') });

  writeFileSync(join(folder, 'file'), '');
  expect(await json('export', id, '--format', 'html', '--out', 'file/game.html')).toMatchObject({
    status: 1,
    value: { error: { code: 'write-failed', message: expect.stringContaining('game.html') } },
  });
  expect(readdirSync(folder).sort()).toEqual(['file', 'home', 'new folder']);
});
