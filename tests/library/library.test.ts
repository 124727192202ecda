import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIBRARY_FILE, Library, MAX_SAVE_BYTES } from '../../core/library/library.ts';
import { MIGRATIONS } from '../../core/library/migrations.ts';
import { makeGame } from '../../core/make.ts';
import { temporaryHome } from '../studio/home.ts';

const made = makeGame('a cat collects fish in a meadow, watch out for crabs');

function content(title = made.game.title, words = made.sentence) {
  const { brief, notes, readBy } = made;
  return { words, edits: [], brief, game: { ...made.game, title }, notes, changes: [], readBy };
}

function open(home = temporaryHome()) {
  const library = new Library(home);
  onTestFinished(() => library.close());
  return library;
}

function withFile(home, work) {
  const database = new Sqlite(join(home, LIBRARY_FILE));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

const failsWith = (code) => expect.objectContaining({ code });

describe('games', () => {
  test('a version comes back whole after the library is reopened', () => {
    const home = temporaryHome();
    const first = new Library(home);
    const parent = first.games.create(content());
    const version = first.games.append(parent, {
      ...content('Mèo “Ú” 猫 ❤️', ''),
      edits: [{ op: 'set', field: 'title', value: 'Mèo “Ú” 猫 ❤️' }],
      notes: [{ code: 'limited', about: '200 lives', message: 'At most 99.' }],
      changes: [{ what: 'title', from: parent.game.title, to: 'Mèo “Ú” 猫 ❤️' }],
    });
    first.close();

    expect(open(home).games.history(parent.gameId)).toEqual([parent, version]);
    expect(version).toMatchObject({ number: 2, parent: 1 });
  });

  test('a repeated title makes another game', () => {
    const { games } = open();
    const ids = Array.from({ length: 20 }, () => games.create(content('Same')).gameId);
    expect(new Set(ids).size).toBe(20);
    expect(games.cards().map((card) => card.id)).toEqual(ids.toReversed());
    for (const id of ids) expect(id).toMatch(/^[a-z0-9]{6}$/);
  });

  test('undo follows parents, and keeps what was undone', () => {
    const { games } = open();
    const one = games.create(content('One'));
    const id = one.gameId;
    games.append(one, content('Two'));
    expect(games.undo(id).game.title).toBe('One');
    expect(games.append(games.version(id), content('Three'))).toMatchObject({ number: 3, parent: 1 });
    expect(games.undo(id).number).toBe(1);
    expect(games.history(id).map(({ game }) => game.title)).toEqual(['One', 'Two', 'Three']);
    expect(() => games.undo(id)).toThrow(/nothing to undo/);
  });

  test('a changed game moves to the front of the shelf', () => {
    const { games } = open();
    const older = games.create(content('Older'));
    games.create(content('Newer'));
    games.append(older, content('Changed', ''));
    expect(games.cards('', 1)).toMatchObject([
      { title: 'Changed', version: 2, sentence: made.sentence, hero: { id: 'cat' } },
    ]);
  });

  test('an unknown game or version is not found', () => {
    const library = open();
    const { gameId } = library.games.create(content());
    for (const attempt of [
      () => library.games.version('nope'),
      () => library.games.version(gameId, 2),
      () => library.games.history('nope'),
      () => library.games.undo('nope'),
      () => library.keepPlaySave('nope', ''),
      () => library.keepThumbnail(gameId, 2, new Uint8Array(1)),
    ]) {
      expect(attempt).toThrow(failsWith('not-found'));
    }
  });
});

describe('search', () => {
  test.each([
    ['meo di', ['Mèo Đi Chơi']],
    ['  CHƠI   mÈo ', ['Mèo Đi Chơi']],
    ['Mèo'.normalize('NFD'), ['Mèo Đi Chơi']],
    ['hang dong', ['Mèo Đi Chơi']],
    ['%', ['100% Fun']],
    ['_', ['snake_case']],
    ['1%n', []],
    ['\\', []],
    [`' OR 1=1 --`, []],
    ['crab', ['snake_case', '100% Fun', 'Mèo Đi Chơi']],
    [' ', ['snake_case', '100% Fun', 'Mèo Đi Chơi']],
  ])('%j finds %j', (search, titles) => {
    const { games } = open();
    games.append(games.create(content('Draft', 'trong hang động')), content('Mèo Đi Chơi', ''));
    games.create(content('100% Fun', 'x'));
    games.create(content('snake_case', 'x'));
    expect(games.cards(search).map((card) => card.title)).toEqual(titles);
  });
});

describe('what is kept beside a game', () => {
  test('progress belongs to the game, and a thumbnail to one version', () => {
    const library = open();
    const [first, other] = [library.games.create(content()), library.games.create(content())];
    library.keepPlaySave(first.gameId, 'old');
    library.keepPlaySave(first.gameId, 'not JSON \0 ở đây');
    library.keepThumbnail(first.gameId, 1, Uint8Array.of(1, 2, 3));
    expect(library.games.cards()[1]).toMatchObject({ played: true, captured: true });
    library.games.append(first, content());

    expect(library.playSave(first.gameId)).toBe('not JSON \0 ở đây');
    expect(library.playSave(other.gameId)).toBeNull();
    expect([...library.thumbnail(first.gameId, 1)]).toEqual([1, 2, 3]);
    expect(library.games.cards()[0]).toMatchObject({ id: first.gameId, played: true, captured: false });
  });

  test('an oversized save is refused, and the one before it stays', () => {
    const library = open();
    const { gameId } = library.games.create(content());
    library.keepPlaySave(gameId, 'kept');
    expect(() => library.keepPlaySave(gameId, 'é'.repeat(MAX_SAVE_BYTES / 2 + 1))).toThrow(failsWith('bad-input'));
    expect(library.playSave(gameId)).toBe('kept');
  });
});

describe('the file', () => {
  test('is made in WAL mode at the latest format, in a folder that did not exist', () => {
    const home = join(temporaryHome(), 'thư mục', 'deep');
    open(home);
    expect(withFile(home, (file) => file.pragma('journal_mode', { simple: true }))).toBe('wal');
    expect(withFile(home, (file) => file.pragma('user_version', { simple: true }))).toBe(MIGRATIONS.length);
  });

  test.each([
    ['from a newer Playseed', 'newer-format', (home) => withFile(home, (file) => file.pragma('user_version = 999'))],
    ['that is no database', 'library-failed', (home) => writeFileSync(join(home, LIBRARY_FILE), 'text '.repeat(99))],
  ])('%s is refused and left as it was', (_, code, write) => {
    const home = temporaryHome();
    write(home);
    const before = readFileSync(join(home, LIBRARY_FILE));
    expect(() => new Library(home)).toThrow(failsWith(code));
    expect(readFileSync(join(home, LIBRARY_FILE)).equals(before)).toBe(true);
  });

  test('one damaged game says so, and the others still open', () => {
    const home = temporaryHome();
    const { games } = open(home);
    const [damaged, whole] = [games.create(content()), games.create(content())];
    withFile(home, (file) => file.prepare(`UPDATE versions SET game = '{}' WHERE game_id = ?`).run(damaged.gameId));
    expect(() => games.version(damaged.gameId)).toThrow(failsWith('invalid-game'));
    expect(() => games.version(damaged.gameId)).toThrow(damaged.gameId);
    expect(games.cards()).toHaveLength(2);
    expect(games.version(whole.gameId)).toEqual(whole);
  });

  test('programs that create and write one library at the same moment lose nothing', async () => {
    const home = temporaryHome();
    writeFileSync(join(home, 'content.json'), JSON.stringify(content()));
    const writer = `
      import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
      const [module, home] = process.argv.slice(1);
      const { Library } = await import(module);
      const content = JSON.parse(readFileSync(home + '/content.json', 'utf8'));
      writeFileSync(home + '/ready-' + process.pid, '');
      while (readdirSync(home).filter((name) => name.startsWith('ready-')).length < 3);
      const library = new Library(home);
      for (let count = 0; count < 15; count++) library.games.create(content);
      library.close();`;
    const module = new URL('../../core/library/library.ts', import.meta.url).href;
    const args = ['--input-type=module', '-e', writer, module, home];
    await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args, { timeout: 100_000 })));
    expect(open(home).games.cards()).toHaveLength(45);
  });
});
