import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import { keepPicture, keptPictures } from '../../core/picture/collection.ts';
import { backUp, restoreFile } from '../../core/shelf/backups.ts';
import { Meter } from '../../core/shelf/meter.ts';
import { homeOfFormat, temporaryHome } from '../studio/home.ts';
import { mount } from '../studio/mount.ts';
import { addGame, addVersion, saveOf } from './games.ts';
import { openStudio } from './open-studio.ts';

const NOTHING = { added: 0, updated: 0, unchanged: 0, unreadable: 0, pictures: 0, stopped: false };
const PICTURE = { motion: 'walk', colours: ['#ff0000'], frames: [{ action: 'idle', rows: ['00', '00'] }] };

async function backupOf(studio) {
  const path = join(temporaryHome(), 'trò chơi ’1.playseed');
  await backUp(studio, path);
  return path;
}

function alter(path, sql) {
  const file = new Sqlite(path);
  file.exec(sql);
  file.close();
}

const view = ({ library }, name) => library.shelf.page({ view: name, search: '', offset: 0, limit: 99 }).cards;
const titles = ({ library }, id) => library.games.history(id).map(({ parent, game }) => `${parent}>${game.title}`);
const failsWith = (code) => expect.objectContaining({ code });

/** Cancels at the first sign of a stage, or of being some way into it. */
function cancelling(stage, from = 0) {
  const meter = new Meter();
  const { show } = Meter.prototype;
  const spy = vi.spyOn(Meter.prototype, 'show').mockImplementation(function (reached, done) {
    show.call(this, reached, done);
    if (this.cells === meter.cells && reached === stage && done >= from) meter.cancel();
  });
  onTestFinished(() => spy.mockRestore());
  return meter;
}

describe('a backup', () => {
  test('moves games, history, thumbnails, pictures, favourites, progress and the bin, and only once', async () => {
    const [from, to] = [openStudio(), openStudio()];
    const [fox, binned] = ['Fox', 'Binned', 'Last'].map((title) => addGame(from.library, title));
    addVersion(from.library, fox, 'Undone');
    from.undo(fox);
    addVersion(from.library, fox, 'Fox again');
    from.library.keepThumbnail(fox, 3, Uint8Array.of(7));
    from.library.keepPlaySave(fox, saveOf());
    from.library.shelf.setFavourite(fox, true);
    from.library.shelf.setBinned(binned, true);
    keepPicture(from.library.store, 'Mum', PICTURE);
    const path = await backupOf(from);

    expect(await restoreFile(to, path)).toEqual({ ...NOTHING, added: 3, pictures: 1 });
    expect(await restoreFile(to, path)).toEqual({ ...NOTHING, unchanged: 3 });
    expect(await restoreFile(from, await backupOf(to))).toEqual({ ...NOTHING, unchanged: 3 });
    for (const name of ['all', 'playing', 'favourites', 'bin']) expect(view(to, name)).toEqual(view(from, name));
    expect(to.library.games.history(fox)).toEqual(from.library.games.history(fox));
    expect([...to.library.thumbnail(fox, 3)]).toEqual([7]);
    expect(to.library.playSave(fox)).toBe(saveOf());
    expect(keptPictures(to.library.store)).toMatchObject([{ name: 'Mum', art: { own: PICTURE } }]);
    expect(readdirSync(dirname(to.library.store.path)).filter((name) => !name.startsWith('library.'))).toEqual([]);
  });

  test('holds no setting, past or present, and no deleted game', async () => {
    const studio = openStudio();
    const { library } = studio;
    library.keepSetting('model', 'old-secret '.repeat(2000));
    library.keepSetting('model', 'new-secret');
    const gone = addGame(library, 'Private diary');
    addGame(library, 'Shared');
    library.shelf.setBinned(gone, true);
    library.shelf.delete(gone);
    const bytes = readFileSync(await backupOf(studio), 'latin1');
    expect(['-secret', 'Private diary', 'Shared'].map((text) => bytes.includes(text))).toEqual([false, false, true]);
    expect(library.setting('model')).toBe('new-secret');
  });

  test('is of one moment, whatever is saved while it is written', async () => {
    const [from, to] = [openStudio(), openStudio()];
    const id = addGame(from.library, 'Before');
    const { show } = Meter.prototype;
    const spy = vi.spyOn(Meter.prototype, 'show').mockImplementation(function (stage, done) {
      show.call(this, stage, done);
      if (stage === 'copying') addVersion(from.library, id, 'Meanwhile');
    });
    const path = await backupOf(from).finally(() => spy.mockRestore());
    await restoreFile(to, path);
    expect([from.show(id).title, titles(to, id)]).toEqual(['Meanwhile', ['null>Before']]);
  });

  test.each(['copying', 'packing'])('stopped while %s leaves the file that was there', async (stage) => {
    const studio = openStudio();
    addGame(studio.library, 'Fox');
    const path = join(temporaryHome(), 'games.playseed');
    writeFileSync(path, 'earlier');
    await expect(backUp(studio, path, cancelling(stage))).rejects.toEqual(failsWith('cancelled'));
    expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['games.playseed'], 'earlier']);
  });

  test('is never written over the library', async () => {
    const studio = openStudio();
    await expect(backUp(studio, studio.library.store.path)).rejects.toEqual(failsWith('bad-input'));
  });
});

describe('bringing one in', () => {
  async function twoComputers() {
    const [here, there] = [openStudio(), openStudio()];
    const id = addGame(here.library, 'First');
    await restoreFile(there, await backupOf(here));
    return { here, there, id };
  }

  test('follows work that carried on elsewhere', async () => {
    const { here, there, id } = await twoComputers();
    addVersion(there.library, id, 'Further');
    there.library.keepPlaySave(id, saveOf());
    const path = await backupOf(there);
    expect(await restoreFile(here, path)).toEqual({ ...NOTHING, updated: 1 });
    expect(view(here, 'playing')).toMatchObject([{ title: 'Further' }]);
    here.undo(id);
    expect(await restoreFile(here, path)).toEqual({ ...NOTHING, unchanged: 1 });
    expect(here.show(id).title).toBe('First');
  });

  test('keeps this version and this progress where both have changed, and adds the other to the history', async () => {
    const { here, there, id } = await twoComputers();
    addVersion(here.library, id, 'Here');
    here.library.keepPlaySave(id, saveOf({ best: 1 }));
    addVersion(there.library, id, 'There');
    there.library.keepThumbnail(id, addVersion(there.library, id, 'There again'), Uint8Array.of(7));
    there.library.keepPlaySave(id, saveOf({ best: 2 }));

    await restoreFile(here, await backupOf(there));
    expect(titles(here, id)).toEqual(['null>First', '1>Here', '1>There', '3>There again']);
    expect(view(here, 'all')).toMatchObject([{ title: 'Here', progress: { best: 1 } }]);
    expect([...here.library.thumbnail(id, 4)]).toEqual([7]);
    await restoreFile(there, await backupOf(here));
    expect(titles(there, id)).toEqual(['null>First', '1>There', '2>There again', '1>Here']);
  });

  test('takes a game out of the bin if it brings work on it', async () => {
    const { here, there, id } = await twoComputers();
    here.library.shelf.setBinned(id, true);
    await restoreFile(here, await backupOf(there));
    expect(view(here, 'bin')).toHaveLength(1);
    addVersion(there.library, id, 'Further');
    await restoreFile(here, await backupOf(there));
    expect(view(here, 'all')).toMatchObject([{ title: 'Further' }]);
  });

  test('gives another id to a game whose own is taken, and knows it again', async () => {
    const { here, there, id } = await twoComputers();
    here.library.store.run(`UPDATE games SET identity = 'a stranger with the same id'`);
    addVersion(there.library, id, 'Theirs');
    const path = await backupOf(there);
    expect([await restoreFile(here, path), await restoreFile(here, path)]).toMatchObject([{ added: 1 }, { added: 0 }]);
    expect(here.list()).toMatchObject([{ title: 'Theirs' }, { id, title: 'First', version: 1 }]);
  });

  test('leaves behind the examples that nobody touched', async () => {
    const [from, to] = [openStudio(), openStudio()];
    const [played] = ['Played', 'Untouched'].map((title) => addGame(from.library, title));
    from.library.store.run('UPDATE games SET example = 1');
    from.library.keepPlaySave(played, saveOf());
    await restoreFile(to, await backupOf(from));
    expect(view(to, 'all')).toMatchObject([{ title: 'Played', example: true }]);
  });

  test.each([
    [1, 2, 1],
    [2, 5, 2],
  ])('migrates a library of format %i, which it leaves as it was', async (format, games, played) => {
    const path = join(homeOfFormat(format), LIBRARY_FILE);
    const before = readFileSync(path);
    const studio = openStudio();
    expect(await restoreFile(studio, path)).toEqual({ ...NOTHING, added: games });
    expect(view(studio, 'playing')).toHaveLength(played);
    expect(studio.library.setting('language')).toBeUndefined();
    expect(readFileSync(path).equals(before)).toBe(true);
    // The same library, opened by today's Playseed on another computer.
    expect(await restoreFile(openStudio(homeOfFormat(format)), path)).toEqual({ ...NOTHING, unchanged: games });
  });

  test('takes the latest changes of a library that was not closed', async () => {
    const [from, to] = [openStudio(), openStudio()];
    addGame(from.library, 'Only in the log');
    const path = join(temporaryHome(), LIBRARY_FILE);
    for (const ending of ['', '-wal']) copyFileSync(from.library.store.path + ending, path + ending);
    expect(await restoreFile(to, path)).toMatchObject({ added: 1 });
  });

  test('counts a game that was damaged before it was backed up, and adds the others', async () => {
    const [from, to] = [openStudio(), openStudio()];
    const [broken, faceless] = ['Broken', 'Faceless', 'Whole'].map((title) => addGame(from.library, title));
    from.library.store.run(`UPDATE versions SET game = '{' WHERE game_id = ?`, broken);
    from.library.store.run(`UPDATE versions SET hero_art = '{' WHERE game_id = ?`, faceless);
    expect(await restoreFile(to, await backupOf(from))).toEqual({ ...NOTHING, added: 1, unreadable: 2 });
    expect(view(to, 'all')).toMatchObject([{ title: 'Whole' }]);
  });

  test('stopped part of the way keeps whole games, and the next time adds the rest', async () => {
    const [from, to] = [openStudio(), openStudio()];
    for (const title of ['1', '2', '3', '4']) addGame(from.library, title);
    const path = await backupOf(from);
    expect(await restoreFile(to, path, cancelling('adding', 0.25))).toEqual({ ...NOTHING, added: 2, stopped: true });
    expect(await restoreFile(to, path)).toEqual({ ...NOTHING, added: 2, unchanged: 2 });
    expect(to.list()).toEqual(from.list());
  });

  test('stopped before its memories keeps private the sentences that they shaped', async () => {
    const [from, to] = [openStudio(), openStudio()];
    const [shaped, plain] = ['Shaped', 'Plain', 'Left'].map((title) => addGame(from.library, title));
    const fact = from.memory.facts.add(
      { type: 'taste', field: 'season', value: 'winter' },
      { words: '', gameId: null },
    );
    from.memory.facts.noteUses([fact.id], shaped, 1);
    await restoreFile(to, await backupOf(from), cancelling('adding', 0.25));
    expect(to.list()).toHaveLength(2);
    expect([shaped, plain].map((id) => to.memory.facts.isPrivatelyShaped(id))).toEqual([true, false]);
  });

  const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)));
  const asLibrary = (sql) => (path) => alter(path, `PRAGMA journal_mode = WAL; ${sql}`);
  test.each([
    ['an empty file', 'not-a-backup', rewrite(() => '')],
    ['a letter', 'not-a-backup', rewrite(() => 'Dear Playseed, '.repeat(99))],
    ['another program’s database', 'not-a-backup', asLibrary('DROP TABLE versions; PRAGMA user_version = 99')],
    ['a library with more in it', 'not-a-backup', asLibrary('CREATE VIEW extra AS SELECT 1')],
    ['half a backup', 'backup-damaged', rewrite((bytes) => bytes.subarray(0, bytes.length / 2))],
    [
      'one changed letter',
      'backup-damaged',
      rewrite((bytes) => bytes.fill('B', bytes.indexOf('Fox'), bytes.indexOf('Fox') + 1)),
    ],
    ['a newer library', 'backup-newer', (path) => alter(path, 'PRAGMA user_version = 999')],
    ['a newer game', 'backup-newer', asLibrary(`UPDATE versions SET game = json_set(game, '$.format', 99)`)],
  ])('refuses %s, and changes nothing', async (_, code, spoil) => {
    const [from, to] = [openStudio(), openStudio()];
    addGame(from.library, 'Fox');
    const path = await backupOf(from);
    spoil(path);
    const before = readFileSync(path);
    await expect(restoreFile(to, path)).rejects.toEqual(failsWith(code));
    expect([to.list(), readFileSync(path).equals(before)]).toEqual([[], true]);
  });
});

describe('the routes', () => {
  test('in a browser, a backup is a download that can be uploaded', async () => {
    const [from, to] = [mount(), mount()];
    addGame(from.studio.library, 'Fox');
    const response = await from.call('GET', '/backup');
    expect(decodeURIComponent(response.headers.get('X-Playseed-File-Name'))).toMatch(/^Playseed [\d-]{10}\.playseed$/);
    const bytes = new Uint8Array(await response.arrayBuffer());
    expect(await to.json('POST', '/upload/backup', bytes)).toEqual({ ...NOTHING, added: 1 });
    expect((await from.json('POST', '/backup')).error.code).toBe('unsupported');
    for (const [query, body] of [
      ['', undefined],
      ['', 'hello'],
      ['?bytes=20000000001', bytes],
    ]) {
      const refusal = await to.call('POST', `/upload/backup${query}`, body);
      expect([refusal.status, (await refusal.json()).error.code]).toEqual([400, 'not-a-backup']);
    }
  });

  test('on a desktop it goes through the save dialog, one at a time, and can be stopped', async () => {
    const path = join(temporaryHome(), 'games.playseed');
    const desktop = { chooseSavePath: vi.fn().mockResolvedValueOnce(null).mockResolvedValue(path), reveal: vi.fn() };
    const { json, call } = mount(desktop);
    expect(await json('POST', '/backup')).toEqual({ path: null });

    const [stopped, second] = [json('POST', '/backup'), json('POST', '/backup')];
    expect((await second).error.code).toBe('bad-input');
    expect((await json('GET', '/backup/progress')).progress).toMatchObject({ stage: 'copying' });
    await call('DELETE', '/backup/progress');
    expect([(await stopped).error.code, existsSync(path)]).toEqual(['cancelled', false]);

    expect(await json('POST', '/backup')).toEqual({ path });
    await call('POST', '/backup/reveal');
    expect(desktop.reveal).toHaveBeenCalledWith(path);
    expect(await json('GET', '/backup/progress')).toEqual({ progress: null });
  });
});
